package game

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/screen"
)

// button draws a control. Focus shows in its outline as well as its colour.
func (c *canvas) button(b *control, focused bool) {
	face := cmp.Or(b.face, screen.Blue)
	sprite, edge, label := c.art.button, colors{paper: face}, colors{paper: face}
	switch {
	case b.unavailable != "":
		sprite, edge, label = c.art.disabledButton, colors{ink: screen.Blue}, colors{ink: screen.White, dim: true}
	case focused || b.lit:
		sprite, edge, label = c.art.focusedButton, colors{paper: screen.Yellow}, colors{paper: screen.Yellow}
	case face < screen.Green:
		label.ink = screen.White
	}

	top, left, cols := b.area.Min.Y, b.area.Min.X, b.area.Dx()
	prefix, underlined := keyCue(b)
	start := (cols - width(prefix, b.label)) / 2
	c.overflowed = c.overflowed || start < 1
	for row := range buttonRows {
		for col := range cols {
			glyph := sprite.Cells[row*3+min(col, 1)+bit(col == cols-1)]
			if row == buttonRows-1 && underlined >= 0 && col == start+underlined && b.unavailable == "" {
				glyph[0] |= 0x7E
			}
			c.shape(top+row, left+col, edge, glyph)
		}
	}
	c.text(top+1, left+start, label, prefix, b.label)
	if label.paper == screen.Blue { // too dark for the underline alone
		label.ink = screen.Yellow
		c.text(top+1, left+start, label, prefix)
		if underlined >= 0 {
			c.text(top+1, left+start+underlined, label, b.label[underlined:underlined+1])
		}
	}
}

// keyCue says how a button shows its key: a digit goes before the label, and a
// letter is underlined in it. Underlined is that letter's index, or -1.
func keyCue(b *control) (prefix string, underlined int) {
	const digits = "0 1 2 3 4 5 6 7 8 9 "
	if !unicode.IsDigit(b.key) {
		return "", strings.IndexFunc(b.label, func(r rune) bool { return unicode.ToLower(r) == b.key })
	}
	if len(b.label) > 1 {
		prefix = digits[2*(b.key-'0'):][:2]
	}
	return prefix, -1
}
