package ui

import (
	"cmp"
	"fmt"
	"image"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/screen"
)

// LowerRow is the first row of the lower screen.
const LowerRow = 22

// Cells returns the area that has its top left corner at a row and column.
func Cells(row, col, cols, rows int) image.Rectangle {
	return image.Rect(col, row, col+cols, row+rows)
}

// Colors is an INK on a PAPER. It is BRIGHT unless it says Dim.
type Colors struct {
	Ink, Paper screen.Color
	Dim, Flash bool
}

// On returns that INK on black.
func On(ink screen.Color) Colors { return Colors{Ink: ink} }

// Canvas draws through a screen's BASIC statements and nothing else, and allocates nothing.
//
// It remembers what each cell holds, so that [Canvas.Err] can tell a test of
// text that is cut, or that collides with other text or with art.
type Canvas struct {
	// Messages are for the scene to show, each where it serves best.
	Messages
	// NoticeArea is what the scene is willing to have covered by a notice.
	NoticeArea image.Rectangle

	screen *screen.Screen
	holds  [screen.Rows][screen.Cols]content
	err    error
}

// content is what has been drawn in a cell.
type content byte

const (
	nothing content = iota
	art
	letter
)

// Begin starts a new drawing on a screen.
func (c *Canvas) Begin(s *screen.Screen) { *c = Canvas{screen: s} }

// Err returns the first mistake in the drawing since Begin, or else the screen's first error.
func (c *Canvas) Err() error { return cmp.Or(c.err, c.screen.Err()) }

func (c *Canvas) fail(row, col int, what string) {
	c.err = cmp.Or(c.err, fmt.Errorf("row %d, column %d: %s", row, col, what))
}

// Clear starts a black screen, inside a black border.
func (c *Canvas) Clear() {
	c.screen.Border(screen.Black)
	c.screen.Paper(screen.Black)
	c.screen.Ink(screen.White)
	c.screen.Bright(1)
	c.screen.Cls()
	clear(c.holds[:])
}

// Border changes the colour of the border alone.
func (c *Canvas) Border(color screen.Color) { c.screen.Border(color) }

// Fill blanks an area in those colours, ready for text. It must hold no text yet.
func (c *Canvas) Fill(area image.Rectangle, k Colors) {
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for col := area.Min.X; col < area.Max.X; col++ {
			c.Shape(row, col, k, screen.Glyph{})
		}
	}
}

// Cover is Fill for something that is meant to hide what lies under it.
func (c *Canvas) Cover(area image.Rectangle, k Colors) {
	area = area.Intersect(Cells(0, 0, screen.Cols, screen.Rows))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		clear(c.holds[row][area.Min.X:area.Max.X])
	}
	c.Fill(area, k)
}

// Shape prints any glyph, as a user graphic.
func (c *Canvas) Shape(row, col int, k Colors, g screen.Glyph) { c.shape(row, col, k, g, false) }

// Over is Shape with OVER 1: the glyph's pixels flip those of the cell.
func (c *Canvas) Over(row, col int, k Colors, g screen.Glyph) {
	if g != (screen.Glyph{}) {
		c.shape(row, col, k, g, true)
	}
}

func (c *Canvas) shape(row, col int, k Colors, g screen.Glyph, over bool) {
	if !onScreen(row, col) {
		c.fail(row, col, "art runs off the screen")
		return
	}
	if c.holds[row][col] == letter {
		c.fail(row, col, "art is drawn over text")
	}
	c.holds[row][col] = art
	if g == (screen.Glyph{}) {
		c.holds[row][col] = nothing
	}
	c.screen.SetUDG('a', g)
	c.print(row, col, k, over, screen.UDG('a'))
}

// Sprite prints a picture in one pair of colours.
func (c *Canvas) Sprite(row, col int, k Colors, s assets.Sprite) {
	for i, cell := range s.Cells {
		c.Shape(row+i/s.Cols, col+i%s.Cols, k, cell)
	}
}

// Line draws a path through pixels with PLOT and DRAW. Pixels count from the top
// left, as cells do, and must lie above the lower screen.
func (c *Canvas) Line(ink screen.Color, path ...image.Point) {
	c.screen.Plot(path[0].X, 8*LowerRow-1-path[0].Y, screen.Ink(ink))
	for i := 1; i < len(path); i++ {
		step := path[i].Sub(path[i-1])
		c.screen.Draw(step.X, -step.Y, screen.Ink(ink))
	}
}

func (c *Canvas) print(row, col int, k Colors, over bool, item screen.Item) {
	items := [...]screen.Item{
		screen.At(row%LowerRow, col), screen.Over(bit(over)),
		screen.Ink(k.Ink), screen.Paper(k.Paper), screen.Bright(bit(!k.Dim)), screen.Flash(bit(k.Flash)),
		item,
	}
	if row < LowerRow {
		c.screen.Print(items[:]...)
	} else {
		c.screen.PrintLower(items[:]...)
	}
}

func onScreen(row, col int) bool {
	return 0 <= row && row < screen.Rows && 0 <= col && col < screen.Cols
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
