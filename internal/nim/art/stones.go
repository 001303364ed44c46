package art

import (
	"image"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

const mostStones = 30

// stoneKind is one size of stone.
type stoneKind struct {
	shapes [3]picture
	lit    picture
	ringed bool // it is small enough for a ring round a group, which saves the row of a bracket
}

func stonesNamed(name string, ringed bool) *stoneKind {
	return &stoneKind{[...]picture{named(name + "-a"), named(name + "-b"), named(name + "-c")}, named(name + "-lit"), ringed}
}

var (
	stones, cobbles = stonesNamed("stone", false), stonesNamed("cobble", false)

	// stoneKinds go from the largest to the smallest.
	stoneKinds = [...]*stoneKind{stonesNamed("boulder", false), stones, cobbles, stonesNamed("pebble", false), stonesNamed("grit", true)}
)

// stoneLayout is where the stones of a pile lie. Its lines go upwards, so that stones leave from the top.
type stoneLayout struct {
	kind  *stoneKind
	areas [mostStones]image.Rectangle
}

// arrangeStones returns the pile in the largest stones that fit its table.
func (p Pile) arrangeStones() (laid stoneLayout) {
	for _, kind := range stoneKinds {
		var bounds image.Rectangle
		if p.grouped() {
			laid, bounds = p.layInGroups(kind)
		} else {
			laid, bounds = p.layEvenly(kind)
		}
		if bounds.In(p.Table) {
			break
		}
	}
	return laid
}

// layEvenly lays every stone of the deal, in lines that differ by one stone at most.
func (p Pile) layEvenly(kind *stoneKind) (laid stoneLayout, bounds image.Rectangle) {
	cols, rows := kind.lit().Cols, kind.lit().Rows
	lines, i := (p.Size-1)/(p.Table.Dx()/cols)+1, 0
	for line := range lines {
		count := (p.Size-i-1)/(lines-line) + 1
		left := p.Table.Min.X + (p.Table.Dx()-count*cols)/2
		for n := range count {
			laid.areas[i] = ui.Cells(p.Table.Max.Y-(line+1)*rows, left+n*cols, cols, rows)
			bounds = bounds.Union(laid.areas[i])
			i++
		}
	}
	laid.kind = kind
	return laid, bounds
}

// layInGroups lays the stones on show. A group, like the spare stones, keeps to one line.
func (p Pile) layInGroups(kind *stoneKind) (laid stoneLayout, bounds image.Rectangle) {
	cols, rows := kind.lit().Cols, kind.lit().Rows
	lineRows := rows + bit(!kind.ringed)
	at := image.Pt(p.Table.Min.X, p.Table.Max.Y-lineRows)
	for i := 0; i < p.Left; {
		_, size, _ := p.Groups.group(i)
		if size == 0 {
			size = p.Left - i
		}
		if i > 0 && at.X+size*cols > p.Table.Max.X {
			at = image.Pt(p.Table.Min.X, at.Y-lineRows)
		}
		for range size {
			laid.areas[i] = ui.Cells(at.Y, at.X, cols, rows)
			bounds = bounds.Union(laid.areas[i])
			at.X += cols
			i++
		}
		at.X++
	}
	indent := image.Pt((p.Table.Dx()-bounds.Dx())/2, 0)
	for i := range p.Left {
		laid.areas[i] = laid.areas[i].Add(indent)
	}
	laid.kind = kind
	return laid, bounds
}

func (p Pile) drawStones(c *ui.Canvas) {
	laid := p.arrangeStones()
	for i, area := range laid.areas[:p.Left] {
		c.Fill(area, Plain)
		if first, size, _ := p.Groups.group(i); i == first+size-1 && size > 0 {
			laid.markGroup(c, area.Union(laid.areas[first]), size)
		}
	}
	for i, area := range laid.areas[:p.Left] {
		p.drawStone(c, i, area, laid.kind)
	}
	for i := p.Left; i < p.Size && !p.grouped(); i++ {
		takerOf(p.TakenBy, i).tookFrom(c, laid.areas[i])
	}
	if p.Left > 0 {
		p.Hand.reach(c, laid.areas[p.Left-1])
	}
}

func (laid *stoneLayout) markGroup(c *ui.Canvas, area image.Rectangle, size int) {
	if laid.kind.ringed {
		bundle().stretch(c.Shape, area, Plain)
	} else {
		drawBracket(c, ui.Cells(area.Max.Y, area.Min.X, area.Dx(), 1), size)
	}
}

// drawStone draws a stone. One that is chosen is solid, and says how many are taken with it.
func (p Pile) drawStone(c *ui.Canvas, i int, area image.Rectangle, kind *stoneKind) {
	shape := kind.shapes[(i+i/4)%len(kind.shapes)]
	switch {
	case p.isChosen(i):
		kind.lit().stampIn(c, area, Heading)
		if !kind.ringed {
			stampText(c, middle(area).Add(image.Pt(0, area.Dy()-1)), Heading, strconv.Itoa(i-p.Left+p.Chosen+1))
		}
	case p.isPointed(i):
		shape().stampIn(c, area, ui.On(screen.Cyan))
		spark().stamp(c, area.Min.Mul(8), ui.On(screen.Cyan))
	default:
		shape().stampIn(c, area, Plain)
	}
}
