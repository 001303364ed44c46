package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Roll is the roll of the die for who starts, in place of the pieces.
type Roll struct {
	Place     Place
	Face      int    // 1 to 6
	Low, High string // who starts on 1 to 3, and on 4 to 6
	Landed    bool
}

var die, pip = named("die"), named("pip")

const dieRow = FloorRow - 6

// Draw draws the die between the two sides, and points at the one that it chose.
func (r Roll) Draw(c *ui.Canvas) {
	const left = 13
	r.Place.boxSides(c, FloorRow)
	r.Place.ground(c, FloorRow)
	top := dieRow + bit(r.Landed)
	faces := [...]string{"....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"}
	c.Sprite(top, left, ui.Colors{Paper: screen.White}, die().Sprite)
	for i, spot := range faces[r.Face-1] {
		if spot == 'o' {
			c.Sprite(top+1+i/3, left+1+i%3, ui.Colors{Ink: screen.Red, Paper: screen.White}, pip().Sprite)
		}
	}
	drawSide(c, 1, "1 2 3", r.Low, r.Landed && r.Face <= 3)
	drawSide(c, 19, "4 5 6", r.High, r.Landed && r.Face > 3)
}

func drawSide(c *ui.Canvas, col int, faces, name string, starts bool) {
	const cols = 11
	c.CentreIn(ui.Cells(dieRow+1, col, cols, 1), Note, faces)
	line := ui.Cells(dieRow+3, col, cols, 1)
	if !starts {
		c.CentreIn(line, Quiet, name)
		return
	}
	c.CentreIn(line, Heading, name)
	c.Sprite(line.Min.Y, col+(cols-len(name))/2-1, Heading, arrows[">"][0]().Sprite)
	c.Sprite(line.Min.Y, col+(cols-len(name))/2+len(name), Heading, arrows["<"][0]().Sprite)
}
