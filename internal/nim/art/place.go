package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Place is where a game is played. It decides the scenery, the pieces and the border.
type Place int

// The places.
const (
	Forest Place = iota // for Sticks
	Circle              // of standing stones, for Stones
	Palace              // for Rows
)

var places = [...]struct {
	scenery
	border, box, frame screen.Color
	grassy             bool
}{
	Forest: {sceneryOf("forest"), screen.Red, screen.Yellow, screen.Green, true},
	Circle: {sceneryOf("circle"), screen.Blue, screen.White, screen.Cyan, true},
	Palace: {sceneryOf("palace"), screen.Magenta, screen.Yellow, screen.Red, false},
}

type scenery struct{ view, narrowView, wideView, edge, beam picture }

func sceneryOf(name string) scenery {
	return scenery{named(name), named(name + "-narrow"), named(name + "-wide"), named(name + "-edge"), named(name + "-beam")}
}

var grass = named("grass")

// Border returns the colour of the border around a place.
func (p Place) Border() screen.Color { return places[p].border }

// The table is the part of the stage where the pieces stand.
const (
	TableRow  = 5 // its first row on a board
	tableRows = 6 // above the front of its box
)

// box draws the box that holds the pieces.
func (p Place) box(c *ui.Canvas, top int) {
	front, k := top+tableRows, dim(places[p].box)
	c.Blocks(front-1, 0, k, "▌")
	c.Blocks(front-1, screen.Cols-1, k, "▐")
	p.boxFront(c, front)
}

// boxFront draws a row of quarter blocks, and prints its grain OVER them.
func (p Place) boxFront(c *ui.Canvas, row int) {
	k, grain := dim(places[p].box), places[p].beam()
	c.Blocks(row, 0, k, "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀")
	for col := range screen.Cols {
		c.Over(row, col, k, grain.Cells[col%grain.Cols])
	}
}

// ground draws the box, and what grows in it.
func (p Place) ground(c *ui.Canvas, top int) {
	p.box(c, top)
	for col := 1; places[p].grassy && col < screen.Cols-1; col++ {
		grass().cell(c, top+tableRows-1, col, (col+col/grass().Cols*3)%grass().Cols, false)
	}
}
