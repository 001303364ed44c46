package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// symbol is a mark of one cell, and what it means.
type symbol struct {
	picture picture
	colors  ui.Colors
	meaning string
}

var badges = [...]symbol{
	ui.Tick: {named("tick"), ui.On(screen.Green), "with help"},
	ui.Star: {named("star"), Heading, "unaided"},
}

// BadgeKey says in a row what the badges mean.
func BadgeKey(c *ui.Canvas, row int) {
	drawSymbolKey(c, row, []symbol{badges[ui.Star], badges[ui.Tick]})
}

// Laurels sets stars into the top of a frame, on both sides of a short title.
func Laurels(c *ui.Canvas) {
	for _, col := range [...]int{1, screen.Cols - 5} {
		c.Fill(ui.Cells(1, col, 4, 1), Heading)
		for x := 8*col + 2; x < 8*(col+3); x += 10 {
			badges[ui.Star].picture().stamp(c, image.Pt(x, 8), Heading)
		}
	}
}

// drawSymbolKey centres a key to some symbols in a row.
func drawSymbolKey(c *ui.Canvas, row int, symbols []symbol) {
	const markCols, gap = 2, 3
	cols := -gap
	for _, s := range symbols {
		cols += markCols + len(s.meaning) + gap
	}
	col := (screen.Cols - cols) / 2
	for _, s := range symbols {
		s.picture().stamp(c, image.Pt(8*col+4, 8*row), s.colors)
		col = c.Text(row, col+markCols, Quiet, s.meaning) + gap
	}
}
