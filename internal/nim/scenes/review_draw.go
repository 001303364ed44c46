package scenes

import (
	"cmp"
	"fmt"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// table is lower than a board's, to make room for the words.
func (r *review) table() table {
	const usualRows = 7
	now := r.before()
	t := table{start: r.match.Start, sizes: now.Sizes(), past: r.match.Seek(r.move), chosen: r.lit()}
	if r.teaches() {
		t.method = &now
	}
	t.area = art.Table(art.TableRow, art.TableRow+max(usualRows, t.leastRows()))
	if t.hasNumberLine() {
		t.area.Max.Y++
	}
	return t
}

func (r *review) Draw(c *ui.Canvas) {
	sheet, t := r.scoresheet(), r.table()
	if pointed := r.app.Pointed(); pointed != nil {
		for move := range sheet.Entries {
			if pointed.Name == moveName(move) {
				sheet.Pointed = move
			}
		}
	}
	sheet.Draw(c)
	if r.pattern() != nil {
		r.drawPattern(c, t)
		return
	}
	t.draw(c)
	places[r.match.Game].Panel(c, t.floor())
	verdict, reason := r.laidOut()
	foot := fmt.Sprintf("Move %d: %s left", r.move+1, r.match.Game.Count(r.before().Left()))
	if r.move == summary {
		foot = r.match.RulesLine()
	}
	if top := t.floor() + 2; top+ui.CountLines(verdict+"\n\n"+reason, art.TextCols) < art.FootRow {
		drawVerdict(c, top, art.FootRow-1, verdict, reason)
		art.Foot(c, foot)
	} else {
		drawVerdict(c, t.floor()+1, art.FootRow+1, verdict, reason)
		art.Caption(c, foot)
	}
}

func (r *review) laidOut() (verdict, reason string) {
	verdicts, reasons := r.text()
	return layOut(fullest(verdicts, art.TextCols, 1), art.TextCols), layOut(reasons, art.TextCols)
}

// drawPattern is the summary of a pile with a take set. Its pattern takes the room of the pieces.
func (r *review) drawPattern(c *ui.Canvas, t table) {
	const floor, patternRow = art.TableRow + art.NumberLineRows + 1, 16
	t.numberLine().Draw(c, art.TableRow, floor-1)
	places[r.match.Game].Panel(c, floor)
	verdict, reason := r.laidOut()
	drawVerdict(c, floor+2, patternRow-1, verdict, reason)
	art.Words(c, patternRow, art.FootRow, art.Heading, fullest(r.pattern(), art.TextCols, art.FootRow-patternRow).String())
	art.Caption(c, r.match.RulesLine())
}

var answerWords = map[match.Move]string{match.GoFirst: "1st", match.GoSecond: "2nd"}

// scoresheet lists the moves around the one on show, or for the summary, around the first mistake.
func (r *review) scoresheet() art.Scoresheet {
	sheet, level := art.Scoresheet{Current: r.move, Pointed: summary, Around: r.move}, r.match.Level
	for _, side := range [...]engine.Player{match.You, match.Opponent} {
		sheet.Names[side], sheet.Sides[side] = level.Name(side), who(level, side)
	}
	for i := range r.match.Played() {
		move := r.match.Move(i)
		text := cmp.Or(answerWords[move], r.match.Notation(move))
		entry := art.Entry{Side: int(r.match.Before(i).Turn()), Text: text, Mistake: r.isMistake(i)}
		if entry.Mistake && sheet.Around == summary {
			sheet.Around = i
		}
		sheet.Entries = append(sheet.Entries, entry)
	}
	sheet.Around = max(sheet.Around, 0)
	return sheet
}
