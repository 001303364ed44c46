package scenes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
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
		return "Guesses till 2 rows remain."
	case level == match.Novice:
		return "Guesses till near the end."
	case level == match.Human:
		return "Two people take turns."
	default:
		return "Never makes a mistake."
	}
}

// Each level has its number as a key. Stones shows its traditional E and H instead, and takes the numbers too.
func (l *levelChoice) Controls() []ui.Control {
	game := l.options.Game
	var buttons, numbers []ui.Control
	for i, level := range game.Levels() {
		options := l.options
		options.Level = level
		button := ui.Control{
			Label: level.Title(), Key: '1' + host.Key(i), Tip: levelTip(level, game),
			Press: func() { l.app.deal(options) },
		}
		if game == match.Stones {
			numbers = append(numbers, ui.Control{Key: button.Key, Press: button.Press})
			button.Key = host.Key(level[0])
		}
		buttons = append(buttons, button)
	}
	buttons[0].Primary = true
	return slices.Concat(l.pilesControls(), inRow(art.KeyRow, buttons...), toolbar(l.tools()...), numbers)
}

func (l *levelChoice) tools() []ui.Control {
	a := l.app
	controls := []ui.Control{a.backControl()}
	if l.options.Game != match.Rows {
		return controls
	}
	if !a.options.Classroom {
		controls = append(controls, ui.Control{
			Label: "Lesson", Name: "How to win", Key: 'l', Tip: "Learn to win at Rows.", Press: func() { a.openLesson(save.Rows) },
		})
	}
	return append(controls, ui.Control{
		Label: "Custom", Name: "Custom game", Key: 'c', Tip: "Your own rows, or 2 players.", Press: func() { a.openCustom(match.Rows) },
	})
}

// pilesArea is where the choice of rows lies, after its label.
var pilesArea = ui.Cells(11, 6, 25, buttonRows)

func (l *levelChoice) pilesControls() []ui.Control {
	if l.options.Game != match.Rows {
		return nil
	}
	return spread(pilesArea, []ui.Control{
		l.pilesControl(setup.FirstPiles, ui.Control{Label: "3-5-7", Tip: "Three rows: start here."}),
		l.pilesControl(setup.ClassicPiles, ui.Control{Label: "1-3-5-7", Tip: "The classic four rows."}),
		l.pilesControl(setup.RandomPiles, ui.Control{Label: "Random", Key: 'r', Tip: "New rows for every game."}),
	})
}

func (l *levelChoice) pilesControl(piles setup.Piles, c ui.Control) ui.Control {
	c.Selected = piles == l.piles()
	c.Press = func() {
		l.options.Piles = piles
		l.app.Acknowledge(c.Label + " selected. Now choose your opponent.")
	}
	return c
}

func (l *levelChoice) piles() setup.Piles { return cmp.Or(l.options.Piles, setup.FirstPiles) }

// example returns a start that the options may deal.
func (l *levelChoice) example() match.Start {
	start, _ := l.options.Terms().Deal(0)
	return start
}

// rules states the game's rules in a line, as far as the options settle them.
func (l *levelChoice) rules() string {
	o := l.options
	if o.Game == match.Sticks && o.Max == 0 && o.Takes.IsZero() {
		return "Take a few. Last one " + match.Goal(o.Last == setup.LastWins) + "."
	}
	return l.example().RulesLine()
}

func (l *levelChoice) Draw(c *ui.Canvas) {
	const top = 12
	game := l.options.Game
	art.Lobby{Place: places[game], Lit: l.litOpponent(), Rows: l.example().Sizes.List()}.Draw(c)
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

func (l *levelChoice) Describe() string {
	return l.options.Game.Title() + ". " + l.rules() + " Choose your opponent."
}

func (l *levelChoice) Bookmark() string {
	return "level " + strings.Join(l.options.Terms().Args(), " ")
}

func restoreLevelChoice(a *app, state string) {
	if options, ok := readOptions(state); ok {
		a.Open(&levelChoice{a, options})
	}
}
