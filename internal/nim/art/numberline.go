package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// NumberLineRows is the least height of a NumberLine: its key, the line itself and its numbers.
const NumberLineRows = 3

// ShortestLine is the last count of the shortest NumberLine, which has room for wide sticks.
const ShortestLine = 14

// NumberLine shows which counts of a pile are safe to leave. No two of those are neighbours.
type NumberLine struct {
	Safe []bool // for each count from 0, up to ShortestLine or as far as 30
	Now  int    // the count that is left, or 0 for none
}

var (
	narrowDigits                  = named("narrow-digits")
	lineCount, lineSafe, nowArrow = named("line-count"), named("line-safe"), named("line-now")
	safeDisc                      = named("safe")

	safeColors = ui.On(screen.Green)
)

// Span returns the columns of the counts from 1 to n, so that each stick can stand under its own.
func (l NumberLine) Span(n int) (left, end int) {
	last := len(l.Safe) - 1
	pitch := 1 + bit(last <= ShortestLine)
	left = (screen.Cols - last*pitch + pitch) / 2
	return left, left + n*pitch
}

// x returns the column of pixels that a count lies on.
func (l NumberLine) x(count int) int {
	_, from := l.Span(count - 1)
	_, to := l.Span(count)
	return 4*(from+to) - 1
}

// Draw draws the key in the first of some rows, and the line in the last two. A safe count
// has a disc and its number, and the count that is left has an arrow.
func (l NumberLine) Draw(c *ui.Canvas, top, end int) {
	line, numbers := 8*(end-2)+1, 8*(end-1)
	symbols := []symbol{{safeDisc, safeColors, "safe to leave"}, {nowArrow, Heading, "now"}}
	drawSymbolKey(c, top, symbols[:1+bit(l.Now > 0)])
	c.Line(safeColors.Ink, image.Pt(l.x(0)-3, line+3), image.Pt(l.x(len(l.Safe)-1)+3, line+3))
	for n, safe := range l.Safe {
		mark := lineCount
		if safe {
			mark = lineSafe
		}
		mark().stamp(c, image.Pt(l.x(n)-3, line), safeColors)
		switch {
		case n == l.Now && n > 0:
			nowArrow().stamp(c, image.Pt(l.x(n)-3, numbers), Heading)
		case safe:
			stampNumber(c, image.Pt(l.x(n)+l.dodge(n), numbers), Plain, n)
		}
	}
}

// dodge returns how far a count's number must move to keep out of the arrow's cell.
func (l NumberLine) dodge(count int) int {
	if away := l.x(count) - l.x(l.Now); count >= 10 && -8 <= away && away <= 8 {
		return away / 4
	}
	return 0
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
