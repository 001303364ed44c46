package art

import (
	"image"

	"github.com/zxnim/zxnim/cmd/internal/ui"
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
	ink         screen.Color
	far         bool // sits across the table
	hand, token picture
	faces       faces
}{
	Nobody:    {ink: screen.White},
	You:       {screen.Cyan, false, named("you-hand"), named("you-token"), faces{}},
	Frog:      {screen.Green, true, named("frog-hand"), named("frog-token"), opponentFaces("frog")},
	Robot:     {screen.Magenta, true, named("robot-hand"), named("robot-token"), opponentFaces("robot")},
	PlayerOne: {screen.Cyan, false, named("one-hand"), named("one-token"), playerFaces("one")},
	PlayerTwo: {screen.Magenta, true, named("two-hand"), named("two-token"), playerFaces("two")},
}

// Ink returns the colour of what someone does.
func (w Who) Ink() screen.Color { return cast[w].ink }

// reach draws someone's arm, from the right of the screen to a column.
func (w Who) reach(c *ui.Canvas, row, col int) {
	if w != Nobody {
		hand := cast[w].hand()
		hand.extend(c, ui.Cells(row, col, screen.Cols-col, hand.Rows))
	}
}

// token marks the middle of some cells as taken by someone.
func (w Who) token(c *ui.Canvas, area image.Rectangle) {
	if w != Nobody {
		k := ui.Colors{Ink: w.Ink(), Dim: w.Ink() != screen.Magenta} // which is dark enough already
		cast[w].token().stamp(c, middle(area).Sub(image.Pt(4, 4)), k)
	}
}

// takerOf returns who took a piece, if the list says.
func takerOf(takenBy []Who, piece int) Who {
	if piece < len(takenBy) {
		return takenBy[piece]
	}
	return Nobody
}
