package host

import (
	"cmp"
	"image"
	"slices"
	"strings"
)

// Controller is a Program with controls. A script can then click one by its name,
// a web page gives each a real button, and the second half of a double click is
// dropped if it would land on a control that the player has not seen.
type Controller interface {
	// Controls lists the controls on the screen now. The caller neither keeps nor
	// changes the slice.
	Controls() []Control
}

// Control is something on the screen that can be pressed. A click anywhere on it
// reaches the program as a click on its middle cell, with its name as the Text.
type Control struct {
	// Name is what a screen reader, and a script's click, call it.
	Name string
	// Label is what is written on it, if that is not the Name. A script may use either.
	Label string
	// Area is its cells: X is the column and Y the row. A control with no area is
	// offered only as a button on a page, which presses its Key.
	Area image.Rectangle
	// Key is the key that does the same, or 0. It binds nothing: the program is
	// given that key as an ordinary Press, and must act on it.
	Key Key

	// Disabled and Selected are its state. A disabled control still gets its clicks,
	// so that the program can say why it does nothing.
	Disabled, Selected bool
	// Focused marks the control that the program highlights, and would press for Enter.
	// A page's own focus follows it, and the program is told with a [Focus] when Tab moves that.
	Focused bool

	// Pad repeats it as a large button under the picture on an upright phone.
	Pad bool
	// Primary makes that button stand out, as the one that completes a move does.
	Primary bool
	// Minor says that other controls can do the same, so a page gives it no button.
	Minor bool

	// ID tells it from other controls that have stood in its place, where its Name
	// does not: the Next of each page may need an ID of its own, and a counter whose
	// name holds its value may need one that stays the same.
	ID string
}

// middle returns the click that stands for any click on the control.
func (c *Control) middle() Event {
	if c.Area.Empty() {
		return Event{Kind: Press, Key: c.Key}
	}
	cell := c.Area.Min.Add(c.Area.Max).Div(2)
	return Event{Kind: Click, Row: cell.Y, Col: cell.X, Text: c.Name, Sure: true}
}

// answersTo accepts the name or the label, and the label with its key printed before it.
func (c *Control) answersTo(text string) bool {
	label := cmp.Or(c.Label, c.Name)
	return strings.EqualFold(text, c.Name) || strings.EqualFold(text, label) ||
		c.Key > 0 && strings.EqualFold(text, c.Key.String()+" "+label)
}

// Controls returns the program's controls, if it has any. The slice is good until the next tick.
func (r *Runner) Controls() []Control {
	if c, ok := r.program.(Controller); ok {
		return c.Controls()
	}
	return nil
}

// ControlAt returns the first control that covers a cell.
func (r *Runner) ControlAt(row, col int) (Control, bool) { return controlAt(r.Controls(), row, col) }

func controlAt(controls []Control, row, col int) (Control, bool) {
	for _, c := range controls {
		if image.Pt(col, row).In(c.Area) {
			return c, true
		}
	}
	return Control{}, false
}

// Find returns the event that presses the first control with that name or label,
// in any letter case. It is never taken for the second half of a double click.
func (r *Runner) Find(text string) (Event, bool) {
	text = strings.Join(strings.Fields(text), " ")
	controls := r.Controls()
	if i := slices.IndexFunc(controls, func(c Control) bool { return c.answersTo(text) }); i >= 0 {
		return controls[i].middle(), true
	}
	return Event{}, false
}
