package scenes

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Draw implements ui.Scene.
func (t *title) Draw(c *ui.Canvas) {
	m, host := t.menu(), art.Host{Who: art.Robot}
	art.Title(c)
	if row := m.playRow - 2; row >= 0 { // the longest menu has no room for it
		art.MenuHeading(c, row, "PLAY")
	}
	if len(m.learn) > 0 {
		art.MenuHeading(c, m.learnRow-2, "LEARN")
	}
	for _, item := range slices.Concat(m.play, m.learn) {
		if item.control.Key == t.app.Current().Key {
			host = item.host
		}
	}
	host.Draw(c)
}

// Draw implements ui.Scene.
func (m *menu) Draw(c *ui.Canvas) {
	host, foot := art.Host{Who: art.Frog}, ""
	if m.board != nil {
		played := m.board.match()
		host, foot = art.Host{Who: who(played.Level, match.Opponent), Place: placeOf(played.Game)}, idLine(played)
	}
	host.Place.Menu(c, "MENU", foot)
	host.Draw(c)
}

// idLine gives a game's ID, after a label if one line holds both.
func idLine(m match.Match) string {
	if line := "ID " + m.ID(); len(line) <= innerCols {
		return line
	}
	return m.ID()
}

// Draw implements ui.Scene.
func (l *levelChoice) Draw(c *ui.Canvas) {
	const top = 12
	game := l.options.Game
	art.Lobby{Place: placeOf(game), Keen: l.keen(), Rows: l.example().Sizes.List()}.Draw(c)
	if game == match.Rows {
		c.Text(top, art.MarginCol, art.Plain, "Rows")
	} else {
		c.Centre(top, art.Plain, l.rules())
	}
	c.Centre(art.KeyRow-1, art.Heading, "Choose your opponent")
}

// keen returns the opponent whose level is pointed at, or else has the focus.
func (l *levelChoice) keen() art.Who {
	for _, level := range l.options.Game.Levels() {
		if l.app.Current().Label == level.Title() {
			return who(level, match.Opponent)
		}
	}
	return art.Nobody
}
