package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Stage is all that lies behind the pieces. It also shows a refusal, in place of any hint or speech.
type Stage struct {
	Place    Place
	Opponent Who    // Frog, Robot, or PlayerTwo, who brings PlayerOne too
	Name     string // the opponent's, of up to 6 letters
	Mood     Mood   // the opponent's
	Turn     Who    // of two people, the one to light
	Speech   string // up to SpeechRows lines of 30; SpeechCols leave the opponent on show
	Hint     string // likewise; it is shown in place of Speech
}

// The room for speech.
const (
	SpeechRows = 3
	SpeechCols = 20
)

const (
	opponentCol = 22
	playerCols  = 8 // the width of each of two people
	nameRow     = 3
)

// Draw starts a board.
func (s Stage) Draw(c *ui.Canvas) {
	Blank(c, TableRow)
	k, text := speechColors, s.Speech
	switch {
	case c.Refusal != "":
		k, text = refusalColors, c.Refusal
	case s.Hint != "":
		k, text = hintColors, s.Hint
	}
	if s.Opponent == PlayerTwo {
		s.drawPlayers(c)
	} else {
		places[s.Place].view().paint(c, 0, 0)
		s.Opponent.face(c, 0, opponentCol, s.Mood, false)
	}
	var hidden image.Rectangle
	if text != "" {
		hidden = s.drawSpeech(c, k, text)
	}
	if s.Opponent == PlayerTwo {
		s.namePlate(c, PlayerOne, 0, "Player 1", hidden)
		s.namePlate(c, PlayerTwo, screen.Cols-playerCols, "Player 2", hidden)
	}
	if s.Name != "" && ui.CountLines(text, SpeechCols) < 2 {
		label(c, nameRow, opponentCol-1-len(s.Name), Quiet, s.Name)
	}
}

// drawPlayers seats two people on either side. Whoever must wait is dim.
func (s Stage) drawPlayers(c *ui.Canvas) {
	places[s.Place].narrowView().paint(c, 0, playerCols)
	opposite := [...]Mood{Pleased: Dismayed, Dismayed: Pleased}
	PlayerOne.face(c, 0, 0, opposite[s.Mood], s.Turn == PlayerTwo)
	PlayerTwo.face(c, 0, screen.Cols-playerCols, s.Mood, s.Turn == PlayerOne)
}

// namePlate writes a name under a face that is not hidden, in the first row of the table.
func (s Stage) namePlate(c *ui.Canvas, who Who, col int, name string, hidden image.Rectangle) {
	k := ui.Colors{Ink: screen.White, Paper: screen.Blue, Dim: true}
	if s.Turn == who {
		k = onYellow
	}
	if !image.Pt(col, 0).In(hidden) {
		c.Text(TableRow, col, k, name)
	}
}
