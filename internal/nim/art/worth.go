package art

import (
	"image"
	"math/bits"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// WorthMarks says how much of their worths some Rows show. Each shows more than the last.
type WorthMarks int

// The amounts.
const (
	NoWorths     WorthMarks = iota
	WorthScale              // over the gems, the worth of a row that ends at each
	RowWorths               // after each row, its worth
	WorthBundles            // and that worth as bundles
)

const (
	worthWord   = "worth"
	changeCols  = 3 // for "2>0"
	bundleCols  = 2
	mostBundles = 3 // a bundle of 8 takes the place of a 4, as no row is worth both
)

var (
	becomes, pipRing, lonePipRing = named("becomes"), named("pip-ring"), named("pip-ring-lone")
	pips                          = [...]picture{named("pips-1"), named("pips-2"), named("pips-4"), named("pips-8")}

	scaleColors = ui.On(screen.Green)
)

// hasScale reports whether the scale is wanted, and there is a row for it.
func (r Rows) hasScale() bool { return r.Marks >= WorthScale && r.Table.Dy() > 2*len(r.Rows) }

func (r Rows) bundleSlots() int { return min(bits.Len(uint(slices.Max(r.Worths))), mostBundles) }

// worthCols returns the width of what follows the longest row.
func (r Rows) worthCols() int {
	const spare = screen.Cols - 2 - letterCols
	switch {
	case r.Marks >= RowWorths:
		return min(1+changeCols+bundleCols*max(2, r.bundleSlots()), spare-(gemCols-1)*r.longest())
	case r.Marks == WorthScale && gemCols*r.longest()+1+len(worthWord) <= spare:
		return 1 + len(worthWord)
	default:
		return 0
	}
}

// drawScale writes a worth over each gem, and an empty row's over the letters. The
// one that a chosen move would leave is lit.
func (r Rows) drawScale(c *ui.Canvas) {
	letter := r.LetterArea(0)
	y := 8*letter.Min.Y - 3 - 3*bit(letter.Min.Y > r.gemArea().Min.Y)
	for length, worth := range r.Worths {
		x, k := middle(letter).X, scaleColors
		if length > 0 {
			x = middle(r.Area(0, length-1)).X
		}
		if slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Chosen > 0 && row.Left-row.Chosen == length }) {
			k = Heading
		}
		stampText(c, image.Pt(x, y), k, strconv.Itoa(worth))
	}
	if cols := r.worthCols(); cols > 0 {
		stampText(c, image.Pt(8*(letter.Min.X+r.Cols())-4*(cols-1), y), scaleColors, worthWord)
	}
}

// drawWorth says what a row is worth, and what it would be without its chosen gems.
// Its bundles are those of the latter, each under those of its size.
func (r Rows) drawWorth(c *ui.Canvas, n int) {
	row, letter := r.Rows[n], r.LetterArea(n)
	worth, end, y := r.Worths[row.Left-row.Chosen], letter.Min.X+r.Cols(), middle(letter).Y
	x, k := 8*(end-bundleCols*max(2, r.bundleSlots()))-5, Plain
	if row.Chosen > 0 {
		k = Heading
		stampText(c, image.Pt(x-15, y), Plain, strconv.Itoa(r.Worths[row.Left]))
		becomes().stamp(c, image.Pt(x-11, y-4), k)
	}
	stampText(c, image.Pt(x, y), k, strconv.Itoa(worth))
	for power, dots := range pips {
		if r.Marks < WorthBundles || worth>>power&1 == 0 {
			continue
		}
		area := ui.Cells(letter.Min.Y, end-bundleCols*min(power+1, mostBundles), bundleCols, letter.Dy())
		ring, k := pipRing, Note
		if row.Lone>>power&1 == 1 {
			ring, k = lonePipRing, Plain
		}
		ring().stampIn(c, area, k)
		dots().stampIn(c, area, k)
	}
}

// WorkingRows is the height of a Working.
const WorkingRows = 7

// Working is one row of gems under its scale of worths, with an arrow for each move from one length.
type Working struct {
	Worths  []int // of each length from 0, as far as is known
	Longest int
	Length  int   // whose worth is being found
	Takes   []int // that can be taken from it
}

// Draw draws it in a box, from a row down.
func (w Working) Draw(c *ui.Canvas, top int) {
	Palace.boxSides(c, top+WorkingRows)
	left := (screen.Cols - gemCols*(w.Longest+1)) / 2
	column := func(length, row, rows int) image.Rectangle {
		return ui.Cells(top+row, left+gemCols*length, gemCols, rows)
	}
	for length := range w.Longest + 1 {
		slot, gem := column(length, 0, 2), column(length, 2, 2)
		switch {
		case length == w.Length:
			w.drawWorth(c, slot, length, litLook)
		case slices.Contains(w.Takes, w.Length-length):
			w.drawWorth(c, slot, length, pointedLook)
		case length < len(w.Worths):
			stampText(c, middle(slot), scaleColors, strconv.Itoa(w.Worths[length]))
		}
		switch {
		case length == 0:
		case length <= w.Length:
			gems.plain().stampIn(c, gem, Note)
		default:
			spentStone().stampIn(c, gem, dim(screen.Cyan))
		}
	}
	from := middle(column(w.Length, 4, 1))
	for _, take := range w.Takes {
		to := column(w.Length-take, 4, 1)
		nowArrow().stampIn(c, to, Heading)
		c.Line(Heading.Ink, from.Sub(image.Pt(0, 3)), from.Add(image.Pt(0, 3)), middle(to).Add(image.Pt(-2, 3)))
		stampText(c, middle(to).Add(image.Pt(-4, 11)), Plain, "-"+strconv.Itoa(take))
	}
}

// drawWorth draws the worth of a length in a ring, or a question mark if it is not known.
func (w Working) drawWorth(c *ui.Canvas, slot image.Rectangle, length int, look look) {
	text := "?"
	if length < len(w.Worths) {
		text = strconv.Itoa(w.Worths[length])
	}
	look.key().stretch(c.Shape, slot, look.edge)
	stampText(c, middle(slot), look.edge, text)
}
