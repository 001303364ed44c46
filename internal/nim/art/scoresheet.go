package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Scoresheet lists a game's moves above the table, in a line for each side.
// It shows as many as fit, with dots at an end where there are more.
type Scoresheet struct {
	Names   [2]string // of up to 8 letters
	Sides   [2]Who
	Entries []Entry
	Current int // the entry to light, or -1
	Pointed int // likewise, under the pointer
	Around  int // the entry that must be on show
}

// Entry is one move.
type Entry struct {
	Side    int
	Text    string
	Mistake bool // adds a "?"
}

// The columns that hold the entries, between the dots.
const sheetLeft, sheetEnd = 11, screen.Cols - 2

var ellipsis = screen.Glyph{3: 0xDB, 4: 0xDB}

// Draw starts a review with the sheet.
func (s Scoresheet) Draw(c *ui.Canvas) {
	Blank(c, TableRow)
	for side, name := range s.Names {
		c.Text(1+2*side, 1, ui.On(s.Sides[side].Ink()), name)
	}
	from, to := s.window()
	for i := from; i < to; i++ {
		s.drawEntry(c, i)
	}
	if from > 0 {
		c.Shape(2, sheetLeft-2, Quiet, ellipsis)
	}
	if to < len(s.Entries) {
		c.Shape(2, sheetEnd+1, Quiet, ellipsis)
	}
}

func (s Scoresheet) drawEntry(c *ui.Canvas, i int) {
	e, at, k := s.Entries[i], s.Area(i).Min, Plain
	box, edge := outline, dim(screen.Cyan) // boxes share cells, and so a colour
	switch i {
	case s.Current:
		box, k = litLook.pill, ui.Colors{Paper: edge.Ink, Dim: true}
	case s.Pointed:
		box, k = thickOutline, Heading
	}
	box().stretch(c.Over, ui.Cells(at.Y-1, at.X-1, len(e.Text)+bit(e.Mistake)+2, 3), edge)
	label(c, at.Y, at.X, k, e.Text)
	if e.Mistake {
		label(c, at.Y, at.X+len(e.Text), refusalColors, "?")
	}
}

// Area returns the cells where a click picks entry i. They are empty if it is not on show.
func (s Scoresheet) Area(i int) image.Rectangle {
	from, to := s.window()
	if i < from || i >= to {
		return image.Rectangle{}
	}
	col := sheetLeft
	for before := from; before < i; before++ {
		col += s.step(before)
	}
	e := s.Entries[i]
	return ui.Cells(1+2*e.Side, col, len(e.Text)+1, 2)
}

// step returns how far the next entry lies to the right of entry i. Entries
// zigzag between the lines, so each has room for a "?" and a space.
func (s Scoresheet) step(i int) int {
	e := s.Entries[i]
	if i+1 < len(s.Entries) && s.Entries[i+1].Side == e.Side {
		return len(e.Text) + 3
	}
	return len(e.Text) + 1
}

// window returns the entries on show, which it grows both ways from Around.
func (s Scoresheet) window() (from, to int) {
	fits := func(from, to int) bool {
		if from < 0 || to > len(s.Entries) {
			return false
		}
		end := sheetLeft + len(s.Entries[to-1].Text) + 1
		for i := from; i < to-1; i++ {
			end += s.step(i)
		}
		return end <= sheetEnd
	}
	from, to = s.Around, min(s.Around+1, len(s.Entries))
	for grown := true; grown; {
		before := to - from
		to += bit(fits(from, to+1))
		from -= bit(fits(from-1, to))
		grown = to-from > before
	}
	return from, to
}
