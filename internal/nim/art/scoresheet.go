package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Scoresheet lists a game's moves in the first two rows, a row for each side.
// It shows as many as fit, with an arrow at an end where there are more.
type Scoresheet struct {
	Names   [2]string // of up to 8 letters
	Sides   [2]Who
	Entries []Entry
	Current int // the entry to light, or -1
	Around  int // the entry that must be on show
}

// Entry is one move.
type Entry struct {
	Side    int
	Text    string
	Mistake bool // adds a "?"
}

// The columns that hold the entries, between the two arrows.
const sheetLeft, sheetEnd = 11, screen.Cols - 2

// Draw draws the sheet.
func (s Scoresheet) Draw(c *ui.Canvas) {
	for side, name := range s.Names {
		c.Text(side, 1, ui.On(s.Sides[side].Ink()), name)
	}
	from, to := s.window()
	col := sheetLeft
	for i, e := range s.Entries[from:to] {
		k, mark := Quiet, ""
		if e.Mistake {
			k, mark = Heading, "?"
		}
		if from+i == s.Current {
			k = onYellow
		}
		c.Text(e.Side, col, k, e.Text, mark)
		col += s.step(from + i)
	}
	if from > 0 {
		arrows["<"][0]().stamp(c, image.Pt(8*(sheetLeft-1)-2, 4), Quiet)
	}
	if to < len(s.Entries) {
		arrows[">"][0]().stamp(c, image.Pt(8*sheetEnd+2, 4), Quiet)
	}
}

// step returns how far the next entry lies to the right of entry i. Entries
// zigzag between the rows, so each has room for a "?" and a space.
func (s Scoresheet) step(i int) int {
	if e := s.Entries[i]; len(e.Text) > 2 || i+1 < len(s.Entries) && s.Entries[i+1].Side == e.Side {
		return len(e.Text) + 2
	}
	return 2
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
	for range s.Entries {
		to += bit(fits(from, to+1))
		from -= bit(fits(from-1, to))
	}
	return from, to
}
