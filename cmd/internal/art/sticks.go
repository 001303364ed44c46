package art

import (
	"image"

	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

// fewSticks is the most that can have two columns each.
const fewSticks = 14

var (
	// matches are narrow and wide, and then unlit and lit.
	matches = [2][2]picture{{named("match"), named("match-lit")}, {named("wide-match"), named("wide-match-lit")}}
	spark   = named("spark")
)

func (p Pile) stickArea(i int) image.Rectangle {
	cols := 1 + bit(p.Size <= fewSticks)
	left := 1 + (screen.Cols-3-(p.Size-1)*cols)/2
	return ui.Cells(p.top(), left+i*cols, cols, tableRows)
}

func (p Pile) drawSticks(c *ui.Canvas) {
	for i := range p.Left {
		p.drawStick(c, i)
	}
	for i := p.Left; i < p.Size; i++ {
		drawTakenStick(c, p.stickArea(i), takerOf(p.TakenBy, i))
	}
	if p.Left > 0 {
		p.Hand.reach(c, p.top()+2, p.stickArea(p.Left-1).Max.X)
	}
}

// drawTakenStick draws the ghost of a stick, with its taker's token at their end of it.
func drawTakenStick(c *ui.Canvas, area image.Rectangle, who Who) {
	if who == Nobody {
		return
	}
	first, last := area.Min.Y+1, area.Max.Y-2
	tokenRow := last
	if cast[who].far {
		tokenRow = first
	}
	for row := first; row <= last; row++ {
		if row == tokenRow {
			who.token(c, ui.Cells(row, area.Min.X, area.Dx(), 1))
		} else {
			stampGlyph(c, image.Pt(middle(area).X-4, 8*row), ui.On(screen.Blue), screen.Glyph{1: 0x10, 3: 0x10, 5: 0x10, 7: 0x10})
		}
	}
}

// drawStick draws a match, which is alight if it is chosen, and white under a
// spark if it is pointed at. Groups are tall and short by turns.
func (p Pile) drawStick(c *ui.Canvas, i int) {
	area := p.stickArea(i)
	first, size, tall := p.Groups.group(i)
	if p.Groups != (Groups{}) {
		area.Max.Y--
		area.Min.Y -= bit(tall && !p.isChosen(i))
	}
	if i == first && size > 0 {
		p.Groups.drawBracket(c, ui.Cells(area.Max.Y, area.Min.X, size*area.Dx(), 1), first, first+size)
	}
	match := matches[area.Dx()-1][bit(p.isChosen(i))]()
	match.extend(c, area)
	if p.isPointed(i) && !p.isChosen(i) {
		above := ui.Cells(area.Min.Y, area.Min.X, area.Dx(), 1)
		spark().stamp(c, middle(above).Sub(image.Pt(4, 4)), Plain)
		for row := area.Min.Y + match.Rows - 1; row < area.Max.Y; row++ {
			for x := range match.Cols {
				c.Shape(row, area.Min.X+x, Plain, match.Cells[(match.Rows-1)*match.Cols+x])
			}
		}
	}
}
