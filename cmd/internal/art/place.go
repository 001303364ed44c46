package art

import (
	"github.com/zxnim/zxnim/cmd/internal/ui"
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
	view, beam         picture
	border, box, frame screen.Color
	grassy             bool
}{
	Forest: {named("forest"), named("forest-beam"), screen.Red, screen.Yellow, screen.Green, true},
	Circle: {named("circle"), named("circle-beam"), screen.Blue, screen.Cyan, screen.Blue, true},
	Palace: {named("palace"), named("palace-beam"), screen.Magenta, screen.Yellow, screen.Magenta, false},
}

var grass = named("grass")

// Border returns the colour of the border around a place.
func (p Place) Border() screen.Color { return places[p].border }

// The table is the part of the stage where the pieces stand.
const (
	TableRow  = 5 // its first row on a board
	tableRows = 6 // above the front of its box
)

// box draws the box that holds the pieces. It is quarter blocks, with the
// grain of its front printed OVER them.
func (p Place) box(c *ui.Canvas, top int) {
	place, front := places[p], top+tableRows
	k := dim(place.box)
	c.Blocks(front-1, 0, k, "▌")
	c.Blocks(front-1, screen.Cols-1, k, "▐")
	c.Blocks(front, 0, k, "▛▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▜")
	for col := 1; col < screen.Cols-1; col++ {
		c.Over(front, col, k, place.beam().Cells[col%place.beam().Cols])
	}
}

// ground draws the box, and what grows in it.
func (p Place) ground(c *ui.Canvas, top int) {
	p.box(c, top)
	for col := 1; places[p].grassy && col < screen.Cols-1; col++ {
		grass().cell(c, top+tableRows-1, col, (col+col/grass().Cols*3)%grass().Cols, false)
	}
}
