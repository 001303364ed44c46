// Package assets holds zxnim's own font, pictures and web page.
//
// The font and the pictures are drawn as text, in font.txt and sprites.txt,
// and can be changed with any editor.
package assets

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"
)

var (
	//go:embed font.txt
	fontText string
	//go:embed sprites.txt
	spritesText string
	//go:embed web
	webFiles embed.FS

	font    = sync.OnceValue(func() [96][8]byte { return [96][8]byte(builtIn(fontText)["font"].Cells) })
	sprites = sync.OnceValue(func() map[string]Sprite { return builtIn(spritesText) })
)

// Sprite is a one-colour picture, cut into cells for printing as user graphics.
type Sprite struct {
	Cols, Rows int       // the size, in cells
	Cells      [][8]byte // in reading order; a byte is a row, its high bit leftmost
}

// Font returns the glyphs of the Spectrum's character codes 32 to 127.
func Font() [96][8]byte { return font() }

// Picture returns a copy of the sprite with that name in sprites.txt, and
// false if there is none.
func Picture(name string) (Sprite, bool) {
	sprite, ok := sprites()[name]
	sprite.Cells = slices.Clone(sprite.Cells)
	return sprite, ok
}

// Web returns the sources of the page that runs the game in a browser, in a
// folder named web. They are the site builder's input, and change with it.
func Web() fs.FS { return webFiles }

// builtIn parses an embedded sheet. A mistake in one is a broken build, which
// the tests catch.
func builtIn(text string) map[string]Sprite {
	sheet, err := parseSheet(text)
	if err != nil {
		panic(fmt.Errorf("assets: %w", err))
	}
	return sheet
}
