package art

import (
	"cmp"
	"image"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Where the frames lie.
const (
	PanelRow = 12 // the top line of a board's panel
	keyRow   = 16 // the first of the two rows of keys that make a move
	frameEnd = 19 // the bottom line of a frame, which the last row of controls breaks
)

// The colours of text.
var (
	Plain   = ui.On(screen.White)
	Heading = ui.On(screen.Yellow)
	Note    = ui.On(screen.Cyan)
	Quiet   = dim(screen.White)
)

var corner, ribbonLeft, ribbonRight = named("corner"), named("ribbon-left"), named("ribbon-right")

// Panel is the frame under the stage.
type Panel struct {
	Place   Place
	Top     int    // its first row, if that is not PanelRow
	Count   string // on the left of its top line
	Turn    string // on the right
	Mover   Who    // colours Turn
	Message string // one line of up to 30
}

// Draw draws the panel, without its controls.
func (p Panel) Draw(c *ui.Canvas) {
	top := cmp.Or(p.Top, PanelRow)
	frame(c, top, frameEnd, places[p.Place].frame)
	between := screen.Cols - 4 - len(p.Count) - len(p.Turn)
	indent := 1 + bit(between > 0)
	legend(c, top, indent, Plain, p.Count)
	legend(c, top, screen.Cols-indent-len(p.Turn), ui.On(p.Mover.Ink()), p.Turn)
	if between == 3 { // so little of the line would read as an equals sign
		mark(c, ui.Cells(top, indent+len(p.Count)+1, 1, 1), Heading, corner)
	}
	c.CentreIn(ui.Cells(top+2, 1, screen.Cols-2, 1), Quiet, p.Message)
}

// frame draws a double line with a stud at each corner.
func frame(c *ui.Canvas, top, bottom int, ink screen.Color) {
	for inset := 0; inset <= 2; inset += 2 {
		r := image.Rect(1, 8*top+2, screen.Width-2, 8*bottom+5).Inset(inset)
		if bottom < ui.LowerRow {
			c.Line(ink, r.Min, image.Pt(r.Max.X, r.Min.Y), r.Max, image.Pt(r.Min.X, r.Max.Y), r.Min)
			continue
		}
		foot := 8*ui.LowerRow - 1 // PLOT reaches no lower, so the last side is printed
		c.Line(ink, image.Pt(r.Min.X, foot), r.Min, image.Pt(r.Max.X, r.Min.Y), image.Pt(r.Max.X, foot))
		for col := range screen.Cols {
			c.Shape(bottom, col, ui.On(ink), screen.Glyph{3: 0xFF, 5: 0xFF})
		}
	}
	for i := range 4 {
		right, low := i%2, i/2
		cell := ui.Cells(top+low*(bottom-top), right*(screen.Cols-1), 1, 1)
		c.Fill(cell, Heading)
		corner().stamp(c, cell.Min.Mul(8).Add(image.Pt(3*right, low)), Heading)
	}
}

// legend sets text into a line of a frame, with a space on each side where there is room.
func legend(c *ui.Canvas, row, col int, k ui.Colors, text string) {
	if text != "" {
		c.Fill(legendArea(row, col, text), k)
		c.Text(row, col, k, text)
	}
}

// legendArea returns the cells that a legend clears. It leaves no stub of line beside a corner.
func legendArea(row, col int, text string) image.Rectangle {
	from, to := col-1, col+len(text)+1
	if from <= 2 {
		from = 1
	}
	if to >= screen.Cols-2 {
		to = screen.Cols - 1
	}
	return image.Rect(from, row, to, row+1)
}

// Blank starts a black scene, with room for tips and refusals at its foot.
func Blank(c *ui.Canvas) {
	c.Clear(screen.Black)
	c.TipRow, c.RefusalRow = tipRow, footerRow
}

// Page starts a scene that is all text: a frame, with a title on a ribbon.
// It leaves rows 3 to 17 and columns 1 to 30 free.
func Page(c *ui.Canvas, title string) {
	Blank(c)
	frame(c, 1, frameEnd, screen.Cyan)
	Ribbon(c, title)
}

// Words centres text between two rows, in lines of even length. It keeps a
// column clear of the frame if the rows allow that.
func Words(c *ui.Canvas, top, end int, k ui.Colors, text string) {
	widest := screen.Cols - 4
	if ui.CountLines(text, widest) > end-top {
		widest += 2
	}
	row := top + max(0, end-top-ui.CountLines(text, widest)+1)/2
	for part := range strings.SplitSeq(text, "\n") {
		cols, rows := narrowest(part, widest), ui.CountLines(part, widest)
		cols += cols % 2 // so that it shares the screen's middle
		c.Paragraph(ui.Cells(row, (screen.Cols-cols)/2, cols, min(rows, end-row)), k, part)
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

// Ribbon writes a title across the first three rows.
func Ribbon(c *ui.Canvas, title string) {
	k, left, right := ui.On(screen.Red), ribbonLeft(), ribbonRight()
	col := (screen.Cols - len(title)) / 2
	c.Sprite(0, col-left.Cols, k, left.Sprite)
	c.Sprite(0, col+len(title), k, right.Sprite)
	for i := range left.Rows * len(title) {
		c.Shape(i%left.Rows, col+i/left.Rows, k, left.Cells[(i%left.Rows+1)*left.Cols-1])
	}
	label(c, 1, col, ui.Colors{Ink: screen.White, Paper: k.Ink}, title)
}
