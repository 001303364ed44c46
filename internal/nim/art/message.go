package art

import (
	"cmp"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

var enterKey = named("key-enter")

// Rule writes the rule of a game as the last line in the frame.
func Rule(c *ui.Canvas, text string) { c.Centre(FootRow, Note, text) }

// Foot writes the last line in the frame, of up to 30: a refusal, or else a tip, or else what is usual.
// A longer refusal goes on over the foot of the frame.
func Foot(c *ui.Canvas, usual string) {
	if c.Refusal == "" {
		Rule(c, cmp.Or(c.Tip, usual))
		return
	}
	cols, rows := narrowest(c.Refusal, screen.Cols-2), ui.CountLines(c.Refusal, screen.Cols-2)
	area := ui.Cells(FootRow, (screen.Cols-cols)/2, cols, rows)
	c.Fill(area.Inset(-1).Intersect(ui.Cells(FootRow, 1, screen.Cols-2, rows)), refusalColors)
	c.Paragraph(area, refusalColors, c.Refusal)
}

// Caption is Foot for a scene that needs every row of its frame: it is set into the bottom line.
func Caption(c *ui.Canvas, usual string) {
	if c.Refusal != "" {
		legend(c, bottomLine, refusalColors, c.Refusal)
	} else {
		legend(c, bottomLine, Note, cmp.Or(c.Tip, usual))
	}
}

// Status is the line over the keys: what is left, and whose turn it is or what they have chosen.
type Status struct {
	Count  string // up to 14
	Turn   string // with the cursor and the key, up to 12
	Mover  Who    // colours Turn
	Cursor bool   // it is steady, so an idle board needs no redrawing
	Enter  bool   // shows that key after the cursor
}

// Draw draws the line in a row.
func (s Status) Draw(c *ui.Canvas, row int) {
	k, end := ui.On(s.Mover.Ink()), MarginCol+TextCols
	c.Text(row, MarginCol, Plain, s.Count)
	if s.Enter {
		end -= enterKey().Cols
		c.Sprite(row, end, Plain, enterKey().Sprite)
	}
	if s.Cursor {
		end--
		c.Shape(row, end, k, screen.Glyph{6: 0x7C})
	}
	c.Right(row, end, k, s.Turn)
}

// Notice covers the scene's NoticeArea, and more rows if it needs them. Of a very
// long one it shows the end, which is the newest.
func Notice(c *ui.Canvas) {
	const mostChars = 180
	area, text := c.NoticeArea, c.Notice
	cols := area.Dx() - 2
	for ui.CountLines(text, cols) > mostChars/cols {
		_, text = ui.CutLine(text, cols)
	}
	area.Max.Y = max(area.Max.Y, area.Min.Y+ui.CountLines(text, cols)+2)
	drawBubble(c, area, hintColors)
	c.Paragraph(area.Inset(1), hintColors, text)
}
