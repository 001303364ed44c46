package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Draw implements ui.Scene.
func (l *levelChoice) Draw(c *ui.Canvas) {
	const top = 12
	game := l.options.Game
	art.Lobby{Place: placeOf(game), Lit: l.litOpponent(), Rows: l.example().Sizes.List()}.Draw(c)
	if game == match.Rows {
		c.Text(top, art.MarginCol, art.Plain, "Rows")
	} else {
		c.Centre(top, art.Plain, l.rules())
	}
	c.Centre(art.KeyRow-1, art.Heading, "Choose your opponent")
}

// litOpponent returns the opponent whose level is pointed at, or else has the focus.
func (l *levelChoice) litOpponent() art.Who {
	for _, level := range l.options.Game.Levels() {
		if l.app.Current().Label == level.Title() {
			return who(level, match.Opponent)
		}
	}
	return art.Nobody
}
