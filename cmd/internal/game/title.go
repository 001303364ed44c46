package game

import (
	"slices"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// title is the first scene, and lies under all the others.
type title struct {
	g      *Game
	custom *custom // kept, so that its settings last from game to game
}

func (t *title) canContinue() bool { return t.g.saved.Game != nil && !t.g.saved.Game.Now().Over() }

func (t *title) controls() []control {
	g := t.g
	opens := func(s scene) func() { return func() { g.open(s) } }
	controls := slices.Concat(
		inRow(12,
			control{label: "Sticks", key: '1', face: screen.Green, tip: "The 1985 game: 10 to 30 sticks",
				press: func() { g.choose(engine.Sticks) }},
			control{label: "Stones", key: '2', face: screen.Green, tip: "The classroom game, with a die",
				press: func() { g.choose(engine.Stones) }}),
		inRow(15,
			control{label: "How to win", key: '3', tip: "Learn to beat the Expert.", press: opens(newLesson(g))},
			control{label: "Custom game", key: '4', tip: "Your own rules, or 2 players.", press: opens(t.custom)}),
		inRow(bottomRow,
			control{label: "Help", key: '5', tip: "The rules and the keys.", press: opens(&help{g: g})},
			control{label: "Scores", key: '6', tip: "Wins, losses and streaks.", press: opens(&scores{g})},
			control{label: "Menu", key: 'm', tip: "Sound, fullscreen and more.", press: opens(&menu{g: g})}))
	if !t.canContinue() {
		return controls
	}
	saved := g.saved.Game
	return slices.Concat(inRow(9, control{
		label: "Continue", key: 'c', face: screen.Green, press: g.resume,
		tip: saved.Level.String() + ", " + saved.Count(saved.Now().Left()) + " left.",
	}), controls)
}

func (t *title) draw(c *canvas) {
	c.clear(borderColor)
	c.masthead(1)
	if !t.canContinue() {
		c.text(10, 1, plain, "Whoever takes the last, loses.")
	}
	col, key := 1, lowerNote
	key.ink = screen.Yellow
	for _, word := range [...]string{"S sound ", "F fullscreen ", "P picture"} {
		col = c.text(lowerRow+1, c.text(lowerRow+1, col, key, word[:1]), lowerNote, word[1:])
	}
}

func (t *title) describe() string { return "Nim: Sticks and Stones. Title screen." }
