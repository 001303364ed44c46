package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Place is where a game is played. It decides the scenery and the pieces.
type Place int

// The places.
const (
	Forest Place = iota // for Sticks
	Circle              // of standing stones, for Stones
	Palace              // for Rows
)

var places = [...]struct {
	scenery
	box, frame screen.Color
	grassy     bool
}{
	Forest: {sceneryOf("forest"), screen.Yellow, screen.Green, true},
	Circle: {sceneryOf("circle"), screen.White, screen.Cyan, true},
	Palace: {sceneryOf("palace"), screen.Yellow, screen.Magenta, false},
}

type scenery struct{ view, narrowView, wideView, edge, beam picture }

func sceneryOf(name string) scenery {
	return scenery{named(name), named(name + "-narrow"), named(name + "-wide"), named(name + "-edge"), named(name + "-beam")}
}

var grass = named("grass")

// The quarter blocks that a box is made of.
var (
	topHalf     = screen.Glyph{0xFF, 0xFF, 0xFF, 0xFF}
	leftHalf    = screen.Glyph{0xF0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0, 0xF0}
	rightHalf   = screen.Glyph{0x0F, 0x0F, 0x0F, 0x0F, 0x0F, 0x0F, 0x0F, 0x0F}
	leftCorner  = screen.Glyph{0xFF, 0xFF, 0xFF, 0xFF, 0xF0, 0xF0, 0xF0, 0xF0}
	rightCorner = screen.Glyph{0xFF, 0xFF, 0xFF, 0xFF, 0x0F, 0x0F, 0x0F, 0x0F}
)

// Table returns the cells for pieces that stand in a box, from a row down to its floor.
func Table(top, floor int) image.Rectangle { return image.Rect(1, top, screen.Cols-1, floor) }

// boxSides draws the ends of the box, above its floor.
func (p Place) boxSides(c *ui.Canvas, floor int) {
	c.Shape(floor-1, 0, dim(places[p].box), leftHalf)
	c.Shape(floor-1, screen.Cols-1, dim(places[p].box), rightHalf)
}

// boxFront draws a row of quarter blocks, and prints its grain OVER them.
func (p Place) boxFront(c *ui.Canvas, area image.Rectangle) {
	k, grain := dim(places[p].box), places[p].beam()
	for col := area.Min.X; col < area.Max.X; col++ {
		c.Shape(area.Min.Y, col, k, topHalf)
		c.Over(area.Min.Y, col, k, grain.Cells[col%grain.Cols])
	}
}

// ground draws what grows on a floor.
func (p Place) ground(c *ui.Canvas, floor int) {
	for col := 1; places[p].grassy && col < screen.Cols-1; col++ {
		grass().cell(c, floor-1, col, (col+col/grass().Cols*3)%grass().Cols, false)
	}
}
