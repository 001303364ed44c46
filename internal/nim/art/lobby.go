package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Lobby is a game's place before play, with the two opponents to choose between.
type Lobby struct {
	Place Place
	Keen  Who   // the opponent that is about to be chosen; the other is dim
	Rows  []int // the sizes of the rows to show in the Palace
}

var tinyGem = named("tiny-gem")

// Draw starts the scene. It leaves rows 11 to 18 free, inside a frame.
func (l Lobby) Draw(c *ui.Canvas) {
	const floor = TableRow + 5
	Blank(c, TableRow)
	places[l.Place].wideView().paint(c, 0, 0)
	faceOff(c, floor, l.Keen)
	if l.Place == Palace {
		drawTinyRows(c, floor, l.Rows)
	} else {
		l.Place.sample(c, ui.Cells(floor-matchRows, betweenCol, betweenCols, matchRows))
	}
	l.Place.Panel(c, floor)
	Foot(c, "")
}

// faceOff stands the two opponents on a row.
func faceOff(c *ui.Canvas, floor int, keen Who) {
	for i, who := range [...]Who{Frog, Robot} {
		who.face(c, floor-TableRow, i*opponentCol, Waiting, keen != Nobody && keen != who)
	}
}

// The cells between the two opponents, and the height of a sample of pieces.
const (
	betweenCol  = 11
	betweenCols = 10
	matchRows   = 4
)

// sample stands a few of a place's pieces in an area four rows high.
func (p Place) sample(c *ui.Canvas, area image.Rectangle) {
	switch p {
	case Forest:
		drawMatches(c, area)
	case Circle:
		heap(c, area, cobbles.shapes[:], Plain)
	case Palace:
		heap(c, area, []picture{gems.plain}, Note)
	}
}

func drawMatches(c *ui.Canvas, area image.Rectangle) {
	lit := area.Dx() / 3
	for col := area.Min.X; col < area.Max.X; col++ {
		matches[0][bit(col >= area.Max.X-lit)]().extend(c, ui.Cells(area.Min.Y, col, 1, area.Dy()))
	}
}

// heap piles pictures of three cells by two in two lines, the upper one shorter.
func heap(c *ui.Canvas, area image.Rectangle, shapes []picture, k ui.Colors) {
	const width, height = 24, 16
	for line := range 2 {
		count := 8*area.Dx()/width - line
		for i := range count {
			at := image.Pt(middle(area).X-count*width/2+i*width, 8*area.Max.Y-height-line*(height-1))
			shapes[(i+2*line)%len(shapes)]().stamp(c, at, k)
		}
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

// Emblem draws one of a place's pieces, in two or three rows of three cells.
func (p Place) Emblem(c *ui.Canvas, area image.Rectangle) {
	switch p {
	case Forest:
		for col := area.Min.X; col < area.Max.X; col++ {
			matches[0][0]().extend(c, image.Rect(col, area.Min.Y-1, col+1, area.Max.Y)) // its first row is kept for a flame
		}
	case Circle:
		cobbles.shapes[0]().stampIn(c, area, Plain)
	case Palace:
		gems.plain().stampIn(c, area, Note)
	}
}

// Teacher stands the owl on a floor, in the columns from TeacherCol.
func Teacher(c *ui.Canvas, floor int, mood Mood) {
	PlayerTwo.face(c, floor-TableRow, TeacherCol, mood, false)
}

// TeacherCol is the first column of the Teacher.
const TeacherCol = screen.Cols - 1 - playerCols

// Prize shows the cup between the two opponents, standing on a row of a page.
func Prize(c *ui.Canvas, floor int) {
	cup, frog, robot := cup(), cast[Frog].faces[Pleased](), cast[Robot].faces[Waiting]()
	frog.paint(c, floor-frog.Rows, 2)
	cup.paint(c, floor-cup.Rows, (screen.Cols-cup.Cols)/2)
	robot.paint(c, floor-robot.Rows, screen.Cols-2-robot.Cols)
	Forest.boxFront(c, ui.Cells(floor, MarginCol, TextCols, 1))
}
