package scenes

import (
	"fmt"
	"image"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// title is the first scene, and lies under all the others.
type title struct{ app *app }

// Controls implements ui.Scene.
func (t *title) Controls() []ui.Control {
	const left, right = 2, 17
	a := t.app
	plays := func(game match.Game) func() { return func() { a.choose(game) } }
	controls := slices.Concat(
		t.continueControls(),
		alignLeft(inRow(12,
			ui.Control{Label: "Sticks", Key: '1', Tip: t.rule(), Press: plays(match.Sticks)},
			ui.Control{Label: "Stones", Key: '2', Tip: "The game with a die.", Press: plays(match.Stones)}), left, right),
		alignLeft(inRow(15,
			ui.Control{Label: "How to win", Key: '3', Tip: "Learn to beat the Expert.", Press: func() { a.openLesson(save.OnePile) }},
			ui.Control{Label: "Custom game", Key: '4', Tip: "Your rules, or 2 players.", Press: func() { a.openCustom(save.OnePile) }}), left, right),
		alignLeft(inRow(bottomRow,
			ui.Control{Label: "Help", Key: '5', Tip: "The rules and the keys.", Press: a.opener(newHelp(a, nil))},
			ui.Control{Label: "Scores", Key: '6', Tip: "Wins, losses and streaks.", Press: a.opener(newScores(a))},
			ui.Control{Label: "Menu", Key: 'm', Tip: "Sound, fullscreen and more.", Press: a.opener(&menu{app: a})}), left, 12, 26),
		alignLeft(inRow(21,
			ui.Control{Label: "Rows", Key: '7', Tip: "Nim with several piles.", Press: plays(match.Rows)},
			ui.Control{Label: "Play 1985", Name: "1985", Key: '8', Tip: a.keysOr("The BASIC game. ESC returns.", "The BASIC game, as it was."),
				Press: func() { a.runOriginal(a.nextOriginalSeed()) }}), left, right))
	if a.options.Classroom { // one gives the method away, and the other is not kind
		controls = slices.DeleteFunc(controls, func(c ui.Control) bool { return c.Key == '3' || c.Key == '8' })
		for i := range controls {
			if c := &controls[i]; c.Key == '4' || c.Key == '7' { // each now has its row to itself
				c.Area, c.Face = ui.Cells(c.Area.Min.Y, 1, innerCols, buttonRows), c.Face.Sub(image.Pt(c.Face.Min.X-left, 0))
			}
		}
	}
	return controls
}

// continueControls offers the latest unfinished game, and a way to any others.
func (t *title) continueControls() []ui.Control {
	a, games := t.app, t.app.saved.Unfinished()
	if len(games) == 0 {
		return nil
	}
	m := games[0].Match
	controls := []ui.Control{{
		Label: "Continue", Key: 'c', Primary: true, Tip: m.Level.Title() + ", " + m.Game.Count(m.Now().Left()) + " left.",
		Press: func() { a.resume(games[0]) },
	}}
	if len(games) > 1 {
		controls = append(controls, ui.Control{
			Label: "Other games", Key: 'o', Tip: fmt.Sprintf("%d games are unfinished.", len(games)), Press: a.opener(&gameList{app: a}),
		})
	}
	return inRow(8, controls...)
}

// rule is that of the games that the title deals. As the first tip, it greets a newcomer.
func (t *title) rule() string { return lastRule(t.app.options.Last == setup.LastWins) }

func lastRule(lastWins bool) string { return "Whoever takes the last, " + match.Goal(lastWins) + "." }

// Describe implements ui.Scene.
func (t *title) Describe() string { return "Nim: Sticks and Stones. Title screen." }
