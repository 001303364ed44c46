package game

import (
	"fmt"

	"github.com/zxnim/zxnim/cmd/internal/art"
	"github.com/zxnim/zxnim/cmd/internal/ui"
)

func (l *lesson) table() table {
	now := l.position()
	t := table{start: l.current().start, sizes: now.Sizes(), chosen: l.picker.read(now).move, pointed: l.picker.pointed(now), raise: 2}
	if l.solved() {
		t.chosen = *l.answer
	}
	if l.marked() {
		t.method = now
	}
	return t
}

// Draw implements ui.Scene.
func (l *lesson) Draw(c *ui.Canvas) {
	art.Page(c, fmt.Sprintf("HOW TO WIN %d of %d", l.page+1, len(l.pages())))
	t := l.table()
	t.draw(c)
	end, k := bottomRow, art.Plain
	if l.answer != nil {
		k = art.Heading
	}
	if l.asking() {
		end = takeRow
		l.picker.drawPrompt(c, l.position())
	}
	c.Paragraph(ui.Cells(t.bottom(), 1, innerCols, end-t.bottom()), k, l.text())
	if warning := l.app.replacement(); warning != "" && l.onLastPage() {
		art.Footer(c, warning)
	} else {
		art.Footer(c, rulesLine(t.start))
	}
}

// Draw implements ui.Scene.
func (r *review) Draw(c *ui.Canvas) {
	now := r.before()
	art.Page(c, "REVIEW")
	t := table{start: r.match.Start, sizes: now.Sizes(), past: r.match.Seek(r.move), chosen: r.lit(), raise: 2}
	if r.teaches() {
		t.method = now
	}
	t.draw(c)
	verdict, reason := r.text()
	c.Paragraph(ui.Cells(t.bottom(), 1, innerCols, bottomRow-t.bottom()), art.Plain, verdict+"\n"+reason)
	if r.move == summary {
		art.Footer(c, r.match.Game.Count(now.Left()), " left. The start")
		return
	}
	art.Footer(c, r.match.Game.Count(now.Left()), fmt.Sprintf(" left. Move %d of %d", r.move+1, r.match.Played()))
}
