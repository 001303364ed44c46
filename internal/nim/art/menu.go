package art

import (
	"cmp"
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// A menu is a column on the left of the screen, and its Presenter has the rest.
const (
	MenuCols      = 14
	presenterCol  = MenuCols
	presenterCols = screen.Cols - presenterCol
)

var bubbleTailDown = named("bubble-tail-down")

// Presenter is the character beside a menu, who says what each line of it does, or why it cannot.
type Presenter struct {
	Who   Who
	Place Place // whose pieces stand beside it
}

// Draw draws the presenter in twelve rows, down to a floor. A notice takes the place of its speech, or a long one of it all.
func (p Presenter) Draw(c *ui.Canvas, floor int) {
	const speechCols = presenterCols - 2
	top, faceRow := floor-11, floor-5
	c.NoticeArea = ui.Cells(top, presenterCol, presenterCols, faceRow-top)
	if ui.CountLines(c.Notice, speechCols) > faceRow-top-2 {
		c.NoticeArea.Max.Y = floor + 1
	}

	k, mood := speechColors, Waiting
	if c.Refusal != "" {
		k, mood = refusalColors, Thinking
	}
	text := cmp.Or(c.Refusal, c.Tip)
	rows := max(2, ui.CountLines(text, speechCols))
	area := image.Rect(presenterCol, faceRow-rows-3, screen.Cols, faceRow-1)
	drawBubble(c, area, k)
	cols := narrowest(text, speechCols)
	c.Paragraph(ui.Cells(area.Min.Y+1, presenterCol+(presenterCols-cols)/2, cols, rows), k, text)
	c.Sprite(faceRow-2, opponentCol, edgeOf(k), bubbleTailDown().Sprite)

	faceCols := cast[p.Who].faces[mood]().Cols
	p.Who.face(c, faceRow, opponentCol+(screen.Cols-opponentCol-faceCols)/2, mood, false)
	p.Place.Sample(c, ui.Cells(floor-matchRows, presenterCol+2, opponentCol-presenterCol-2, matchRows))
	p.Place.boxFront(c, ui.Cells(floor, presenterCol+1, presenterCols-1, 1))
}

// MenuHeading rules a line across a menu, with a word or two in it.
func MenuHeading(c *ui.Canvas, row int, heading string) {
	line := ui.Cells(row, 0, MenuCols-1, 1)
	doubleLine(c, line, screen.Red)
	legend(c, line, Note, heading)
}

// Menu starts a menu scene: a place and a title over the [Presenter], and up to two lines under all.
func (p Place) Menu(c *ui.Canvas, title, foot string) {
	view := places[p].narrowView()
	Blank(c, 0)
	view.paint(c, 0, presenterCol+(presenterCols-view.Cols)/2)
	ribbon(c, view.Rows, presenterCol+(presenterCols-len(title))/2, title)
	doubleLine(c, ui.Cells(frameEnd+1, 0, screen.Cols, 1), places[p].frame)
	c.Paragraph(ui.Cells(frameEnd+2, 0, screen.Cols, 2), Quiet, foot)
}
