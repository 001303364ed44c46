package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Who is someone who takes pieces.
type Who int

// The cast.
const (
	Nobody Who = iota
	You
	Frog  // plays the levels that guess
	Robot // plays the perfect levels
	PlayerOne
	PlayerTwo
)

// Mood is what a face shows.
type Mood int

// The moods.
const (
	Waiting Mood = iota
	Thinking
	Reaching
	Pleased
	Dismayed
)

// faces has a picture for each mood.
type faces [Dismayed + 1]picture

func opponentFaces(name string) faces {
	return faces{
		Waiting: named(name + "-waiting"), Thinking: named(name + "-thinking"), Reaching: named(name + "-reaching"),
		Pleased: named(name + "-pleased"), Dismayed: named(name + "-dismayed"),
	}
}

func playerFaces(name string) faces {
	waiting := named(name + "-waiting")
	return faces{
		Waiting: waiting, Thinking: waiting, Reaching: waiting,
		Pleased: named(name + "-pleased"), Dismayed: named(name + "-dismayed"),
	}
}

var cast = [...]struct {
	ink        screen.Color // a light one, which shows in grey too
	hand, mark picture
	faces      faces
}{
	Nobody:    {ink: screen.White},
	You:       {screen.Yellow, named("you-hand"), named("mark-you"), faces{}},
	Frog:      {screen.Green, named("frog-hand"), named("mark-frog"), opponentFaces("frog")},
	Robot:     {screen.Cyan, named("robot-hand"), named("mark-robot"), opponentFaces("robot")},
	PlayerOne: {screen.Cyan, named("one-hand"), named("mark-cat"), playerFaces("one")},
	PlayerTwo: {screen.Yellow, named("two-hand"), named("mark-owl"), playerFaces("two")},
}

// Ink returns the colour of what someone does.
func (w Who) Ink() screen.Color { return cast[w].ink }

// reach draws someone's arm, from the right of the screen to the piece in an area.
func (w Who) reach(c *ui.Canvas, piece image.Rectangle) {
	if w == Nobody {
		return
	}
	hand, cols := cast[w].hand(), screen.Cols-1-piece.Max.X
	c.Fill(ui.Cells(piece.Min.Y, piece.Max.X, cols, piece.Dy()), Plain)
	hand.extend(c, ui.Cells(piece.Min.Y+(piece.Dy()-hand.Rows)/2, piece.Max.X, cols+1, hand.Rows))
}

// face draws someone with their top left corner at a cell.
func (w Who) face(c *ui.Canvas, row, col int, mood Mood, dimmed bool) {
	face := cast[w].faces[mood]()
	for i := range face.Cells {
		face.cell(c, row+i/face.Cols, col+i%face.Cols, i, dimmed)
	}
}

var spentStone = named("spent-stone")

// tookFrom marks where someone took a stone or a gem.
func (w Who) tookFrom(c *ui.Canvas, area image.Rectangle) {
	if w != Nobody {
		c.Fill(area, Quiet)
		spentStone().stampIn(c, area, dim(w.Ink()))
		cast[w].mark().stampIn(c, area, dim(w.Ink()))
	}
}

// takerOf returns who took a piece, if the list says.
func takerOf(takenBy []Who, piece int) Who {
	if piece < len(takenBy) {
		return takenBy[piece]
	}
	return Nobody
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
