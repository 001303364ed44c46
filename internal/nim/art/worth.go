package art

import (
	"image"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/ui"
)

// worthCols is the room for "worth 2>0".
const worthCols = 9

var becomes = named("becomes")

// drawWorth says what a row is worth, and what it would be without its chosen gems.
func (r Rows) drawWorth(c *ui.Canvas, n int) {
	row, letter := r.Rows[n], r.LetterArea(n)
	at := image.Pt(8*(letter.Min.X+r.Cols()-worthCols), middle(letter).Y-5)
	stampText(c, at.Add(image.Pt(24, 4)), Quiet, "worth")
	stampText(c, at.Add(image.Pt(52, 4)), Plain, strconv.Itoa(row.Worth))
	if row.Chosen > 0 {
		becomes().stamp(c, at.Add(image.Pt(56, 0)), Heading)
		stampText(c, at.Add(image.Pt(68, 4)), Heading, strconv.Itoa(row.WorthAfter))
	}
}

// WorthTable works out what a row of one length is worth, from the rows before it.
type WorthTable struct {
	Worths  []int // of each length from 0, up to that one
	Reached []int // the lengths that a move can leave
}

// Draw draws the row's gems in six rows of a page, over a column for each length.
func (t WorthTable) Draw(c *ui.Canvas, top int) {
	const firstCol, longest = 9, 9
	length := len(t.Worths) - 1
	c.Text(top+2, MarginCol, Note, "Gems")
	c.Text(top+4, MarginCol, Note, "Worth")
	for n := range longest + 1 {
		col, k := firstCol+2*n, Quiet
		switch {
		case n == length:
			k = onYellow
			litLook.pill().stretchOver(c, ui.Cells(top+3, col-1, 3, 3), Heading)
		case slices.Contains(t.Reached, n):
			k = Heading
			c.Sprite(top+5, col, k, nowArrow().Sprite)
		}
		c.Text(top+2, col, Plain, strconv.Itoa(n))
		if n > length {
			continue
		}
		label(c, top+4, col, k, strconv.Itoa(t.Worths[n]))
		if n > 0 {
			smallGems.plain().stampIn(c, ui.Cells(top, col, 1, 2), Note)
		}
	}
}
