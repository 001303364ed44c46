package scenes

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	innerCols  = screen.Cols - 2 // the width inside the frame, from column 1
	buttonRows = 3
	itemRows   = 2 // of a line of a menu, with the blank one under it
)

// spread lays buttons across an area in their order, each as wide as its words, with
// equal gaps between them and at the ends.
func spread(area image.Rectangle, controls []ui.Control) []ui.Control {
	spare := area.Dx()
	for i := range controls {
		spare -= art.Button{Control: controls[i]}.Cols()
	}
	gap := spare / (len(controls) + 1)
	if spare >= len(controls)-1 {
		gap = max(gap, 1)
	}
	if wider := (gap + 1) * (len(controls) - 1); (spare-wider)%2 == 0 && wider <= spare && len(controls)%2 == 0 { // so that the row is centred
		gap++
	}
	col := area.Min.X + (spare-gap*(len(controls)-1))/2
	for i := range controls {
		controls[i].Area = ui.Cells(area.Min.Y, col, art.Button{Control: controls[i]}.Cols(), area.Dy())
		col = controls[i].Area.Max.X + gap
	}
	return controls
}

// inRow spreads buttons inside the frame, from a row down.
func inRow(row int, controls ...ui.Control) []ui.Control {
	return spread(ui.Cells(row, 1, innerCols, buttonRows), controls)
}

// toolbar spreads buttons under the frame.
func toolbar(controls ...ui.Control) []ui.Control {
	return spread(ui.Cells(art.ToolRow, 0, screen.Cols, buttonRows), controls)
}

// column makes controls the lines of a menu on the left of the screen, from a row down.
func column(row int, controls ...ui.Control) []ui.Control {
	for i := range controls {
		controls[i].Style, controls[i].Area = ui.Item, ui.Cells(row+i*itemRows, 0, art.MenuCols-1, itemRows)
	}
	return controls
}

// keycaps lays keys side by side in the middle of the frame, as wide as they can be up to five
// columns. A longer label has the width of its words, or failing that of a key.
func keycaps(controls ...ui.Control) []ui.Control {
	width := func(c *ui.Control, keyCols, wordCols int) int {
		if len(c.Label) > 1 {
			return wordCols
		}
		return keyCols
	}
	for _, size := range [...]struct{ key, word, gap int }{{5, 6, 2}, {5, 6, 0}, {3, 6, 0}, {3, 3, 0}} {
		col := 0
		for i := range controls {
			c := &controls[i]
			c.Style, c.Area = ui.Keycap, ui.Cells(art.KeyRow, col, width(c, size.key, size.word), buttonRows)
			col = c.Area.Max.X + size.gap
		}
		if spare := innerCols - (col - size.gap); spare >= 0 {
			for i := range controls {
				controls[i].Area = controls[i].Area.Add(image.Pt(1+spare/2, 0))
			}
			break
		}
	}
	return controls
}

// onPad has a phone repeat every button under the picture, however many there are.
func onPad(controls []ui.Control) []ui.Control {
	for i := range controls {
		controls[i].Pad = !controls[i].Minor && !controls[i].Area.Empty()
	}
	return controls
}

// backControl leaves a scene. Every scene but the title has a control for Esc, which a browser's Back presses.
func (a *app) backControl() ui.Control {
	return ui.Control{Label: "Back", Key: host.Esc, Press: a.Back}
}
