package scenes

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

const (
	innerCols  = screen.Cols - 2 // the width inside the frame, from column 1
	buttonRows = 3               // enough for a thumb

	takeRow   = 15 // where the buttons that make a move go
	bottomRow = 18 // where a scene's last row of controls goes
)

// inRow shares the width inside the frame equally among the controls.
func inRow(row int, controls ...ui.Control) []ui.Control {
	return ui.Share(ui.Cells(row, 1, innerCols, buttonRows), controls...)
}

// alignLeft paints each control's words from a column of its own area, so that a menu's lines match.
func alignLeft(controls []ui.Control, cols ...int) []ui.Control {
	for i := range controls {
		c := &controls[i]
		width := len(c.Label)
		if '0' <= c.Key && c.Key <= '9' {
			width += len("1 ")
		}
		c.Face = ui.Cells(c.Area.Min.Y, cols[i], width, c.Area.Dy())
	}
	return controls
}

// onPad has a phone repeat every button under the picture, however many there are.
func onPad(controls []ui.Control) []ui.Control {
	for i := range controls {
		controls[i].Pad = !controls[i].Minor
	}
	return controls
}

// backControl is what Esc does, in the same place in every scene.
func (a *app) backControl() ui.Control {
	return ui.Control{Area: ui.Cells(bottomRow, 1, 10, buttonRows), Label: "Back", Press: a.Back}
}

// takeArea returns the cells of the button that takes n from one pile.
func takeArea(n, most int) image.Rectangle {
	cols := innerCols / most
	if cols == 4 { // where a digit off centre would show
		cols = 3
	}
	return ui.Cells(takeRow, 1+(innerCols-cols*most)/2+(n-1)*cols, cols, buttonRows)
}
