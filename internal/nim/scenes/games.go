package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// gameList offers every unfinished game, the latest first, a page at a time.
type gameList struct {
	app  *app
	page int
}

const gamesPerPage = 5

// shown returns the games of the page, and how many pages there are. Another window may have shortened the list.
func (l *gameList) shown() (games []save.Game, pages int) {
	games = l.app.saved.Unfinished()
	pages = max(1, (len(games)+gamesPerPage-1)/gamesPerPage)
	games = games[l.page%pages*gamesPerPage:]
	return games[:min(len(games), gamesPerPage)], pages
}

// gameLabel tells a game from the others in a few words: "Expert: rows 3-0-7".
func gameLabel(game save.Game) string {
	m, lead := game.Match, puzzleOrLevel(game)
	switch {
	case game.Puzzle != "":
		return fmt.Sprintf("%s: %d left", lead, m.Now().Left())
	case m.Game == match.Rows:
		return lead + ": rows " + match.JoinNumbers(m.Now().Sizes(), "-")
	default:
		return lead + ": " + m.Game.Count(m.Now().Left())
	}
}

// note tells apart games that have one label: "31 Jan 2027, at move 4".
func (l *gameList) note(game save.Game) string {
	day := game.Day.Time().Format("2 Jan 2006")
	switch game.Day {
	case 0:
		day = "Earlier"
	case l.app.Settings.Date:
		day = "Today"
	}
	return fmt.Sprintf("%s, at move %d", day, game.Match.Played()+1)
}

// puzzleOrLevel names a game's puzzle, or else its level.
func puzzleOrLevel(game save.Game) string {
	_, err := host.ParseDate(game.Puzzle)
	switch {
	case err == nil:
		return "Daily " + puzzle.TitleOf(game.Puzzle)
	case game.Puzzle != "":
		return puzzle.TitleOf(game.Puzzle)
	case game.Match.Level == match.Human: // a figure would run into the number of its line
		return "Two people"
	default:
		return game.Match.Level.Title()
	}
}

func (l *gameList) Controls() (controls []ui.Control) {
	a := l.app
	games, pages := l.shown()
	for i, game := range games {
		label, note := gameLabel(game), l.note(game)
		controls = append(controls, ui.Control{
			Area: ui.Cells(4+i*buttonRows, art.MarginCol, art.TextCols, buttonRows), Style: ui.Item, Label: label, Note: note,
			Name: fmt.Sprintf("Game %d: %s", i+1, label), Key: '1' + host.Key(i), Tip: game.Match.RulesLine(), Press: func() { a.resume(game) },
		})
	}
	tools := []ui.Control{a.backControl()}
	if pages > 1 {
		tools = append(tools, ui.Control{Label: "Next", Key: 'n', Press: func() {
			l.page++
			a.Announce()
			a.Blip()
		}})
	}
	return append(controls, toolbar(tools...)...)
}

func (l *gameList) heading() string {
	if _, pages := l.shown(); pages > 1 {
		return fmt.Sprintf("Your games: %d of %d", l.page%pages+1, pages)
	}
	return "Your games"
}

func (l *gameList) Draw(c *ui.Canvas) {
	art.Page(c, strings.ToUpper(l.heading()), keptWords())
}

func (l *gameList) Describe() string {
	text := l.heading() + ". Choose one to continue. " + keptWords()
	games, _ := l.shown()
	for i, game := range games {
		text += fmt.Sprintf(" Game %d: %s.", i+1, l.note(game))
	}
	return text
}

func keptWords() string { return fmt.Sprintf("The latest %d are kept.", save.GamesKept) }

func (l *gameList) Bookmark() string { return "games" }

func restoreGameList(a *app, _ string) { a.Open(&gameList{app: a}) }
