package game

import (
	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// levelChoice asks which of a game's two levels to play.
type levelChoice struct {
	g    *Game
	game engine.Variant
}

func levelTip(level match.Level) string {
	switch level {
	case match.Easy:
		return "Takes any number at random."
	case match.Novice:
		return "Guesses until the end is near."
	case match.Human:
		return "Two people share this screen."
	default:
		return "Never makes a mistake."
	}
}

func (l *levelChoice) controls() []control {
	levels, keys := match.Levels(l.game)
	var controls []control
	for i, level := range levels {
		controls = append(controls, control{
			label: level.String(), key: keys[i], face: screen.Green, tip: levelTip(level),
			press: func() { l.g.deal(l.game, level, l.g.options) },
		})
	}
	return append(inRow(takeRow, controls...), l.g.backControl())
}

func (l *levelChoice) draw(c *canvas) {
	c.page(gameTitle(l.game), "")
	size := 13
	if l.game == engine.Stones {
		size = 9
	}
	c.pile(boxRow, pileView{game: l.game, size: size, left: size})
	c.centre(commentaryRow, heading, "Choose your opponent")
	c.menuFooter()
}

func (l *levelChoice) describe() string { return "Choose your opponent." }
