package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// teachingRaise is how far above its place on a board a lesson or a review
// shows the pieces, to make room for its words.
const teachingRaise = 2

func (l *lesson) table() table {
	now := l.position()
	t := table{start: l.current().start, sizes: now.Sizes(), chosen: l.picker.read(now).move, pointed: l.picker.pointed(now), raise: teachingRaise}
	switch {
	case l.solved() && t.start.Game == match.Rows: // what is left splits into other bundles, so the move is made
		t.past, _ = match.New(t.start).Play(*l.answer)
		now = t.past.Now()
		t.sizes = now.Sizes()
	case l.solved():
		t.chosen = *l.answer
	}
	if l.marked() {
		t.method = now
	}
	return t
}

// Draw implements ui.Scene.
func (l *lesson) Draw(c *ui.Canvas) {
	art.Blank(c)
	art.Ribbon(c, fmt.Sprintf("HOW TO WIN: %d of %d", l.page+1, len(l.pages())))
	t := l.table()
	t.draw(c)
	if t.rightEnd() <= art.TeacherCol {
		art.Teacher(c, art.TableRow-t.raise, l.teacherMood())
	}
	art.Panel{Place: placeOf(t.start.Game), Top: t.bottom()}.Draw(c)
	end, k := bottomRow, art.Plain
	if l.answer != nil {
		k = art.Heading
	}
	if l.asking() {
		end = takeRow
		l.picker.drawPrompt(c, l.position())
	}
	art.Words(c, t.bottom()+1, end, k, breakAtColon(l.text(), innerCols))
	art.Footer(c, rulesLine(t.start))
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

// Draw implements ui.Scene.
func (r *review) Draw(c *ui.Canvas) {
	now := r.before()
	art.Blank(c)
	r.scoresheet().Draw(c)
	t := table{start: r.match.Start, sizes: now.Sizes(), past: r.match.Seek(r.move), chosen: r.lit(), raise: teachingRaise}
	if r.move != summary {
		t.pointed = r.match.Move(r.move) // which shows where a better move is lit instead
	}
	if r.teaches() {
		t.method = now
	}
	t.draw(c)

	panel := art.Panel{Place: placeOf(r.match.Game), Top: t.bottom(), Count: r.match.Game.Count(now.Left()) + " left", Turn: "Review"}
	if r.move != summary {
		panel.Turn, panel.Mover = fmt.Sprintf("Move %d of %d", r.move+1, r.match.Played()), who(r.match.Level, now.Turn())
	}
	panel.Draw(c)

	verdict, reason := r.text()
	verdict, reason = breakAtColon(verdict, innerCols), breakAtColon(reason, innerCols)
	row, rows := t.bottom()+2, ui.CountLines(verdict, innerCols)
	art.Words(c, row, row+rows, art.Heading, verdict)
	lines := ui.CountLines(reason, innerCols)
	row = max(row+rows, min(row+rows+1, bottomRow-lines)) // a blank row parts them if there is room
	art.Words(c, row, min(row+lines, bottomRow), art.Plain, reason)
	art.Footer(c, rulesLine(r.match.Start))
}

// scoresheet lists the moves around the one on show, or for the summary, around the first mistake.
func (r *review) scoresheet() art.Scoresheet {
	sheet, level := art.Scoresheet{Current: r.move, Around: r.move}, r.match.Level
	for _, side := range [...]engine.Player{match.You, match.Opponent} {
		sheet.Names[sheetRow(side)], sheet.Sides[sheetRow(side)] = level.Name(side), who(level, side)
	}
	for i := range r.match.Played() {
		entry := art.Entry{Side: sheetRow(r.match.Before(i).Turn()), Text: r.spell(r.match.Move(i)), Mistake: r.isMistake(i)}
		if entry.Mistake && sheet.Around == summary {
			sheet.Around = i
		}
		sheet.Entries = append(sheet.Entries, entry)
	}
	sheet.Around = max(sheet.Around, 0)
	return sheet
}

func sheetRow(side engine.Player) int {
	if side == match.You {
		return 0
	}
	return 1
}

func (r *review) spell(move match.Move) string {
	switch move {
	case match.GoFirst:
		return "starts"
	case match.GoSecond:
		return "waits"
	default:
		return r.match.Notation(move)
	}
}
