package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Draw implements ui.Scene.
func (m *menu) Draw(c *ui.Canvas) {
	presenter, foot := art.Presenter{Who: art.Frog}, ""
	if m.board != nil {
		played := m.board.match()
		presenter, foot = art.Presenter{Who: who(played.Level, match.Opponent), Place: placeOf(played.Game)}, idLine(played)
	}
	presenter.Place.Menu(c, "MENU", foot)
	presenter.Draw(c, art.FootRow)
}

// idLine gives a game's ID, after a label if one line holds both.
func idLine(m match.Match) string {
	if line := "ID " + m.ID(); len(line) <= innerCols {
		return line
	}
	return m.ID()
}
