package art

import (
	"strings"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// The colours of text.
var (
	Plain   = ui.On(screen.White)
	Heading = ui.On(screen.Yellow)
	Note    = ui.On(screen.Cyan)
	Quiet   = dim(screen.White)
)

// label prints over art.
func label(c *ui.Canvas, row, col int, k ui.Colors, text string) {
	c.Fill(ui.Cells(row, col, len(text), 1), k)
	c.Text(row, col, k, text)
}

// Words centres text between two rows of a frame, in lines of even length.
func Words(c *ui.Canvas, top, end int, k ui.Colors, text string) {
	row := top + max(0, end-top-ui.CountLines(text, TextCols))/2
	for part := range strings.SplitSeq(text, "\n") {
		cols, rows := narrowest(part, TextCols), ui.CountLines(part, TextCols)
		cols += cols % 2 // so that it shares the screen's middle
		c.Paragraph(ui.Cells(row, (screen.Cols-cols)/2, cols, min(rows, max(0, end-row))), k, part)
		row += max(1, rows)
	}
}

// narrowest returns the least width at which text takes no more lines than it does at the widest.
func narrowest(text string, widest int) int {
	longestWord := 1
	for word := range strings.FieldsSeq(text) {
		longestWord = max(longestWord, len(word))
	}
	cols := widest
	for cols > longestWord && ui.CountLines(text, cols-1) == ui.CountLines(text, widest) {
		cols--
	}
	return cols
}
