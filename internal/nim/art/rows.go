package art

import (
	"image"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Rows is two to four rows of up to 9 gems. A control may cover a row's letter, in [Rows.LetterArea].
type Rows struct {
	Rows    []Row
	Bundles bool // splits each row into bundles of 8, 4, 2 and 1
	Raise   int  // rows above its place on a board
}

// Row is one row of gems, which leave from the end.
type Row struct {
	Size    int   // at the start of the game
	Left    int   // on show
	Chosen  int   // of those, counted from the end
	Pointed int   // likewise, under the pointer
	TakenBy []Who // for each gem that has gone, by its index
	Hand    Who   // reaches for the gem at the end
	Lone    int   // the sum of the sizes of its bundles that have no partner
}

const gemRows = 2

var (
	// The gems are plain, pointed at and chosen.
	largeGems = [...]picture{named("gem"), named("gem-pointed"), named("gem-lit")}
	smallGems = [...]picture{named("small-gem"), named("small-gem-lit"), named("small-gem-lit")}

	bundle, loneBundle, paired = named("bundle"), named("bundle-lone"), named("paired")
)

// bundleSlot is where each row has its bundle of one size.
type bundleSlot struct{ size, col int }

// slots puts bundles of one size under each other, so that partners line up. No
// row holds 8 together with 4 or 2, and short rows need no room for either.
func (r Rows) slots() [4]bundleSlot {
	if slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Size >= 4 }) {
		return [...]bundleSlot{{8, 6}, {4, 6}, {2, 18}, {1, 26}}
	}
	return [...]bundleSlot{{size: 8}, {size: 4}, {2, 10}, {1, 18}}
}

// BundlesEnd returns the column after the last that bundles and their marks can take.
func (r Rows) BundlesEnd() int { return r.slots()[3].col + 4 }

// Bottom returns the first row under the gems and their box.
func (r Rows) Bottom() int { return TableRow - r.Raise + max(tableRows+1, len(r.Rows)*gemRows) }

func (r Rows) top(row int) int {
	if len(r.Rows) == 2 {
		return TableRow - r.Raise + 1 + row*(gemRows+1)
	}
	return TableRow - r.Raise + row*gemRows
}

// LetterArea returns the cells of the control that chooses a row.
func (r Rows) LetterArea(row int) image.Rectangle { return ui.Cells(r.top(row), 1, 3, gemRows) }

// Area returns the cells of gem i in a row. With Bundles, it must be on show.
func (r Rows) Area(row, i int) image.Rectangle {
	if !r.Bundles {
		return ui.Cells(r.top(row), 4+3*i, 3, gemRows)
	}
	for _, b := range r.slots() {
		size := r.Rows[row].Left & b.size
		if i < size {
			return ui.Cells(r.top(row), b.col+2*i, 2, gemRows)
		}
		i -= size
	}
	return image.Rectangle{}
}

// Draw draws the gems. Four rows leave no room for the front of a box.
func (r Rows) Draw(c *ui.Canvas) {
	if len(r.Rows)*gemRows <= tableRows {
		Palace.box(c, TableRow-r.Raise)
	}
	for n, row := range r.Rows {
		stampText(c, middle(r.LetterArea(n)), Plain, "ABCD"[n:n+1])
		if r.Bundles {
			r.drawBundles(c, n)
			continue
		}
		for i := range row.Left {
			r.drawGem(c, n, i, screen.Cyan)
		}
		for i := row.Left; i < row.Size; i++ {
			takerOf(row.TakenBy, i).tookFrom(c, r.Area(n, i))
		}
		row.Hand.reach(c, r.top(n), r.Area(n, row.Left).Min.X)
	}
}

func (r Rows) drawGem(c *ui.Canvas, n, i int, ink screen.Color) {
	row := r.Rows[n]
	gems, state := &largeGems, 0
	if r.Bundles {
		gems = &smallGems
	}
	switch {
	case i >= row.Left-row.Chosen:
		ink, state = screen.Yellow, 2
	case i >= row.Left-row.Pointed:
		ink, state = screen.White, 1
	}
	gems[state]().stampIn(c, r.Area(n, i), ui.On(ink))
}

// drawBundles rings each bundle of a row, with its size before it. One with a
// partner has a tick after it, and one without has a broken ring and a "?".
func (r Rows) drawBundles(c *ui.Canvas, row int) {
	gem := 0
	for _, b := range r.slots() {
		if r.Rows[row].Left&b.size == 0 {
			continue
		}
		area := ui.Cells(r.top(row), b.col, 2*b.size, gemRows)
		before, after := middle(area).Sub(image.Pt(8*b.size+6, 0)), middle(area).Add(image.Pt(8*b.size+6, 0))
		ring, k := bundle, dim(screen.Cyan)
		if r.Rows[row].Lone&b.size != 0 {
			ring, k = loneBundle, ui.On(screen.White)
			stampText(c, after, k, "?")
		} else {
			paired().stamp(c, after.Sub(image.Pt(4, 4)), k)
		}
		stampText(c, before, k, strconv.Itoa(b.size))
		ring().stretch(c, area, k)
		for range b.size {
			r.drawGem(c, row, gem, k.Ink)
			gem++
		}
	}
}

// NumberArea returns the cells of the control that takes n gems.
func NumberArea(n int) image.Rectangle { return ui.Cells(keyRow, 3*n-2, 3, 2) }

// TakeArea returns the cells of the control that makes the chosen move.
func TakeArea() image.Rectangle { return NumberArea(10) }
