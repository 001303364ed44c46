package art

import (
	"image"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Pile is one pile of up to 30 sticks or stones. Pieces leave from the end.
type Pile struct {
	Place   Place           // Forest for sticks, or Circle for stones
	Table   image.Rectangle // six rows or more, or five without groups; the pieces are as large as it allows
	Size    int             // at the start of the game
	Left    int             // on show
	Chosen  int             // of those, counted from the end
	Pointed int             // likewise, under the pointer
	TakenBy []Who           // for each piece that has gone, by its index
	Hand    Who             // reaches for the piece at the end
	Groups  Groups          // the zero value shows none
}

// Groups parts a pile, from its start, into the last piece and whole groups.
type Groups struct {
	Last  int // 1 if the last piece is set aside
	Count int
	Size  int
}

// group returns the pieces of the group that holds piece i, and whether it is
// an odd one, counting back from the spare pieces. A spare piece has no group.
func (g Groups) group(i int) (first, size int, odd bool) {
	switch {
	case i < g.Last:
		return 0, g.Last, g.Count%2 == 0
	case i < g.Last+g.Count*g.Size:
		n := (i - g.Last) / g.Size
		return g.Last + n*g.Size, g.Size, (g.Count-n)%2 == 1
	default:
		return i, 0, false
	}
}

// Area returns the cells of piece i, which must be on show.
func (p Pile) Area(i int) image.Rectangle {
	if p.Place == Forest {
		return p.stickArea(i)
	}
	return p.arrangeStones().areas[i]
}

// Draw draws the pile in its box.
func (p Pile) Draw(c *ui.Canvas) {
	p.Place.boxSides(c, p.Table.Max.Y)
	if !p.grouped() {
		p.Place.ground(c, p.Table.Max.Y)
	}
	if p.Place == Forest {
		p.drawSticks(c)
	} else {
		p.drawStones(c)
	}
}

func (p Pile) grouped() bool        { return p.Groups != Groups{} }
func (p Pile) isChosen(i int) bool  { return i >= p.Left-p.Chosen }
func (p Pile) isPointed(i int) bool { return i >= p.Left-p.Pointed }

var bracket, lastMark, spark = named("bracket"), named("last"), named("spark")

// drawBracket marks off some cells of a row as a group, and gives its size if there is room.
func drawBracket(c *ui.Canvas, area image.Rectangle, size int) {
	if size == 1 {
		lastMark().stampIn(c, area, Note)
		return
	}
	bracket().stretch(c.Shape, area, Note)
	text := strconv.Itoa(size)
	if cols := len(text) + (area.Dx()-len(text))%2; area.Dx() >= cols+2 {
		gap := ui.Cells(area.Min.Y, area.Min.X+(area.Dx()-cols)/2, cols, 1)
		c.Fill(gap, Note)
		stampText(c, middle(gap), Note, text)
	}
}
