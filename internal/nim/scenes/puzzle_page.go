package scenes

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// puzzlePage sets a puzzle, with its clue. Once that is solved, it shows the pattern,
// or a day's result. A daily puzzle stays on the page past midnight, so that it can still be finished.
type puzzlePage struct {
	app    *app
	puzzle puzzle.Puzzle
}

// openPuzzle puts a puzzle's page on top of the map.
func (a *app) openPuzzle(p puzzle.Puzzle) {
	a.openMap()
	a.Open(&puzzlePage{a, p})
}

func (a *app) newTry(p puzzle.Puzzle) save.Game {
	record := a.newRecord(match.New(p.Start), setup.Like(p.Start))
	record.Puzzle = p.Key()
	return record
}

func (a *app) tryPuzzle(p puzzle.Puzzle) { a.begin(a.newTry(p), 0) }

func (p *puzzlePage) progress() save.Progress { return p.app.saved.Progress(p.puzzle) }

// showsSecret reports whether the way to win is on show.
func (p *puzzlePage) showsSecret() bool { return p.progress().Solved && !p.app.options.Classroom }

func (p *puzzlePage) showsResult() bool { return p.puzzle.IsDaily() && p.progress().Solved }

// rules gives the size of one pile too, unless a number line shows that.
func (p *puzzlePage) rules() string {
	start := p.puzzle.Start
	takes := match.Clauses{start.TakeRule()}
	if start.Game != match.Rows && !p.table().hasNumberLine() {
		takes = match.Clauses{start.Game.Count(start.Sizes[0]) + ".", start.TakeRule()}
	}
	return layOut(takes, art.TextCols) + "\nTaking the last one " + match.Goal(start.LastWins) + "."
}

// text returns the rules, and under them the clue, the secret or a day's result.
func (p *puzzlePage) text() (rules, words string) {
	rules = p.rules()
	switch {
	case p.showsResult():
		return rules, p.result()
	case p.app.options.Classroom:
		return rules, "Can you find a way to win, and say why it works?"
	case p.showsSecret():
		return rules, p.puzzle.Secret().String()
	default:
		return rules, p.puzzle.Clue
	}
}

// result says how a day's puzzle was solved.
func (p *puzzlePage) result() string {
	progress := p.progress()
	words := "First try: "
	if progress.Losses > 0 {
		words = fmt.Sprintf("Try %d: ", progress.Losses+1)
	}
	words += progress.String() + ".\n"
	switch streak := p.app.saved.Streak(p.app.Settings.Date); {
	case !progress.OnTime:
		return words + "Only a puzzle of the day counts for a streak."
	case streak == 1:
		return words + "Your streak is 1 day."
	default:
		return words + fmt.Sprintf("Your streak is %d days.", streak)
	}
}

// isToday reports whether the page has today's puzzle.
func (p *puzzlePage) isToday() bool { return p.puzzle.Date == p.app.Settings.Date }

// caption says how the puzzle stands.
func (p *puzzlePage) caption() string {
	switch progress := p.progress(); {
	case p.showsResult() && p.isToday():
		return "A new puzzle tomorrow"
	case p.showsResult():
		return "Today has another puzzle"
	case p.puzzle.IsDaily():
		return p.puzzle.Name + ". " + p.app.streakWords()
	case progress.Solved:
		return "You solved it " + progress.How()
	default:
		return "Win unaided for a star"
	}
}

func (p *puzzlePage) Controls() []ui.Control {
	a := p.app
	play := ui.Control{Label: "Play", Key: 'a', Primary: !p.showsResult(), Press: func() { a.tryPuzzle(p.puzzle) }}
	games := a.saved.Unfinished()
	if i := slices.IndexFunc(games, func(g save.Game) bool { return g.Puzzle == p.puzzle.Key() }); i >= 0 {
		play.Label, play.Key, play.Press = "Continue", 'c', func() { a.resume(games[i]) }
	}
	controls := []ui.Control{a.backControl(), play}
	if p.showsResult() {
		controls = append(controls, ui.Control{Label: "Share", Key: 'h', Primary: true, Press: func() {
			a.Share(a.saved.ResultLine(p.puzzle), "--puzzle="+p.puzzle.Key())
			a.Focus(p.Controls()[0].Area) // Back, so that another Enter saves no second file
		}})
	}
	switch start := p.puzzle.Start; {
	case !hasWorths(start) || p.showsResult() || a.options.Classroom:
	case p.showsSecret():
		controls = append(controls, a.whyControl(match.New(start)))
	default:
		controls = append(controls, a.howControl('w'))
	}
	if p.puzzle.IsDaily() && !p.isToday() {
		controls = append(controls, ui.Control{Label: "Today's", Name: "Today's puzzle", Key: 't', Press: func() { a.openPuzzle(puzzle.Daily(a.Settings.Date)) }})
	}
	return onPad(toolbar(controls...))
}

func (p *puzzlePage) table() table {
	const usualRows = 6
	start := p.puzzle.Start
	t := table{start: start, sizes: start.Sizes.List()}
	if p.showsSecret() && !p.showsResult() { // a day's result may be shown to others
		t.method = new(start.Opening())
	}
	rows := max(usualRows, t.leastRows())
	if t.hasNumberLine() {
		rows = art.NumberLineRows + rowsUnderLine
	}
	t.area = art.Table(pageTop, pageTop+rows)
	if rows == usualRows { // the words can spare a blank row under the ribbon
		t.area = t.area.Add(image.Pt(0, 1))
	}
	return t.besideTeacher()
}

func (p *puzzlePage) Draw(c *ui.Canvas) {
	t, title, mood := p.table(), p.puzzle.Key()+": "+p.puzzle.Name, art.Waiting
	if p.puzzle.IsDaily() {
		title = "Daily puzzle: " + p.puzzle.Title()
	}
	if p.progress().Solved {
		mood = art.Pleased
	}
	t.drawPage(c, strings.ToUpper(title), mood)
	rules, words := p.text()
	drawVerdict(c, t.floor()+1, art.FootRow+1, rules, words)
	art.Caption(c, p.caption())
}

func (p *puzzlePage) Describe() string {
	start := p.puzzle.Start
	rules, words := p.text()
	if start.Game == match.Rows || p.table().hasNumberLine() {
		rules = describePieces(start.Game, start.Opening()) + " " + rules
	}
	return fmt.Sprintf("%s: %s. %s %s %s.", p.puzzle.Title(), p.puzzle.Name, rules, words, strings.TrimSuffix(p.caption(), "."))
}

func (p *puzzlePage) Bookmark() string { return "puzzle " + p.puzzle.Key() }

func restorePuzzlePage(a *app, state string) {
	if p, err := puzzle.Find(state); err == nil {
		a.openPuzzle(p)
	}
}
