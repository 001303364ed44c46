package scenes

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// title is the first scene, and lies under all the others.
type title struct{ app *app }

// titleItem is a line of the title's menu, and who presents it.
type titleItem struct {
	control   ui.Control
	presenter art.Presenter
}

// titleMenu is the title's column: the games, and under them the lessons.
type titleMenu struct {
	play, learn       []titleItem
	playRow, learnRow int // of their first lines
}

func (t *title) menu() titleMenu {
	const headingRows = 2
	m := titleMenu{play: slices.Concat(t.savedGames(), t.newGames()), learn: t.lessons()}
	rows := itemRows * len(m.play)
	if len(m.learn) > 0 {
		rows += headingRows + itemRows*len(m.learn)
	}
	m.playRow = min((art.ToolRow-rows+headingRows+1)/2, art.ToolRow-rows)
	m.learnRow = m.playRow + itemRows*len(m.play) + headingRows
	return m
}

// savedGames offers the latest unfinished game, and a way to any others.
func (t *title) savedGames() []titleItem {
	a, games := t.app, t.app.saved.Unfinished()
	if len(games) == 0 {
		return nil
	}
	m := games[0].Match
	presenter := art.Presenter{Who: who(m.Level, match.Opponent), Place: placeOf(m.Game)}
	items := []titleItem{{ui.Control{
		Label: "Continue", Key: 'c', Tip: puzzleOrLevel(games[0]) + ",\n" + m.Game.Count(m.Now().Left()) + " left.", Press: func() { a.resume(games[0]) },
	}, presenter}}
	if len(games) > 1 {
		items = append(items, titleItem{ui.Control{
			Label: "Older games", Key: 'o', Tip: fmt.Sprintf("%d games are unfinished.", len(games)), Press: a.opener(&gameList{app: a}),
		}, presenter})
	}
	return items
}

func (t *title) newGames() []titleItem {
	a := t.app
	plays := func(game match.Game) func() { return func() { a.choose(game) } }
	return []titleItem{
		{
			ui.Control{Label: "Sticks", Key: '1', Tip: "Take a few. " + t.rule(), Press: plays(match.Sticks)},
			art.Presenter{Who: art.Frog, Place: art.Forest},
		},
		{
			ui.Control{Label: "Stones", Key: '2', Tip: "The classroom game, with a pile of stones.", Press: plays(match.Stones)},
			art.Presenter{Who: art.Frog, Place: art.Circle},
		},
		{
			ui.Control{Label: "Rows", Key: '3', Tip: "The full game: take from one of several rows.", Press: plays(match.Rows)},
			art.Presenter{Who: art.Robot, Place: art.Palace},
		},
		{
			ui.Control{Label: "Puzzles", Key: '4', Tip: "New rules to crack, and one for each day.", Press: a.opener(&puzzleMap{a})},
			art.Presenter{Who: art.Robot, Place: art.Forest},
		},
		{
			ui.Control{Label: "Custom", Name: "Custom game", Key: '5', Tip: "Set your own rules, or play a friend.", Press: func() { a.openCustom("") }},
			art.Presenter{Who: art.PlayerOne, Place: art.Circle},
		},
	}
}

// lessons give the method away, so a classroom has none.
func (t *title) lessons() []titleItem {
	a := t.app
	if a.options.Classroom {
		return nil
	}
	return []titleItem{
		{
			ui.Control{Label: "How to win", Key: 'w', Tip: "Learn to win at Sticks and Stones.", Press: func() { a.openLesson(save.OnePile) }},
			art.Presenter{Who: art.PlayerTwo, Place: art.Forest},
		},
		{
			ui.Control{Label: "Rows lesson", Key: 'l', Tip: "Learn to win at Rows.", Press: func() { a.openLesson(save.Rows) }},
			art.Presenter{Who: art.PlayerTwo, Place: art.Palace},
		},
	}
}

func (t *title) tools() []ui.Control {
	a := t.app
	controls := []ui.Control{
		{Label: "Help", Key: 'h', Tip: "The rules, and how to move.", Press: a.opener(&help{app: a})},
		{Label: "Scores", Key: 'e', Tip: "Wins, losses and streaks.", Press: a.opener(newScores(a))},
		{Label: "1985", Key: '8', Tip: "The BASIC game of 1985, as it was.", Press: a.dealOriginal},
		{Label: "Menu", Key: 'm', Tip: "Sound, fullscreen and more.", Press: a.opener(&menu{app: a})},
	}
	if a.options.Classroom { // it is not kind to a loser
		controls = slices.Delete(controls, 2, 3)
	}
	return toolbar(controls...)
}

// Controls implements ui.Scene.
func (t *title) Controls() []ui.Control {
	m := t.menu()
	return onPad(slices.Concat(column(m.playRow, controlsOf(m.play)...), column(m.learnRow, controlsOf(m.learn)...), t.tools()))
}

func controlsOf(items []titleItem) (controls []ui.Control) {
	for _, item := range items {
		controls = append(controls, item.control)
	}
	return controls
}

// rule is that of the games that the title deals. As the first tip, it greets a newcomer.
func (t *title) rule() string {
	return "Whoever takes the last, " + match.Goal(t.app.options.Last == setup.LastWins) + "."
}

// Describe implements ui.Scene.
func (t *title) Describe() string { return "Nim: Sticks and Stones. Title screen." }

// Bookmark implements ui.Scene.
func (t *title) Bookmark() string { return fmt.Sprint("title ", t.app.seed) }

func restoreTitle(a *app, state string) bool {
	a.seed = uint32(readNumber(state))
	return true
}
