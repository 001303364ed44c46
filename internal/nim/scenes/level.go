package scenes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// levelChoice asks which of a game's levels to play, and for Rows, with which rows.
type levelChoice struct {
	app     *app
	options setup.Options // all but the level
}

func levelTip(level match.Level, game match.Game) string {
	switch {
	case level == match.Easy:
		return "Takes any number at random."
	case level == match.Novice && game == match.Rows:
		return "Guesses until 2 rows are left."
	case level == match.Novice:
		return "Guesses until the end is near."
	case level == match.Human:
		return "Two people share this screen."
	default:
		return "Never makes a mistake."
	}
}

// Controls implements ui.Scene. Each level has its number as a key. Stones shows
// its traditional E and H instead, and takes the numbers too.
func (l *levelChoice) Controls() []ui.Control {
	game := l.options.Game
	var buttons, numbers []ui.Control
	for i, level := range game.Levels() {
		options := l.options
		options.Level = level
		button := ui.Control{
			Label: level.Title(), Key: '1' + host.Key(i), Primary: true, Tip: levelTip(level, game),
			Press: func() { l.app.deal(options) },
		}
		if game == match.Stones {
			numbers = append(numbers, ui.Control{Key: button.Key, Press: button.Press})
			button.Key = host.Key(level[0])
		}
		buttons = append(buttons, button)
	}
	return slices.Concat(inRow(takeRow, buttons...), []ui.Control{l.app.backControl()}, l.rowsControls(), numbers)
}

func (l *levelChoice) rowsControls() (controls []ui.Control) {
	a := l.app
	if l.options.Game != match.Rows {
		return nil
	}
	if !a.options.Classroom {
		controls = append(controls, ui.Control{Area: ui.Cells(bottomRow, 11, 10, buttonRows), Label: "Lesson", Name: "How to win", Key: 'l',
			Tip: "Learn to win at Rows.", Press: func() { a.openLesson(save.Rows) }})
	}
	controls = append(controls, ui.Control{Area: ui.Cells(bottomRow, 21, 10, buttonRows), Label: "Custom", Name: "Custom game", Key: 'c',
		Tip: "Your own rows, or 2 players.", Press: func() { a.openCustom(save.Rows) }})
	return append(controls, inRow(12,
		l.pilesControl(setup.FirstPiles, ui.Control{Label: "3-5-7", Tip: "Three rows: start here."}),
		l.pilesControl(setup.ClassicPiles, ui.Control{Label: "1-3-5-7", Tip: "The classic four rows."}),
		l.pilesControl(setup.RandomPiles, ui.Control{Label: "Random", Key: 'r', Tip: "New rows for every game."}))...)
}

func (l *levelChoice) pilesControl(piles setup.Piles, c ui.Control) ui.Control {
	c.Selected = piles == l.piles()
	c.Press = func() {
		l.options.Piles = piles
		l.app.Say(c.Label + " selected. Now choose your opponent.")
		l.app.Blip()
	}
	return c
}

func (l *levelChoice) piles() setup.Piles { return cmp.Or(l.options.Piles, setup.FirstPiles) }

// rules states the game's rules, as the options have them.
func (l *levelChoice) rules() string {
	o, takes := l.options, "a few "+l.options.Game.Noun(2)
	switch start, _ := o.Terms().Deal(0); {
	case o.Game == match.Rows:
		takes = "any number from one row"
	case o.Game == match.Stones || o.Max != 0:
		takes = "1 to " + o.Game.Count(start.Max)
	}
	return fmt.Sprintf("Take %s.\n%s", takes, lastRule(o.Last == setup.LastWins))
}

// Describe implements ui.Scene.
func (l *levelChoice) Describe() string {
	return l.options.Game.Title() + ". " + l.rules() + " Choose your opponent."
}
