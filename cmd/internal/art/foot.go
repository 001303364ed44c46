package art

import (
	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

// The lines of text under the frame.
const (
	footerRow = 21
	tipRow    = 22
)

// Footer writes a standing line under the frame, such as the rules.
func Footer(c *ui.Canvas, parts ...string) { c.Centre(footerRow, dim(screen.Cyan), parts...) }

// Tip writes the line under the footer, in place of any prompt.
func Tip(c *ui.Canvas, text string) {
	c.Cover(ui.Cells(tipRow, 0, screen.Cols, 1), Plain)
	c.Centre(tipRow, Quiet, text)
}

// Prompt asks a question as BASIC's INPUT would, with advice on the right if
// there is room. Its cursor is steady, so an idle board needs no redrawing.
func Prompt(c *ui.Canvas, question, entry, advice string) {
	const left, end = 2, screen.Cols - 2
	col := c.Text(tipRow, c.Text(tipRow, left, Plain, question), Heading, entry, "█")
	if col+len(advice) < end {
		c.Right(tipRow, end, Quiet, advice)
	}
}

// Refusal says why something cannot be done, in place of the footer.
func Refusal(c *ui.Canvas, text string) {
	k := ui.Colors{Ink: screen.White, Paper: screen.Red}
	c.Cover(ui.Cells(footerRow, 0, screen.Cols, 1), k)
	c.Centre(footerRow, k, text)
}

// Notice covers as many rows at the foot of the screen as it needs. Of a very
// long one it shows the end, which is the newest.
func Notice(c *ui.Canvas, text string) {
	const mostRows = 6
	k := ui.Colors{Paper: screen.Yellow}
	for row := screen.Rows - ui.CountLines(text, screen.Cols); row < screen.Rows; row++ {
		var line string
		if line, text = ui.CutLine(text, screen.Cols); row >= screen.Rows-mostRows {
			c.Cover(ui.Cells(row, 0, screen.Cols, 1), k)
			c.Centre(row, k, line)
		}
	}
}
