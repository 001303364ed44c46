package art

import (
	"image"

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

var (
	bubble, bubbleTail = named("bubble"), named("bubble-tail")

	speechColors = ui.Colors{Paper: screen.White, Dim: true}
	hintColors   = ui.Colors{Ink: screen.White, Paper: screen.Blue}
)

// begin starts a screen inside the place's border, which no text may touch.
func (p Place) begin(c *ui.Canvas) {
	c.Clear(p.Border())
	c.TipRow, c.RefusalRow = footerRow+1, footerRow
}

// Draw starts a board.
func (s Stage) Draw(c *ui.Canvas) {
	s.Place.begin(c)
	if s.Opponent == PlayerTwo {
		s.drawPlayers(c)
	} else {
		places[s.Place].view().paint(c, 0, 0)
		cast[s.Opponent].faces[s.Mood]().paint(c, 0, opponentCol)
		if s.Name != "" && ui.CountLines(s.Speech+s.Hint, SpeechCols) < SpeechRows {
			label(c, TableRow-1, opponentCol-1-len(s.Name), dim(screen.White), s.Name)
		}
	}
	switch {
	case s.Hint != "":
		s.card(c, hintColors, s.Hint)
	case s.Speech != "":
		area := s.card(c, speechColors, s.Speech)
		c.Sprite(area.Min.Y+1, area.Max.X-1, edgeOf(speechColors), bubbleTail().Sprite)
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
func (s Stage) card(c *ui.Canvas, k ui.Colors, text string) image.Rectangle {
	const sliver = 4 // fewer columns of scenery are not worth showing
	cols, rows, end := screen.Cols-2, SpeechRows, screen.Cols
	if lines := ui.CountLines(text, SpeechCols); lines <= SpeechRows {
		cols, rows = narrowest(text, SpeechCols), lines
		end -= cast[s.Opponent].faces[Waiting]().Cols
	}
	area := image.Rect(end-cols-2, 0, end, rows+2)
	if area.Min.X < sliver {
		area.Min.X = 0
	}
	drawBubble(c, area, k)
	c.Paragraph(ui.Cells(1, area.Min.X+(area.Dx()-cols)/2, cols, rows), k, text)
	return area
}

// drawBubble covers an area with a bubble, and leaves all but its edge ready for text.
func drawBubble(c *ui.Canvas, area image.Rectangle, k ui.Colors) {
	c.Cover(area, k)
	bubble().stretch(c, area, edgeOf(k))
	c.Fill(area.Inset(1), k)
}

// edgeOf returns the colours that draw the edge of a shape filled with k's PAPER.
func edgeOf(k ui.Colors) ui.Colors { return ui.Colors{Ink: k.Paper, Dim: k.Dim} }
