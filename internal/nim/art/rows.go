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
	Table   image.Rectangle // two rows or more for each; the gems are as large as it allows
	Rows    []Row
	Bundles bool       // splits each row into bundles of 8, 4, 2 and 1
	Marks   WorthMarks // in place of Bundles, for a take set
	Worths  []int      // of each length from 0 to the longest, if there are Marks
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

const (
	letterCols = 3
	gemCols    = 3
)

// gemKind is one size of gem.
type gemKind struct{ plain, lit picture }

var (
	largeGems = gemKind{named("large-gem"), named("large-gem-lit")}
	gems      = gemKind{named("gem"), named("gem-lit")}
	smallGems = gemKind{named("small-gem"), named("small-gem-lit")}

	bundle, loneBundle = named("bundle"), named("bundle-lone")
	paired, unpaired   = named("paired"), named("unpaired")
)

// small reports whether the marks leave room only for the smallest gems.
func (r Rows) small() bool {
	return r.Bundles || letterCols+gemCols*r.longest()+r.worthCols() > screen.Cols-2
}

// pitch returns the columns that a gem takes.
func (r Rows) pitch() int { return gemCols - bit(r.small()) }

func (r Rows) longest() int {
	return slices.MaxFunc(r.Rows, func(a, b Row) int { return a.Size - b.Size }).Size
}

// gemArea returns the table, less the row of any scale.
func (r Rows) gemArea() image.Rectangle {
	area := r.Table
	area.Min.Y += bit(r.hasScale())
	return area
}

func (r Rows) kind() gemKind {
	switch {
	case r.small():
		return smallGems
	case len(r.Rows)*largeGems.plain().Rows <= r.gemArea().Dy():
		return largeGems
	default:
		return gems
	}
}

// bundleSlot is where each row has its bundle of one size, in columns from its letter.
type bundleSlot struct{ size, col int }

// slots puts bundles of one size under each other, so that partners line up. No
// row holds 8 together with 4 or 2, and short rows need no room for either.
func (r Rows) slots() [4]bundleSlot {
	if slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Size >= 4 }) {
		return [...]bundleSlot{{8, 5}, {4, 5}, {2, 17}, {1, 25}}
	}
	return [...]bundleSlot{{size: 8}, {size: 4}, {2, 5}, {1, 13}}
}

// Cols returns the width of the longest row, with its letter and its marks.
func (r Rows) Cols() int {
	if r.Bundles {
		return r.slots()[3].col + 4
	}
	return letterCols + r.pitch()*r.longest() + r.worthCols()
}

// LetterArea returns the cells of the control that chooses a row.
func (r Rows) LetterArea(row int) image.Rectangle {
	area, rows := r.gemArea(), r.kind().plain().Rows
	pitch := min(rows+1, area.Dy()/len(r.Rows))
	top := area.Max.Y - len(r.Rows)*pitch
	if top == area.Min.Y { // any blank row is better above the gems than below
		top += pitch - rows
	}
	return ui.Cells(top+row*pitch, r.Table.Min.X+(r.Table.Dx()-r.Cols())/2, letterCols, rows)
}

// Area returns the cells of gem i in a row. With Bundles, it must be on show.
func (r Rows) Area(row, i int) image.Rectangle {
	letter := r.LetterArea(row)
	if !r.Bundles {
		return ui.Cells(letter.Min.Y, letter.Max.X+r.pitch()*i, r.pitch(), letter.Dy())
	}
	for _, b := range r.slots() {
		size := r.Rows[row].Left & b.size
		if i < size {
			return ui.Cells(letter.Min.Y, letter.Min.X+b.col+2*i, 2, letter.Dy())
		}
		i -= size
	}
	return image.Rectangle{}
}

// Draw draws the gems in their box.
func (r Rows) Draw(c *ui.Canvas) {
	Palace.boxSides(c, r.Table.Max.Y)
	if r.hasScale() {
		r.drawScale(c)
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
		if r.Marks >= RowWorths {
			r.drawWorth(c, n)
		}
		for i := row.Left; i < row.Size; i++ {
			takerOf(row.TakenBy, i).tookFrom(c, r.Area(n, i))
		}
		row.Hand.reach(c, r.Area(n, row.Left-1))
	}
}

// goes reports whether gem i of a row is among those that a take removes. They are
// the last ones, except that a bundle which the row would still have keeps its gems.
func (r Rows) goes(row, i, take int) bool {
	before := r.Rows[row].Left
	after := before - take
	if !r.Bundles {
		return i >= after
	}
	regrouped := after &^ before // so many gems of the broken bundles stay
	for _, b := range r.slots() {
		size := before & b.size
		if i < size {
			return after&size == 0 && i >= regrouped
		}
		i -= size
		regrouped -= size &^ after
	}
	return false
}

func (r Rows) drawGem(c *ui.Canvas, n, i int, ink screen.Color) {
	row, area := r.Rows[n], r.Area(n, i)
	switch {
	case r.goes(n, i, row.Chosen):
		r.kind().lit().stampIn(c, area, Heading)
	case r.small() && r.goes(n, i, row.Pointed):
		smallGems.lit().stampIn(c, area, Plain)
	case r.goes(n, i, row.Pointed):
		r.kind().plain().stampIn(c, area, Plain)
		spark().stamp(c, area.Max.Mul(8).Sub(image.Pt(8, 8)), Plain)
	default:
		r.kind().plain().stampIn(c, area, ui.On(ink))
	}
}

// drawBundles rings each bundle of a row, with its size before it. One with a
// partner has a tick after it, and one without has a broken ring and a cross.
func (r Rows) drawBundles(c *ui.Canvas, row int) {
	gem := 0
	for _, b := range r.slots() {
		if r.Rows[row].Left&b.size == 0 {
			continue
		}
		area := r.Area(row, gem).Union(r.Area(row, gem+b.size-1))
		before, after := middle(area).Sub(image.Pt(8*b.size+6, 0)), middle(area).Add(image.Pt(8*b.size+2, -4))
		ring, mark, k := bundle, paired, Note
		if r.Rows[row].Lone&b.size != 0 {
			ring, mark, k = loneBundle, unpaired, Plain
		}
		stampText(c, before, k, strconv.Itoa(b.size))
		ring().stretch(c.Shape, area, k)
		mark().stamp(c, after, k)
		for range b.size {
			r.drawGem(c, row, gem, k.Ink)
			gem++
		}
	}
}
