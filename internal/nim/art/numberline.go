package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// NumberLineRows is the height of a NumberLine.
const NumberLineRows = 2

// NumberLine shows which counts of a pile are safe to leave. No two of those are neighbours.
type NumberLine struct {
	Safe []bool // for each count from 0, up to 30
	Here int    // the count that is left
}

var (
	narrowDigits                        = named("narrow-digits")
	line, lineCount, lineSafe, lineHere = named("line"), named("line-count"), named("line-safe"), named("line-here")

	safeColors = ui.On(screen.Green)
)

// Draw draws the line across the screen, from a row down. A safe count has a disc
// and its number. So has the count that is left, if there is room for that.
func (l NumberLine) Draw(c *ui.Canvas, row int) {
	last := len(l.Safe) - 1
	pitch := max(1, min(3, (screen.Cols-2)/max(last, 1)))
	left := (screen.Cols - 1 - last*pitch) / 2
	for col := left; col < left+last*pitch; col++ {
		c.Sprite(row+1, col, Quiet, line().Sprite)
	}
	for n, safe := range l.Safe {
		mark, k := lineCount, Quiet
		if safe {
			mark, k = lineSafe, safeColors
		} else if n == l.Here {
			mark = lineHere
		}
		if n == l.Here {
			k = Heading
		}
		col := left + n*pitch
		c.Sprite(row+1, col, k, mark().Sprite)
		crowded := pitch == 1 && (n > 0 && l.Safe[n-1] || n < last && l.Safe[n+1])
		if safe || n == l.Here && !crowded {
			stampNumber(c, image.Pt(8*col+3, 8*row), Plain, n)
		}
	}
}

// stampNumber centres a number under 100 on a column of pixels, in narrow digits.
func stampNumber(c *ui.Canvas, top image.Point, k ui.Colors, n int) {
	digits := narrowDigits().Cells
	if n < 10 {
		stampGlyph(c, top.Sub(image.Pt(2, 0)), k, digits[n])
		return
	}
	stampGlyph(c, top.Sub(image.Pt(5, 0)), k, digits[n/10])
	stampGlyph(c, top.Add(image.Pt(1, 0)), k, digits[n%10])
}

// Length is one length that a row of gems may be cut to, in a game with a take set.
type Length struct {
	Worth int
	Safe  bool // it wins to leave the row so, beside the others as they are
}

// drawWorths makes a row its own number line: after each gem stands what a row that
// ends there is worth, with a disc if it is safe. The worth of the whole row is lit.
func (r Rows) drawWorths(c *ui.Canvas, n int) {
	lengths := r.Rows[n].Lengths
	for i, length := range lengths {
		area, k := r.Area(n, i), Quiet
		if i == len(lengths)-1 {
			k = Heading
		}
		r.drawGem(c, n, i, screen.Cyan)
		c.Shape(area.Min.Y, area.Max.X-1, k, font()['0'+length.Worth-' '])
		if length.Safe {
			c.Sprite(area.Min.Y+1, area.Max.X-1, safeColors, safeDisc().Sprite)
		}
	}
}

var safeDisc = named("safe")
