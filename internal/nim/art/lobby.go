package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Lobby is a game's place before play, with the two opponents to choose between.
type Lobby struct {
	Place Place
	Lit   Who   // the opponent that is about to be chosen; the other is dim
	Rows  []int // the sizes of the rows to show in the Palace
}

var tinyGem = named("tiny-gem")

// Draw starts the scene. It leaves rows 11 to 18 free, inside a frame.
func (l Lobby) Draw(c *ui.Canvas) {
	const floor = TableRow + 5
	Blank(c, TableRow)
	places[l.Place].wideView().paint(c, 0, 0)
	faceOff(c, floor, l.Lit)
	if l.Place == Palace {
		drawTinyRows(c, floor, l.Rows)
	} else {
		l.Place.Sample(c, ui.Cells(floor-matchRows, betweenCol, betweenCols, matchRows))
	}
	l.Place.Panel(c, floor)
	Foot(c, "")
}

// faceOff stands the two opponents on a row.
func faceOff(c *ui.Canvas, floor int, lit Who) {
	for i, who := range [...]Who{Frog, Robot} {
		who.face(c, floor-TableRow, i*opponentCol, Waiting, lit != Nobody && lit != who)
	}
}

// The cells between the two opponents, and the height of a sample of pieces.
const (
	betweenCol  = 11
	betweenCols = 10
	matchRows   = 4
)

func drawTinyRows(c *ui.Canvas, floor int, sizes []int) {
	for row, size := range sizes {
		for i := range size {
			at := image.Pt(screen.Width/2-9*size/2+9*i, 8*floor-8*(len(sizes)-row)-2)
			tinyGem().stamp(c, at, Note)
		}
	}
}
