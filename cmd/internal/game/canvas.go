package game

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/screen"
)

const (
	innerCols = screen.Cols - 2 // the width inside the frame, from column 1
	lowerRow  = 22              // the first row of the lower screen
)

// colors is an INK on a PAPER. The game is BRIGHT unless it says dim.
type colors struct {
	ink, paper screen.Color
	dim, flash bool
}

// on returns that INK on black.
func on(ink screen.Color) colors { return colors{ink: ink} }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// canvas draws through the screen's BASIC statements and nothing else. It
// allocates nothing, so text comes in parts rather than formatted.
type canvas struct {
	*screen.Screen
	art        *art
	overflowed bool // some text did not fit its place: a bug, which tests look for
}

func (c *canvas) begin(s *screen.Screen) { *c = canvas{Screen: s, art: loadArt()} }

// clear starts a black screen inside a border.
func (c *canvas) clear(border screen.Color) {
	c.Border(border)
	c.Paper(screen.Black)
	c.Ink(screen.White)
	c.Bright(1)
	c.Cls()
}

func (c *canvas) print(row, col int, k colors, item screen.Item) {
	items := [...]screen.Item{
		screen.At(row%lowerRow, col),
		screen.Ink(k.ink), screen.Paper(k.paper), screen.Bright(bit(!k.dim)), screen.Flash(bit(k.flash)),
		item,
	}
	if row < lowerRow {
		c.Print(items[:]...)
	} else {
		c.PrintLower(items[:]...)
	}
}

// text prints the parts one after another, and returns the column after them.
func (c *canvas) text(row, col int, k colors, parts ...string) int {
	for _, part := range parts {
		if part != "" {
			c.print(row, col, k, screen.Text(part))
			col += width(part)
		}
	}
	c.overflowed = c.overflowed || col > screen.Cols
	return col
}

func (c *canvas) centre(row int, k colors, parts ...string) {
	c.text(row, (screen.Cols-width(parts...))/2, k, parts...)
}

// right prints the parts so that they end just before a column.
func (c *canvas) right(row, end int, k colors, parts ...string) {
	c.text(row, end-width(parts...), k, parts...)
}

func width(parts ...string) (n int) {
	for _, part := range parts {
		n += utf8.RuneCountInString(part)
	}
	return n
}

func (c *canvas) fill(area image.Rectangle, k colors) {
	const spaces = "                                "
	for row := area.Min.Y; row < area.Max.Y; row++ {
		c.text(row, area.Min.X, k, spaces[:area.Dx()])
	}
}

// band fills a row inside the frame.
func (c *canvas) band(row int, k colors) { c.fill(cells(row, 1, innerCols, 1), k) }

// paragraph wraps ASCII text inside the frame and centres it in the rows from
// first to last.
func (c *canvas) paragraph(first, last int, k colors, text string) {
	spare := last + 1 - first - countLines(text, innerCols)
	c.overflowed = c.overflowed || spare < 0
	for row := first + spare/2; text != ""; row++ {
		var line string
		line, text = cutLine(text, innerCols)
		c.centre(row, k, line)
	}
}

// cutLine takes the first line of ASCII text: up to a newline, or as many words as fit.
func cutLine(text string, cols int) (line, rest string) {
	if line, rest, _ = strings.Cut(text, "\n"); len(line) <= cols {
		return line, rest
	}
	if space := strings.LastIndexByte(text[:cols+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	if slash := strings.LastIndexAny(text[:cols], `/\`); slash > 0 { // keep a file's name whole
		cols = slash + 1
	}
	return text[:cols], text[cols:]
}

func countLines(text string, cols int) (n int) {
	for ; text != ""; n++ {
		_, text = cutLine(text, cols)
	}
	return n
}

// shape prints any glyph, as a user graphic.
func (c *canvas) shape(row, col int, k colors, g screen.Glyph) {
	c.SetUDG('a', g)
	c.print(row, col, k, screen.UDG('a'))
}

func (c *canvas) sprite(row, col int, k colors, s assets.Sprite) {
	for i, cell := range s.Cells {
		c.shape(row+i/s.Cols, col+i%s.Cols, k, cell)
	}
}

// plotY returns the PLOT coordinate of a pixel line within a row of cells.
func plotY(row, line int) int { return 175 - 8*row - line }
