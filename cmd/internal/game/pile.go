package game

import (
	"image"
	"strconv"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

const (
	boxRow     = 3 // the top of the pile's box
	boxRows    = 6 // inside it
	stickRows  = 4
	mostStones = 20 // that fit at full size
)

// pileView is a pile as it is drawn. Pieces leave from the end.
type pileView struct {
	game   engine.Variant
	size   int           // at the start of the game
	left   int           // on show
	lit    int           // of those, counted from the end
	groups *engine.Split // to bracket under sticks, or nil
}

// place returns the cells of piece i, for a box whose top is at that row.
func (v pileView) place(top, i int) image.Rectangle {
	if v.game == engine.Sticks {
		pitch := 1 + bit(v.size < innerCols/2)
		return cells(top+2, 1+(innerCols-(v.size-1)*pitch-1)/2+i*pitch, 1, stickRows)
	}
	side := 3 - bit(v.size > mostStones)
	perRow, rows := v.size, 1
	if v.size*side > innerCols {
		perRow, rows = (v.size+1)/2, 2
	}
	row, col := top+1+(boxRows-rows*side)/2, 1+(innerCols-perRow*side)/2
	return cells(row+i/perRow*side, col+i%perRow*side, side, side)
}

// takeAt returns how many pieces a click would take: the one clicked and all after it.
func (v pileView) takeAt(e Event) (n int, ok bool) {
	for i := range v.left {
		if image.Pt(e.Col, e.Row).In(v.place(boxRow, i)) {
			return v.left - i, true
		}
	}
	return 0, false
}

// box draws the pile's box in quarter blocks. Its sides leave their outer
// halves blank for the frame, which shares their INK.
func (c *canvas) box(top int) {
	k := on(frameColor)
	c.Print(screen.At(top, 0), screen.Over(1), screen.Ink(k.ink), screen.Text("▗▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▖"))
	for range boxRows {
		c.Print(screen.Over(1), screen.Ink(k.ink), screen.Text("▐"), screen.Tab(screen.Cols-1), screen.Text("▌"))
	}
	c.Print(screen.Over(1), screen.Ink(k.ink), screen.Text("▝▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▘"))
}

func (c *canvas) pile(top int, v pileView) {
	c.box(top)
	for i := range v.size {
		at := v.place(top, i)
		lit := i >= v.left-v.lit
		switch {
		case i >= v.left:
			c.sprite(at.Max.Y-1-at.Dx()/2, at.Min.X+at.Dx()/2, colors{ink: screen.White, dim: true}, c.art.gone)
		case v.game == engine.Stones:
			c.stone(at, i, lit)
		case lit: // raised and pointed at, so that colour is not the only sign
			c.sprite(at.Min.Y-1, at.Min.X, on(screen.White), c.art.stick)
			c.sprite(at.Max.Y-1, at.Min.X, on(screen.Red), c.art.pointer)
		default:
			c.sprite(at.Min.Y, at.Min.X, on(v.stickInk(i)), c.art.stick)
		}
	}
	if v.groups != nil && v.game == engine.Sticks {
		c.brackets(top, v)
	}
}

func (c *canvas) stone(at image.Rectangle, i int, lit bool) {
	shapes, k := &c.art.stones, colors{ink: screen.White, dim: i%5%2 == 1}
	if at.Dx() < shapes[0].Cols {
		shapes = &c.art.pebbles
	}
	if lit { // on a tile, so that colour is not the only sign
		k = colors{ink: screen.Yellow, paper: screen.Red}
	}
	c.sprite(at.Min.Y, at.Min.X, k, shapes[(i+i/4)%len(shapes)])
}

// stickInk tells the last stick, each group and the spare sticks apart.
func (v pileView) stickInk(i int) screen.Color {
	switch g := v.groups; {
	case g == nil || i >= g.Last+g.Groups*g.Size:
		return screen.Yellow
	case i < g.Last:
		return screen.Magenta
	default:
		return screen.Green + screen.Color((i-g.Last)/g.Size%2)
	}
}

// brackets marks off the last stick and each whole group.
func (c *canvas) brackets(top int, v pileView) {
	g := v.groups
	if g.Last > 0 {
		c.bracket(top, v, 0, 1)
	}
	for group := range g.Groups {
		c.bracket(top, v, g.Last+group*g.Size, g.Size)
	}
}

func (c *canvas) bracket(top int, v pileView, first, count int) {
	from, to := v.place(top, first), v.place(top, first+count-1)
	row, ink := from.Max.Y, v.stickInk(first)
	c.Plot(8*from.Min.X, plotY(row, 1), screen.Ink(ink))
	c.Draw(0, -3, screen.Ink(ink))
	c.Draw(8*(to.Max.X-from.Min.X)-2, 0, screen.Ink(ink))
	c.Draw(0, 3, screen.Ink(ink))
	if label := strconv.Itoa(count); count > 1 {
		c.text(row, (from.Min.X+to.Max.X-len(label))/2, on(ink), label)
	}
}

// die draws a die that shows a face, in the middle of the box.
func (c *canvas) die(face int) {
	const top, left = boxRow + 1, 14
	faces := [...]string{"....o....", "o.......o", "o...o...o", "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"}
	c.sprite(top, left, colors{paper: screen.White}, c.art.die)
	for i, pip := range faces[face-1] {
		if pip == 'o' {
			c.sprite(top+1+i/3, left+1+i%3, colors{ink: screen.Red, paper: screen.White}, c.art.pip)
		}
	}
}
