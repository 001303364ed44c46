package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// The rows of a board. Other scenes share those from KeyRow down.
const (
	TableRow  = 5  // the first for the pieces
	FloorRow  = 14 // the front of their box
	StatusRow = 15
	KeyRow    = 16 // the first of three, for the keys that make a move
	FootRow   = 19 // the last line of text in a frame
	frameEnd  = 20
	ToolRow   = 21 // the first of three, for the buttons under the frame
)

// The columns that text may take, clear of a frame.
const (
	MarginCol = 2
	TextCols  = screen.Cols - 2*MarginCol
)

var bottomLine = ui.Cells(frameEnd, 0, screen.Cols, 1)

var corner, ribbonLeft, ribbonRight = named("corner"), named("ribbon-left"), named("ribbon-right")

// Blank starts a black scene. A notice covers as many of its first rows as its heading takes.
func Blank(c *ui.Canvas, headingRows int) {
	c.Clear()
	c.NoticeArea = ui.Cells(0, 0, screen.Cols, headingRows)
}

// Page starts a scene that is all text: a [Frame] with a [Foot]. It leaves rows 3 to
// 18 and columns 1 to 30 free.
func Page(c *ui.Canvas, title, foot string) {
	Frame(c, title)
	Foot(c, foot)
}

// Frame starts a scene with a frame round it, and a title on a ribbon.
func Frame(c *ui.Canvas, title string) {
	const top, ink = 1, screen.Cyan
	Blank(c, ribbonRows)
	sides(c, 8*top+2, ink)
	doubleLine(c, ui.Cells(top, 0, screen.Cols, 1), ink)
	Ribbon(c, title)
}

// Panel draws the front of a place's box in a row, and a frame that hangs from it.
func (p Place) Panel(c *ui.Canvas, floor int) {
	p.boxFront(c, ui.Cells(floor, 0, screen.Cols, 1))
	c.Shape(floor, 0, dim(places[p].box), leftCorner)
	c.Shape(floor, screen.Cols-1, dim(places[p].box), rightCorner)
	sides(c, 8*(floor+1), places[p].frame)
}

// sides draws a frame from a line of pixels down: its two sides and its foot.
func sides(c *ui.Canvas, top int, ink screen.Color) {
	for _, x := range [...]int{1, 3, screen.Width - 4, screen.Width - 2} {
		c.Line(ink, image.Pt(x, top), image.Pt(x, 8*frameEnd))
	}
	doubleLine(c, bottomLine, ink)
}

// doubleLine rules some cells of a row, with a stud at each end.
func doubleLine(c *ui.Canvas, area image.Rectangle, ink screen.Color) {
	for _, y := range [...]int{8*area.Min.Y + 3, 8*area.Min.Y + 5} {
		c.Line(ink, image.Pt(8*area.Min.X, y), image.Pt(8*area.Max.X-1, y))
	}
	for i, col := range [...]int{area.Min.X, area.Max.X - 1} {
		c.Fill(ui.Cells(area.Min.Y, col, 1, 1), Heading)
		corner().stamp(c, image.Pt(8*col+3*i, 8*area.Min.Y+1), Heading)
	}
}

// legend sets text into the middle of a double line, with a space on each side where there is room.
func legend(c *ui.Canvas, line image.Rectangle, k ui.Colors, text string) {
	if text == "" {
		return
	}
	col, between := line.Min.X+(line.Dx()-len(text))/2, ui.Cells(line.Min.Y, line.Min.X+1, line.Dx()-2, 1)
	cleared := ui.Cells(line.Min.Y, col-1, len(text)+2, 1)
	if cleared.Dx() >= between.Dx()-2 { // a stub of line would read as an equals sign
		cleared = between
	}
	c.Fill(cleared, k)
	c.CentreIn(between, k, text)
}

// Underline rules a line across a page, in a row of its own.
func Underline(c *ui.Canvas, row int) {
	c.Line(screen.Cyan, image.Pt(8*MarginCol, 8*row+3), image.Pt(8*(MarginCol+TextCols)-1, 8*row+3))
}

const ribbonRows = 3

// Ribbon writes a title across the first three rows.
func Ribbon(c *ui.Canvas, title string) { ribbon(c, 0, (screen.Cols-len(title))/2, title) }

func ribbon(c *ui.Canvas, row, col int, title string) {
	k, left, right := ui.On(screen.Red), ribbonLeft(), ribbonRight()
	c.Sprite(row, col-left.Cols, k, left.Sprite)
	c.Sprite(row, col+len(title), k, right.Sprite)
	for i := range left.Rows * len(title) {
		c.Shape(row+i%left.Rows, col+i/left.Rows, k, left.Cells[(i%left.Rows+1)*left.Cols-1])
	}
	label(c, row+1, col, ui.Colors{Ink: screen.White, Paper: k.Ink}, title)
}
