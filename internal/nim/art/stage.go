package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Stage is all that lies behind the pieces.
type Stage struct {
	Place    Place
	Opponent Who    // Frog, Robot, or PlayerTwo, who brings PlayerOne too
	Name     string // the opponent's, of up to 6 letters
	Mood     Mood   // the opponent's
	Turn     Who    // of two people, the one to light
	Speech   string // up to SpeechRows lines of SpeechCols
	Hint     string // up to SpeechRows lines of 30; it is shown in place of Speech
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
	Blank(c)
	c.Border(s.Place.Border())
	if s.Opponent == PlayerTwo {
		s.drawPlayers(c)
	} else {
		places[s.Place].view().paint(c, 0, 0)
		s.Opponent.face(c, 0, opponentCol, s.Mood, false)
	}
	switch {
	case s.Hint != "":
		s.card(c, hintColors, s.Hint)
	case s.Speech != "":
		area := s.card(c, speechColors, s.Speech)
		c.Sprite(area.Min.Y+1, area.Max.X-1, edgeOf(speechColors), bubbleTail().Sprite)
	}
	if s.Name != "" && ui.CountLines(s.Speech+s.Hint, SpeechCols) < 2 {
		label(c, nameRow, opponentCol-1-len(s.Name), Quiet, s.Name)
	}
}

// label prints over art.
func label(c *ui.Canvas, row, col int, k ui.Colors, text string) {
	c.Fill(ui.Cells(row, col, len(text), 1), k)
	c.Text(row, col, k, text)
}

// drawPlayers seats two people on either side. Whoever must wait is dim.
func (s Stage) drawPlayers(c *ui.Canvas) {
	view := places[s.Place].narrowView()
	view.paint(c, 0, playerCols)
	opposite := [...]Mood{Pleased: Dismayed, Dismayed: Pleased}
	PlayerOne.face(c, 0, 0, opposite[s.Mood], s.Turn == PlayerTwo)
	PlayerTwo.face(c, 0, screen.Cols-playerCols, s.Mood, s.Turn == PlayerOne)
}
