package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// draw draws a page of working, with some words in place of the question once it is done.
func (w *worksheet) draw(c *ui.Canvas, title, whenDone string) {
	const floor = lessonTop + art.WorkingRows
	art.Blank(c, lessonTop)
	art.Ribbon(c, title)
	w.working().Draw(c, lessonTop)
	art.Palace.Panel(c, floor)
	if w.done() {
		art.Words(c, floor+2, art.FootRow-1, art.Plain, whenDone)
	} else {
		drawVerdict(c, floor+2, art.KeyRow, w.question(), w.method())
	}
	art.Foot(c, w.start.RulesLine())
}

// Draw implements ui.Scene.
func (p *worksheetPage) Draw(c *ui.Canvas) { p.draw(c, "WORK OUT THE WORTHS", filledWords) }

// Draw implements ui.Scene.
func (w *why) Draw(c *ui.Canvas) {
	now := w.now()
	t := table{start: w.match.Start, sizes: now.Sizes(), past: w.match, chosen: w.lit(), method: now}
	t.area = art.Table(lessonTop, lessonTop+max(art.WorkingRows, t.leastRows()))
	art.Blank(c, lessonTop)
	art.Ribbon(c, "WHY?")
	t.draw(c)
	placeOf(match.Rows).Panel(c, t.floor())
	fact, reason := w.text()
	drawVerdict(c, t.floor()+1, art.FootRow+1, fact, reason)
	art.Caption(c, w.match.RulesLine())
}
