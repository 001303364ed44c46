package scenes

import (
	"fmt"
	"image"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Draw implements ui.Scene.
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

func (p *puzzlePage) table() table {
	const top, usualRows = 3, 6
	start := p.puzzle.Start
	t := table{start: start, sizes: start.Sizes.List()}
	if p.showsSecret() && !p.showsResult() { // a day's result may be shown to others
		t.method = start.Opening()
	}
	rows := max(usualRows, t.leastRows())
	if t.hasNumberLine() {
		rows = art.NumberLineRows + rowsUnderLine
	}
	t.area = art.Table(top, top+rows)
	if rows == usualRows { // the words can spare a blank row under the ribbon
		t.area = t.area.Add(image.Pt(0, 1))
	}
	if start.Game != match.Stones && !t.hasNumberLine() && t.area.Min.X+t.cols() < art.TeacherCol { // there is room for the owl
		t.area.Max.X = art.TeacherCol
	}
	return t
}

// Draw implements ui.Scene.
func (p *puzzlePage) Draw(c *ui.Canvas) {
	t, title, mood := p.table(), p.puzzle.Key()+": "+p.puzzle.Name, art.Waiting
	if p.puzzle.IsDaily() {
		title = "Daily puzzle: " + p.puzzle.Title()
	}
	if p.progress().Solved {
		mood = art.Pleased
	}
	art.Blank(c, t.area.Min.Y)
	art.Ribbon(c, strings.ToUpper(title))
	t.draw(c)
	if t.area.Max.X == art.TeacherCol {
		art.Teacher(c, t.floor(), mood)
	}
	placeOf(t.start.Game).Panel(c, t.floor())
	rules, words := p.text()
	drawVerdict(c, t.floor()+1, art.FootRow+1, rules, words)
	art.Caption(c, p.caption())
}
