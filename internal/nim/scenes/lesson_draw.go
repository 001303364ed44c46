package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// A lesson's table lies between its ribbon and its words.
const lessonTop, lessonFloor = 3, 9

func (l *lesson) table() table {
	now := l.shown()
	t := table{area: art.Table(lessonTop, lessonFloor), start: l.current().start, sizes: now.Sizes(), past: l.played()}
	switch {
	case l.refuted():
		t.chosen = now.WinningMoves()[0]
	case l.asking():
		t.chosen, t.pointed = l.picker.read(l.position()).move, l.picker.pointed(l.position())
	case l.solved() && t.start.Game != match.Rows:
		t.chosen = *l.answer
	}
	if l.marked() {
		t.method = now
	}
	if t.area.Min.X+t.cols() < art.TeacherCol { // there is room for the owl
		t.area.Max.X = art.TeacherCol
	}
	return t
}

// Draw implements ui.Scene.
func (l *lesson) Draw(c *ui.Canvas) {
	now, t := l.position(), l.table()
	art.Blank(c, lessonTop)
	art.Ribbon(c, fmt.Sprintf("HOW TO WIN: %d of %d", l.page+1, len(l.pages())))
	t.draw(c)
	if t.area.Max.X == art.TeacherCol {
		art.Teacher(c, lessonFloor, l.teacherMood())
	}
	placeOf(t.start.Game).Panel(c, lessonFloor)
	end, k := art.FootRow-1, art.Plain
	if l.answer != nil {
		k = art.Heading
	}
	if l.asking() {
		end = art.KeyRow
	}
	art.Words(c, lessonFloor+2, end, k, breakAtColon(l.text(), art.TextCols))
	status := l.picker.prompt(now, art.Status{Count: t.start.Game.Count(now.Left()) + " left", Mover: art.You})
	if status.Turn != "" && c.Refusal == "" {
		status.Draw(c, art.FootRow)
	} else {
		art.Foot(c, t.start.RulesLine())
	}
}

func (l *lesson) teacherMood() art.Mood {
	switch {
	case l.solved():
		return art.Pleased
	case l.answer != nil:
		return art.Dismayed
	default:
		return art.Waiting
	}
}
