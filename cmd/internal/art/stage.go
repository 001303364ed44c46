package art

import (
	"image"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/ui"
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

const opponentCol = 22

var bubble, bubbleTail = named("bubble"), named("bubble-tail")

// Draw starts a board.
func (s Stage) Draw(c *ui.Canvas) {
	c.Clear(s.Place.Border())
	if s.Opponent == PlayerTwo {
		s.drawPlayers(c)
	} else {
		places[s.Place].view().paint(c, 0, 0)
		cast[s.Opponent].faces[s.Mood]().paint(c, 0, opponentCol)
		if s.Name != "" {
			label(c, TableRow-1, opponentCol-1-len(s.Name), dim(screen.White), s.Name)
		}
	}
	switch {
	case s.Hint != "":
		card(c, screen.Yellow, s.Hint)
	case s.Speech != "":
		k := dim(screen.White)
		area := card(c, k.Ink, s.Speech)
		c.Sprite(area.Min.Y+1, area.Max.X-1, k, bubbleTail().Sprite)
	}
}

// label prints over the scenery.
func label(c *ui.Canvas, row, col int, k ui.Colors, text string) {
	c.Fill(ui.Cells(row, col, len(text), 1), k)
	c.Text(row, col, k, text)
}

// drawPlayers seats two people on either side. Whoever must wait is dim.
func (s Stage) drawPlayers(c *ui.Canvas) {
	view := places[s.Place].narrowView()
	view.paint(c, 0, (screen.Cols-view.Cols)/2)
	for _, who := range [...]Who{PlayerOne, PlayerTwo} {
		mood := s.Mood
		if who == PlayerOne && mood == Pleased {
			mood = Dismayed
		} else if who == PlayerOne && mood == Dismayed {
			mood = Pleased
		}
		face := cast[who].faces[mood]()
		left := bit(who == PlayerTwo) * (screen.Cols - face.Cols)
		for i := range face.Cells {
			face.cell(c, i/face.Cols, left+i%face.Cols, i, s.Turn != Nobody && s.Turn != who)
		}
	}
}

// card shows text over the scenery, in the smallest bubble that holds it, and
// returns the bubble's cells. Only a long hint needs to hide the opponent.
func card(c *ui.Canvas, paper screen.Color, text string) image.Rectangle {
	cols := SpeechCols
	if ui.CountLines(text, cols) > SpeechRows {
		cols = screen.Cols - 2
	}
	end, rows := cols+2, ui.CountLines(text, cols)
	if cols > SpeechCols {
		rows = SpeechRows
	}
	for cols > longestWord(text) && cols <= SpeechCols && ui.CountLines(text, cols-1) == rows {
		cols--
	}
	area := ui.Cells(bit(rows == 1), end-cols-2, cols+2, rows+2)
	c.Cover(area, ui.Colors{})
	bubble().stretch(c, area, dim(paper))
	k := ui.Colors{Paper: paper, Dim: true}
	c.Fill(area.Inset(1), k)
	c.Paragraph(area.Inset(1), k, text)
	return area
}

func longestWord(text string) (n int) {
	for word := range strings.FieldsSeq(text) {
		n = max(n, len(word))
	}
	return n
}
