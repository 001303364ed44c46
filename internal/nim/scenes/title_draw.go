package scenes

import (
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Draw implements ui.Scene.
func (t *title) Draw(c *ui.Canvas) { art.Title(c, len(t.app.saved.Unfinished()) > 0) }

// Draw implements ui.Scene.
func (l *levelChoice) Draw(c *ui.Canvas) {
	game := l.options.Game
	lobby := art.Lobby{Place: placeOf(game), Keen: l.keen(), Heading: "Choose your opponent"}
	if game != match.Rows {
		lobby.Draw(c)
		c.Paragraph(ui.Cells(takeRow-2, 1, innerCols, 2), art.Plain, l.rules())
		art.Footer(c, "GAME OF "+strings.ToUpper(game.Title()))
		return
	}
	options := l.options
	options.Piles = l.piles()
	start, _ := options.Terms().Deal(0) // random rows are only an example
	lobby.Rows, lobby.Heading = start.Sizes.List(), "Choose rows and opponent"
	lobby.Draw(c)
	art.Footer(c, rulesLine(start))
}

// keen returns the opponent whose level is pointed at, or else has the focus.
func (l *levelChoice) keen() art.Who {
	area := l.app.FocusArea()
	if pointed := l.app.Pointed(); pointed != nil {
		area = pointed.Area
	}
	buttons := l.Controls()
	for i, level := range l.options.Game.Levels() {
		if area.Empty() || buttons[i].Area == area {
			return who(level, match.Opponent)
		}
	}
	return art.Nobody
}
