package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Lobby is a game's place before play, with the two opponents to choose between.
type Lobby struct {
	Place   Place
	Keen    Who   // the opponent that is about to be chosen; the other is dim
	Rows    []int // the sizes of the rows to show in the Palace
	Heading string
}

var tinyGem = named("tiny-gem")

// Draw starts the scene. It leaves rows 12 to 18 free, inside a frame.
func (l Lobby) Draw(c *ui.Canvas) {
	const floor = TableRow + 5
	Blank(c)
	places[l.Place].wideView().paint(c, 0, 0)
	faceOff(c, floor, l.Keen)
	switch l.Place {
	case Forest:
		drawMatches(c, floor, matchRows)
	case Circle:
		drawCairn(c, floor)
	case Palace:
		drawTinyRows(c, floor, l.Rows)
	}
	l.Place.boxFront(c, floor)
	frame(c, floor+1, frameEnd, places[l.Place].frame)
	legend(c, floor+1, (screen.Cols-len(l.Heading))/2, Heading, l.Heading)
}

// faceOff stands the two opponents on a row, with ten columns between them.
func faceOff(c *ui.Canvas, floor int, keen Who) {
	for i, who := range [...]Who{Frog, Robot} {
		who.face(c, floor-TableRow, i*opponentCol, Waiting, keen != Nobody && keen != who)
	}
}

const betweenCol = 11 // the first of the columns between the two opponents

const matchRows = 4 // of those between the opponents, with their flames

func drawMatches(c *ui.Canvas, floor, rows int) {
	const count, lit = 10, 3
	for i := range count {
		matches[0][bit(i >= count-lit)]().extend(c, ui.Cells(floor-rows, betweenCol+i, 1, rows))
	}
}

func drawCairn(c *ui.Canvas, floor int) {
	for i, at := range [...]image.Point{{4, 16}, {28, 16}, {52, 16}, {16, 31}, {40, 31}} {
		cobbles[i%len(cobbles)]().stamp(c, image.Pt(8*betweenCol+at.X, 8*floor-at.Y), Plain)
	}
}

func drawTinyRows(c *ui.Canvas, floor int, sizes []int) {
	for row, size := range sizes {
		for i := range size {
			at := image.Pt(screen.Width/2-9*size/2+9*i, 8*floor-8*(len(sizes)-row)-2)
			tinyGem().stamp(c, at, Note)
		}
	}
}

// Emblem draws one of a place's pieces, in two rows of three cells.
func (p Place) Emblem(c *ui.Canvas, row, col int) {
	switch p {
	case Forest:
		for i := range 3 {
			matches[0][0]().paint(c, row-1, col+i) // its first row is kept for a flame
		}
	case Circle:
		c.Sprite(row, col, Plain, cobbles[0]().Sprite)
	case Palace:
		c.Sprite(row, col, Note, largeGems[0]().Sprite)
	}
}

// Teacher draws the owl at the right of a table whose first row is top, clear of
// pieces that end before TeacherCol.
func Teacher(c *ui.Canvas, top int, mood Mood) { PlayerTwo.face(c, top+1, TeacherCol, mood, false) }

// TeacherCol is the first column of the Teacher.
const TeacherCol = screen.Cols - 1 - playerCols

// Prize shows the cup between the two opponents, standing on a row of a page.
func Prize(c *ui.Canvas, floor int) {
	cup, frog, robot := cup(), cast[Frog].faces[Pleased](), cast[Robot].faces[Waiting]()
	frog.paint(c, floor-frog.Rows, 2)
	cup.paint(c, floor-cup.Rows, (screen.Cols-cup.Cols)/2)
	robot.paint(c, floor-robot.Rows, screen.Cols-2-robot.Cols)
	c.Line(screen.Yellow, image.Pt(12, 8*floor), image.Pt(screen.Width-13, 8*floor))
}
