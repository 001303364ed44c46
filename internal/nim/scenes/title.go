package scenes

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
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
	headings          int // how many there is room for; that of the lessons goes last
}

func (t *title) menu() titleMenu {
	m := titleMenu{play: slices.Concat(t.savedGames(), t.newGames()), learn: t.lessons()}
	spare := art.ToolRow - itemRows*(len(m.play)+len(m.learn))
	m.headings = min(2, spare/itemRows)
	parting := itemRows * min(m.headings, len(m.learn), 1)
	m.playRow = (spare-parting+1)/2 + m.headings/2
	m.learnRow = m.playRow + itemRows*len(m.play) + parting
	return m
}

// savedGames offers the latest unfinished game, and a way to any others.
func (t *title) savedGames() []titleItem {
	a, games := t.app, t.app.saved.Unfinished()
	if len(games) == 0 {
		return nil
	}
	m := games[0].Match
	presenter := art.Presenter{Who: who(m.Level, match.Opponent), Place: places[m.Game]}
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
	game := func(game match.Game, key host.Key, who art.Who, tip string) titleItem {
		return titleItem{ui.Control{Label: game.Title(), Key: key, Tip: tip, Press: func() { a.choose(game) }}, art.Presenter{Who: who, Place: places[game]}}
	}
	puzzles := ui.Control{Label: "Puzzles", Key: '4', Badge: a.ladderBadge(), Tip: "New rules to crack, and one for each day.", Press: a.openMap}
	custom := ui.Control{Label: "Custom", Name: "Custom game", Key: '5', Tip: "Set your own rules, or play a friend.", Press: func() { a.openCustom("") }}
	return []titleItem{
		game(match.Sticks, '1', art.Frog, "Take a few. "+t.rule()),
		game(match.Stones, '2', art.Frog, "The classroom game, with a pile of stones."),
		game(match.Rows, '3', art.Robot, "The full game: take from one of several rows."),
		{puzzles, art.Presenter{Who: art.Robot, Place: art.Forest}},
		{custom, art.Presenter{Who: art.PlayerOne, Place: art.Circle}},
	}
}

// lessons give the method away, so a classroom has none.
func (t *title) lessons() []titleItem {
	a := t.app
	if a.options.Classroom {
		return nil
	}
	lesson := func(family save.Family, place art.Place, label string, key host.Key, tip string) titleItem {
		control := ui.Control{Label: label, Name: lessonNames[family], Key: key, Tip: tip, Press: func() { a.openLesson(family) }}
		return titleItem{control, art.Presenter{Who: art.PlayerTwo, Place: place}}
	}
	return []titleItem{
		lesson(save.OnePile, art.Forest, "How to win", 'w', "Learn to win at Sticks and Stones."),
		lesson(save.Rows, art.Palace, "Rows lesson", 'l', "Learn to win at Rows."),
		lesson(save.Worths, art.Palace, "Worths", 't', "Learn to win the hardest puzzles."),
	}
}

// daily offers today's puzzle, and shows the streak that it would add to.
func (t *title) daily() ui.Control {
	const row, mostDays = 6, 999
	a, today := t.app, t.app.Settings.Date
	c := a.dailyControl()
	c.Label, c.Tip = c.Name, fmt.Sprintf("%v's puzzle is %s.", today.Time().Weekday(), a.saved.Puzzles[today.String()].String())
	if streak := a.saved.Streak(today); streak > 0 {
		c.Label = fmt.Sprint("Daily streak ", min(streak, mostDays))
	}
	return spread(ui.Cells(row, art.MenuCols, screen.Cols-art.MenuCols, buttonRows), []ui.Control{c})[0]
}

func (t *title) tools() []ui.Control {
	a := t.app
	help := ui.Control{Label: "Help", Key: 'h', Tip: "The rules, and how to move.", Press: a.opener(&help{app: a})}
	scores := ui.Control{Label: "Scores", Key: 'e', Tip: "Wins, losses and streaks.", Press: a.opener(newScores(a))}
	original := ui.Control{Label: "1985", Key: '8', Tip: "The BASIC game of 1985, as it was.", Press: a.dealOriginal}
	workbench := ui.Control{Label: "BASIC", Key: 'b', Tip: "Write and run your own BASIC program.", Press: func() { a.Request(host.OpenLink, "--workbench") }}
	menu := ui.Control{Label: "Menu", Key: 'm', Tip: "Sound, fullscreen and more.", Press: a.opener(&menu{app: a})}
	switch {
	case a.options.Classroom: // 1985 is not kind to a loser, and the workbench's examples give the method away
		return toolbar(help, scores, menu)
	case a.browser:
		menu.Style = ui.Bars
		return toolbar(help, scores, original, workbench, menu)
	default:
		return toolbar(help, scores, original, menu)
	}
}

func (t *title) Controls() []ui.Control {
	m := t.menu()
	var lines []ui.Control
	for _, item := range slices.Concat(m.play, m.learn) {
		lines = append(lines, item.control)
	}
	play, learn := column(m.playRow, lines[:len(m.play)]...), column(m.learnRow, lines[len(m.play):]...)
	return onPad(slices.Concat(play, learn, t.tools(), []ui.Control{t.daily()}))
}

// rule is that of the games that the title deals. As the first tip, it greets a newcomer.
func (t *title) rule() string {
	return "Whoever takes the last, " + match.Goal(t.app.options.Last == setup.LastWins) + "."
}

func (t *title) Draw(c *ui.Canvas) {
	m, presenter := t.menu(), art.Presenter{Who: art.Robot}
	art.Title(c)
	if m.headings > 1 {
		art.MenuHeading(c, m.playRow-itemRows, "PLAY")
	}
	if m.headings > 0 && len(m.learn) > 0 {
		art.MenuHeading(c, m.learnRow-itemRows, "LEARN")
	}
	for _, item := range slices.Concat(m.play, m.learn) {
		if item.control.Key == t.app.Current().Key {
			presenter = item.presenter
		}
	}
	presenter.Draw(c, art.ToolRow-1)
}

func (t *title) Describe() string {
	return "Nim: Sticks and Stones. Title screen. " + t.app.describeDaily()
}

func (t *title) Bookmark() string { return fmt.Sprint("title ", t.app.seed) }

func restoreTitle(a *app, state string) { a.seed = uint32(readNumber(state)) }
