package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
)

// manySticks is the fewest that would look like a fence if all were as tall.
const manySticks = 22

var (
	// matches are narrow and wide, and then unlit and lit.
	matches = [2][2]picture{{named("match"), named("match-lit")}, {named("wide-match"), named("wide-match-lit")}}

	spentMatch = named("spent-match")
)

// Cols returns the width of a pile of sticks.
func (p Pile) Cols() int { return p.Size * p.stickArea(0).Dx() }

func (p Pile) stickArea(i int) image.Rectangle {
	cols := min(2, p.Table.Dx()/p.Size)
	left := p.Table.Min.X + (p.Table.Dx()-p.Size*cols)/2
	return ui.Cells(p.Table.Min.Y, left+i*cols, cols, p.Table.Dy())
}

func (p Pile) drawSticks(c *ui.Canvas) {
	for i := range p.Left {
		p.drawStick(c, i)
	}
	for i := p.Left; i < p.Size; i++ {
		drawTakenStick(c, p.stickArea(i), takerOf(p.TakenBy, i))
	}
	if p.Left > 0 {
		p.Hand.reach(c, ui.Cells(p.Table.Max.Y-5, p.stickArea(p.Left-1).Max.X, 0, 2))
	}
}

// drawTakenStick draws a burnt stub, under the mark of whoever took it.
func drawTakenStick(c *ui.Canvas, area image.Rectangle, who Who) {
	if who != Nobody {
		stub := ui.Cells(area.Max.Y-2, area.Min.X, area.Dx(), 2)
		c.Fill(stub, Quiet)
		spentMatch().stampIn(c, stub, Quiet)
		cast[who].mark().stampIn(c, ui.Cells(stub.Min.Y-1, stub.Min.X, stub.Dx(), 1), dim(who.Ink()))
	}
}

// drawStick draws a match, which is alight and lifted if it is chosen, and white
// under a spark if it is pointed at. Groups are tall and short by turns.
func (p Pile) drawStick(c *ui.Canvas, i int) {
	const leastRows = 5 // a shorter one is not lifted
	area := p.stickArea(i)
	first, size, tall := p.Groups.group(i)
	switch {
	case p.grouped():
		area.Max.Y--
		area.Min.Y += bit(!tall || p.isChosen(i))
	case p.isChosen(i):
		area.Min.Y++
		area.Max.Y -= bit(area.Dy() > leastRows)
	default:
		area.Min.Y += 1 + i%2*bit(p.Size >= manySticks)
	}
	if i == first && size > 0 {
		drawBracket(c, ui.Cells(area.Max.Y, area.Min.X, size*area.Dx(), 1), size)
	}
	match := matches[area.Dx()-1][bit(p.isChosen(i))]()
	match.extend(c, area)
	if p.isPointed(i) && !p.isChosen(i) {
		above := ui.Cells(area.Min.Y, area.Min.X, area.Dx(), 1)
		spark().stampIn(c, above, Plain)
		for row := area.Min.Y + match.Rows - 1; row < area.Max.Y; row++ {
			for x := range match.Cols {
				c.Shape(row, area.Min.X+x, Plain, match.Cells[(match.Rows-1)*match.Cols+x])
			}
		}
	}
}
