package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// floor returns the row between the table and the words. Sticks need the height, and Rows the words.
func (l *lesson) floor() int {
	if l.family == save.Rows || l.family == save.Worths && len(l.shown().Sizes()) == 2 {
		return pageTop + 6
	}
	return pageTop + 7
}

func (l *lesson) table() table {
	now := l.shown()
	t := table{area: art.Table(pageTop, l.floor()), start: l.current().start, sizes: now.Sizes(), past: l.played(), scale: l.showsScale()}
	switch {
	case l.showsReply():
		t.chosen = now.WinningMoves()[0]
	case l.asking():
		t.chosen, t.pointed = l.picker.read(l.position()).move, l.picker.pointed(l.position())
	case l.solved() && t.start.Game != match.Rows:
		t.chosen = *l.answer
	}
	if l.marked() {
		t.method = &now
	}
	return t.besideTeacher()
}

func (l *lesson) Draw(c *ui.Canvas) {
	title := fmt.Sprintf("%s: %d of %d", strings.ToUpper(l.name()), l.page+1, len(l.pages()))
	if l.sheet != nil {
		l.sheet.draw(c, title, l.text())
		return
	}
	now, t := l.position(), l.table()
	t.drawPage(c, title, l.teacherMood())
	end, k := art.FootRow-1, art.Plain
	if l.answer != nil {
		k = art.Heading
	}
	if l.asking() {
		end = art.KeyRow
	}
	art.Words(c, l.floor()+2, end, k, l.text())
	if l.asking() && !l.awaitsRetry() {
		l.picker.drawRowAdvice(c, now)
	}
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
