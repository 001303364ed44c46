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
	tick int
	at   image.Point
	seen []Control
}

// changedUnder reports whether a click is the second half of a double that began with this
// one, and lands on something that the player has not seen.
func (past pastClick) changedUnder(at image.Point, controls []Control, reach int) bool {
	seen, _ := controlAt(past.seen, at.Y, at.X)
	c, _ := controlAt(controls, at.Y, at.X)
	away := at.Sub(past.at)
	near := max(away.X, -away.X, away.Y, -away.Y) <= reach
	replaced := cmp.Or(seen.ID, seen.Name) != cmp.Or(c.ID, c.Name)
	nextStep := !c.Disabled && !past.at.In(c.Area)
	return near && (replaced || seen.Disabled != c.Disabled && !nextStep)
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
	blind := func(past pastClick) bool { return past.changedUnder(image.Pt(e.Col, e.Row), r.Controls(), doubleCells) }
	switch {
	case !e.Sure && slices.ContainsFunc(r.clicks, blind):
		return Event{}
	case onControl:
		return c.middle()
	default:
		return Event{Kind: Click, Row: e.Row, Col: e.Col, Sure: true}
	}
}

// AdmitTap applies the rule of [Runner.Resolve] to a tap on buttons that a host draws
// itself, and reports whether the tap counts. The buttons' areas, the point and the
// reach of a double are in the host's own units.
func (r *Runner) AdmitTap(buttons []Control, at image.Point, reach int) bool {
	r.taps = slices.DeleteFunc(r.taps, r.isStale)
	blind := slices.ContainsFunc(r.taps, func(past pastClick) bool { return past.changedUnder(at, buttons, reach) })
	r.taps = append(r.taps, pastClick{r.ticks, at, slices.Clone(buttons)})
	return !blind
}

func (r *Runner) isStale(past pastClick) bool { return r.ticks-past.tick >= doubleTicks }

// rememberClicks notes this tick's click, and forgets those too old to begin a double.
func (r *Runner) rememberClicks(e Event) {
	if _, hasControls := r.program.(Controller); hasControls && e.Kind == Click {
		r.clicks = append(r.clicks, pastClick{r.ticks, image.Pt(e.Col, e.Row), slices.Clone(r.Controls())})
	}
	r.clicks = slices.DeleteFunc(r.clicks, r.isStale)
}
