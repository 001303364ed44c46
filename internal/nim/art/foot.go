package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// The lines of text under a frame. A board's footer has no descenders, which would touch its border.
const (
	tipRow    = 21
	footerRow = 23
)

var band = named("band")

// Footer writes a standing line under the frame, such as the rules.
func Footer(c *ui.Canvas, parts ...string) { c.Centre(footerRow, dim(screen.Cyan), parts...) }

// Warning writes a line in the footer's place, for the player to read before going on.
func Warning(c *ui.Canvas, text string) { c.Centre(footerRow, Heading, text) }

// Tip writes a control's tip: in place of any text in its row, or on the title, in a line of the frame.
func Tip(c *ui.Canvas, text string) {
	area := ui.Cells(c.TipRow, 0, screen.Cols, 1)
	if c.TipRow == titleTipRow {
		area = legendArea(c.TipRow, (screen.Cols-len(text))/2, text)
	}
	c.Cover(area, Plain)
	c.Centre(c.TipRow, Quiet, text)
}

// Prompt asks a question as BASIC's INPUT would, with advice on the right if
// there is room. Its cursor is steady, so an idle board needs no redrawing.
func Prompt(c *ui.Canvas, question, entry, advice string) {
	const left, end = 2, screen.Cols - 2
	col := c.Text(c.TipRow, c.Text(c.TipRow, left, Plain, question), Heading, entry)
	c.Shape(c.TipRow, col, Heading, screen.Glyph{0, 0x7E, 0x7E, 0x7E, 0x7E, 0x7E, 0x7E, 0})
	if col+1+len(advice) < end {
		c.Right(c.TipRow, end, Quiet, advice)
	}
}

// Refusal says why something cannot be done.
func Refusal(c *ui.Canvas, text string) {
	k, row := ui.Colors{Ink: screen.White, Paper: screen.Red}, ui.Cells(c.RefusalRow, 0, screen.Cols, 1)
	c.Cover(row, Plain)
	area := ui.Cells(c.RefusalRow, (screen.Cols-len(text))/2-1, len(text)+2, 1).Intersect(row)
	if c.RefusalRow == footerRow {
		area.Min.Y--
		c.Cover(area, Plain)
		band().stretch(c, area, edgeOf(k))
		area = ui.Cells(footerRow, (screen.Cols-len(text))/2, len(text), 1)
	}
	c.Fill(area, k)
	c.Centre(c.RefusalRow, k, text)
}

// Notice covers as many rows as it needs: at the foot of the screen if that is free
// from a row down, and otherwise at its head, so as to hide no button. Of a very
// long one it shows the end, which is the newest.
func Notice(c *ui.Canvas, text string, freeRow int) {
	const mostRows, cols = 6, screen.Cols - 2
	rows := ui.CountLines(text, cols)
	for ; rows > mostRows; rows-- {
		_, text = ui.CutLine(text, cols)
	}
	area := ui.Cells(screen.Rows-rows-2, 0, screen.Cols, rows+2)
	if area.Min.Y < freeRow {
		area = area.Sub(area.Min)
	}
	drawBubble(c, area, hintColors)
	c.Paragraph(area.Inset(1), hintColors, text)
}
