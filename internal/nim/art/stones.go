package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// The most stones that fit one line, and two lines at full width.
const (
	lineOfStones = 10
	wideStones   = 20
)

func threeShapes(name string) [3]picture {
	return [3]picture{named(name + "-a"), named(name + "-b"), named(name + "-c")}
}

var (
	stones, cobbles = threeShapes("stone"), threeShapes("cobble")
	pebbles, grit   = threeShapes("pebble"), threeShapes("grit")

	pointer, hollowPointer = named("pointer"), named("pointer-hollow")
)

// The sizes of the pictures of pebbles and grit, in pixels.
const (
	pebbleWidth = 14
	gritWidth   = 11
	headroom    = 3 // that is blank above both
)

func (p Pile) stonesInLine() int {
	if p.Size <= lineOfStones {
		return p.Size
	}
	return (p.Size + 1) / 2
}

func (p Pile) stoneArea(i int) image.Rectangle {
	cols, inLine := 2+bit(p.Size <= wideStones), p.stonesInLine()
	left := 1 + (screen.Cols-2-inLine*cols)/2 + i%inLine*cols
	switch {
	case p.Size <= lineOfStones:
		return ui.Cells(p.top(), left, cols, tableRows)
	case i < inLine:
		return ui.Cells(p.top()+2-cols, left, cols, cols)
	default:
		return ui.Cells(p.top()+2, left, cols, tableRows-2)
	}
}

// stoneCells returns the part of a stone's area that it is painted in. In one
// line, groups are high and low by turns.
func (p Pile) stoneCells(i int) image.Rectangle {
	area := p.stoneArea(i)
	if p.Size > lineOfStones {
		return ui.Cells(p.top()+i/p.stonesInLine()*3, area.Min.X, area.Dx(), 2)
	}
	_, _, high := p.Groups.group(i)
	row := p.top() + 2*bit(!high)
	return ui.Cells(row, area.Min.X, area.Dx(), 3)
}

func (p Pile) drawStones(c *ui.Canvas) {
	for i := range p.Left {
		p.drawStone(c, i)
	}
	for i := p.Left; i < p.Size; i++ {
		cells := p.stoneCells(i)
		cells.Min.Y = cells.Max.Y - 2 // the rows that an arm covers
		takerOf(p.TakenBy, i).tookFrom(c, cells)
	}
	if p.Left > 0 {
		end := p.stoneCells(p.Left - 1)
		p.Hand.reach(c, end.Max.Y-2, end.Max.X)
	}
}

func (p Pile) drawStone(c *ui.Canvas, i int) {
	cells, k := p.stoneCells(i), ui.On(screen.White)
	under := ui.Cells(cells.Max.Y, cells.Min.X, cells.Dx(), 1)
	at := cells.Min.Mul(8)
	shapes, width := &stones, 8*cells.Dx()
	switch grouped := p.Groups != (Groups{}); {
	case p.Size <= lineOfStones:
	case p.Size <= wideStones && !grouped:
		shapes = &cobbles
	case p.Size <= wideStones || !grouped:
		shapes, width = &pebbles, pebbleWidth
	default:
		shapes, width = &grit, gritWidth
	}

	// Smaller stones huddle towards the middle of their group, which opens a gap on
	// each side, and their groups are high and low by turns.
	slack := 8*cells.Dx() - width
	first, size, high := p.Groups.group(i)
	if high && slack > 0 {
		at.Y -= headroom
	}
	line := i - i%p.stonesInLine()
	from, to := max(first, line), min(first+size, line+p.stonesInLine())
	at.X += slack / 2
	if to-from > 1 {
		const leastGap = 2
		huddle := min(slack, max(0, slack-leastGap)*(to-1-from))
		at.X += huddle*(to-1-i)/(to-1-from) - huddle/2
	}

	switch {
	case p.isChosen(i):
		k.Ink = screen.Yellow
		mark(c, under, k, pointer)
	case p.isPointed(i):
		if k.Ink = screen.Cyan; size == 0 { // in a group, its bracket has the room
			mark(c, under, k, hollowPointer)
		}
	}
	if i == from && size > 0 {
		p.Groups.drawBracket(c, ui.Cells(under.Min.Y, under.Min.X, (to-from)*under.Dx(), 1), from, to)
	}
	shapes[(i+i/4)%len(shapes)]().stamp(c, at, k)
}

// mark puts a small picture in the middle of some cells, in place of what they held.
func mark(c *ui.Canvas, area image.Rectangle, k ui.Colors, p picture) {
	c.Fill(area, k)
	p().stampIn(c, area, k)
}
