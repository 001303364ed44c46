// Package assets holds zxnim's own pictures and web page.
//
// The pictures are drawn as text, in sprites.txt, and can be changed with any editor.
package assets

import (
	"embed"
	"io/fs"
	"slices"
	"sync"

	"github.com/zxnim/zxnim/internal/sheet"
	"github.com/zxnim/zxnim/screen"
)

var (
	//go:embed sprites.txt
	spritesText string
	//go:embed web
	webFiles embed.FS

	sprites = sync.OnceValue(func() map[string]sheet.Sprite { return sheet.MustParse(spritesText) })
)

// Sprite is a one-colour picture, cut into cells for printing as user graphics.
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

// Picture returns a copy of the sprite with that name in sprites.txt, and
// false if there is none.
func Picture(name string) (Sprite, bool) {
	sprite, ok := sprites()[name]
	sprite.Cells = slices.Clone(sprite.Cells)
	return Sprite(sprite), ok
}

// Web returns the sources of the page that runs the game in a browser, in a
// folder named web. They are the site builder's input, and change with it.
func Web() fs.FS { return webFiles }
