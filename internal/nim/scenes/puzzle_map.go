package scenes

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// puzzleMap shows the ladder, a stage to a line, and leads to the daily puzzle.
type puzzleMap struct{ app *app }

func tileArea(p puzzle.Puzzle) image.Rectangle {
	const top, left, cols = 3, 7, 4
	stage, step := (p.Number-1)/puzzle.PerStage, (p.Number-1)%puzzle.PerStage
	return ui.Cells(top+stage*buttonRows, left+step*cols, cols, buttonRows)
}

func badgeOf(p save.Progress) ui.Badge {
	switch {
	case p.Unaided:
		return ui.Star
	case p.Solved:
		return ui.Tick
	default:
		return ui.NoBadge
	}
}

// ladderBadge returns the badge that every puzzle of the ladder has earned.
func (a *app) ladderBadge() ui.Badge {
	least := ui.Star
	for _, p := range puzzle.Ladder() {
		least = min(least, badgeOf(a.saved.Progress(p)))
	}
	return least
}

func (a *app) openMap() {
	a.Home()
	a.Open(&puzzleMap{a})
}

func (m *puzzleMap) solved() (n int) {
	for _, p := range puzzle.Ladder() {
		if m.app.saved.Progress(p).Solved {
			n++
		}
	}
	return n
}

// next returns the first puzzle that is not solved, or else the first with no star.
func (m *puzzleMap) next() (next puzzle.Puzzle, found bool) {
	least := m.app.ladderBadge()
	i := slices.IndexFunc(puzzle.Ladder(), func(p puzzle.Puzzle) bool { return badgeOf(m.app.saved.Progress(p)) == least })
	return puzzle.Ladder()[i], least < ui.Star
}

func (m *puzzleMap) Controls() (controls []ui.Control) {
	a := m.app
	next, found := m.next()
	for _, p := range puzzle.Ladder() {
		progress, tip := a.saved.Progress(p), p.Name
		if progress.Solved {
			tip += ": " + progress.How()
		}
		controls = append(controls, ui.Control{
			Area: tileArea(p), Style: ui.Tile, Label: p.Key(), Name: p.Title(), Badge: badgeOf(progress), Selected: found && p == next,
			Tip: tip, Press: func() { a.openPuzzle(p) },
		})
	}
	daily := a.dailyControl()
	daily.Primary = !found
	tools := []ui.Control{a.backControl(), daily}
	if found {
		tools = append(tools, ui.Control{
			Label: "Next: " + next.Key(), Name: "Next puzzle", Key: 'n', Primary: true, Tip: next.Key() + ": " + next.Name, Press: func() { a.openPuzzle(next) },
		})
	}
	return append(controls, onPad(toolbar(tools...))...)
}

func (a *app) dailyControl() ui.Control {
	today := a.Settings.Date
	return ui.Control{
		Label: "Daily", Name: "Daily puzzle", Key: 'd', Badge: badgeOf(a.saved.Puzzles[today.String()]),
		Tip: "One a day. " + a.streakWords(), Press: func() { a.openPuzzle(puzzle.Daily(today)) },
	}
}

func (a *app) describeDaily() string {
	return "Today's puzzle is " + a.saved.Puzzles[a.Settings.Date.String()].String() + ". " + a.streakWords()
}

func (a *app) streakWords() string { return fmt.Sprintf("Streak %d.", a.saved.Streak(a.Settings.Date)) }

func (m *puzzleMap) Draw(c *ui.Canvas) {
	ladder, badge := puzzle.Ladder(), m.app.ladderBadge()
	title := [...]string{"PUZZLES: %d SOLVED", ui.Tick: "ALL %d SOLVED!", ui.Star: "ALL %d UNAIDED!"}[badge]
	art.Frame(c, fmt.Sprintf(title, m.solved()))
	if badge != ui.NoBadge {
		art.Laurels(c)
	}
	art.BadgeKey(c, art.FootRow-1)
	art.Caption(c, "")
	for i := 0; i < len(ladder); i += puzzle.PerStage {
		for line, word := range strings.Fields(ladder[i].Stage()) {
			c.Text(tileArea(ladder[i]).Min.Y+1+line, art.MarginCol, art.Note, word)
		}
	}
}

func (m *puzzleMap) Describe() string {
	text := fmt.Sprintf("Puzzles. %d of %d are solved.", m.solved(), len(puzzle.Ladder()))
	for i, p := range puzzle.Ladder() {
		if i%puzzle.PerStage == 0 {
			text += fmt.Sprintf(" From %d: %s.", p.Number, p.Stage())
		}
		if progress := m.app.saved.Progress(p); progress.Solved {
			text += fmt.Sprintf(" %d is %s.", p.Number, progress)
		}
	}
	return text + " " + m.app.describeDaily()
}

func (m *puzzleMap) Bookmark() string { return "puzzles" }

func restorePuzzleMap(a *app, _ string) { a.openMap() }
