// Package assets holds zxnim's own pictures and web page.
//
// The pictures are drawn as text, in the folder named pictures, and can be
// changed with any editor.
package assets

import (
	"bytes"
	"embed"
	"io/fs"
	"slices"
	"sync"

	"github.com/zxnim/zxnim/internal/spectrum/sheet"
	"github.com/zxnim/zxnim/screen"
)

var (
	//go:embed pictures
	pictureFiles embed.FS
	//go:embed web
	webFiles embed.FS

	sprites = sync.OnceValue(readPictures)
)

// readPictures reads all the files as one sheet, so that no name can be used twice.
func readPictures() map[string]sheet.Sprite {
	var text []byte
	files, _ := pictureFiles.ReadDir("pictures") // what is embedded can always be read
	for _, file := range files {
		data, _ := pictureFiles.ReadFile("pictures/" + file.Name())
		text = append(append(text, bytes.TrimPrefix(data, []byte("\uFEFF"))...), '\n')
	}
	return sheet.MustParse(string(text))
}

// Sprite is the pixels of a picture, cut into cells for printing as user graphics.
type Sprite struct {
	Cols, Rows int       // the size, in cells
	Cells      [][8]byte // in reading order; a byte is a row, its high bit leftmost
}

// Font returns the glyphs of the Spectrum's character codes 32 to 127, as a new
// [screen.Screen] has them.
func Font() (glyphs [96][8]byte) {
	for i, glyph := range screen.New().Font() {
		glyphs[i] = glyph
	}
	return glyphs
}

// Picture returns a copy of the sprite with that name, and false if there is none.
func Picture(name string) (Sprite, bool) {
	sprite, ok := sprites()[name]
	return Sprite{Cols: sprite.Cols, Rows: sprite.Rows, Cells: slices.Clone(sprite.Cells)}, ok
}

// Attrs returns the colours of each cell of the picture with that name, or nil
// if it has none of its own. A cell whose Attr is 0 is no part of the picture.
func Attrs(name string) (attrs []screen.Attr) {
	for _, attr := range sprites()[name].Attrs {
		attrs = append(attrs, screen.Attr(attr))
	}
	return attrs
}

// Web returns the sources of the page that runs the game in a browser, in a
// folder named web. They are the site builder's input, and change with it.
func Web() fs.FS { return webFiles }
