package host

import (
	"cmp"
	"image"
	"slices"

	"github.com/zxnim/zxnim/screen"
)

// Two clicks are a double click if they are this close in time and on the screen.
const (
	doubleTicks = screen.TicksPerSecond / 2
	doubleCells = 3
)

// pastClick is a recent click, and the controls that the player saw as they made it.
type pastClick struct {
	tick, row, col int
	seen           []Control
}

// Resolve returns an event as the program would be given it by the next Tick. A
// click on a control moves to its middle, and gains its name. The second half of
// a double click becomes no event, if what lies under it has changed since the first.
// A neighbour that the first click has only enabled is no such change.
func (r *Runner) Resolve(e Event) Event {
	if e.Kind != Click {
		return e
	}
	c, onControl := r.ControlAt(e.Row, e.Col)
	blind := func(past pastClick) bool {
		seen, _ := controlAt(past.seen, e.Row, e.Col)
		near := max(e.Row-past.row, past.row-e.Row, e.Col-past.col, past.col-e.Col) <= doubleCells
		replaced := cmp.Or(seen.ID, seen.Name) != cmp.Or(c.ID, c.Name)
		nextStep := !c.Disabled && !image.Pt(past.col, past.row).In(c.Area)
		return near && (replaced || seen.Disabled != c.Disabled && !nextStep)
	}
	switch {
	case !e.Sure && slices.ContainsFunc(r.clicks, blind):
		return Event{}
	case onControl:
		return c.middle()
	default:
		return Event{Kind: Click, Row: e.Row, Col: e.Col, Sure: true}
	}
}

// rememberClicks notes this tick's click, and forgets those too old to begin a double.
func (r *Runner) rememberClicks(e Event) {
	if _, hasControls := r.program.(Controller); hasControls && e.Kind == Click {
		r.clicks = append(r.clicks, pastClick{r.ticks, e.Row, e.Col, slices.Clone(r.Controls())})
	}
	r.clicks = slices.DeleteFunc(r.clicks, func(past pastClick) bool { return r.ticks-past.tick >= doubleTicks })
}
