package ui

import (
	"image"
	"slices"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// navigation returns the keys that work in any scene which does not use them itself.
func (s *Stack) navigation() []Control {
	controls := []Control{
		{Key: host.Esc, Press: s.Back},
		{Key: host.Enter, Waits: true, Press: func() {
			if c := s.focused(); c != nil {
				s.press(c)
			}
		}},
	}
	for _, arrow := range [...]host.Key{host.Left, host.Right, host.Up, host.Down} {
		controls = append(controls, Control{Key: arrow, Waits: true, Press: func() { s.MoveFocus(arrow) }})
	}
	return controls
}

// Focus gives the keyboard to the control with that area, for as long as the top scene has one.
func (s *Stack) Focus(area image.Rectangle) { s.top().focus = area }

// ResetFocus gives the keyboard to the top scene's first primary control, or else to its first.
func (s *Stack) ResetFocus() { s.Focus(image.Rectangle{}) }

// FocusArea returns what Focus was last given for the top scene.
func (s *Stack) FocusArea() image.Rectangle { return s.top().focus }

// tabTo follows a page's focus to the control with an ID.
func (s *Stack) tabTo(id string) {
	s.tabbed = id
	if c := s.tabbedControl(); c != nil {
		s.pointer = nowhere
		if c.painted() && !c.NoFocus {
			s.Focus(c.Area)
		}
	}
}

func (s *Stack) tabbedControl() *Control {
	return find(s.controls(), func(c *Control) bool { return s.tabbed != "" && s.id(c) == s.tabbed })
}

// focused returns the control that Enter presses, or nil. There is none to highlight while a
// page's focus is on one that cannot be.
func (s *Stack) focused() *Control {
	if c := s.tabbedControl(); c != nil && (!c.painted() || c.NoFocus) {
		return nil
	}
	if i := s.focusIndex(); i >= 0 {
		return &s.controls()[i]
	}
	return nil
}

// focusIndex leaves the focus on a control that has become unavailable, so that
// one Enter too many does not press its neighbour.
func (s *Stack) focusIndex() int {
	for _, preferred := range [...]func(Control) bool{
		func(c Control) bool { return c.Area == s.top().focus },
		func(c Control) bool { return c.Primary },
	} {
		if i := slices.IndexFunc(s.controls(), func(c Control) bool { return c.painted() && !c.NoFocus && preferred(c) }); i >= 0 {
			return i
		}
	}
	return s.nextFocusable(0, 1)
}

func (s *Stack) nextFocusable(from, step int) int {
	n := len(s.controls())
	for tried := range n {
		if i := (from + tried*step + n) % n; s.controls()[i].focusable() {
			return i
		}
	}
	return -1
}

// MoveFocus goes up or down to the nearest control, in the same columns if it can. Sideways,
// and where there is none that way, it goes through the controls in order.
func (s *Stack) MoveFocus(arrow host.Key) {
	controls, from, step := s.controls(), s.focusIndex(), 1
	if from < 0 {
		return
	}
	if arrow == host.Left || arrow == host.Up {
		step = -1
	}
	to := s.nextFocusable(from+step, step)
	if arrow == host.Up || arrow == host.Down {
		nearest := 0
		for i, c := range controls {
			away := c.Area.Min.Sub(controls[from].Area.Min)
			distance := away.Y*step*screen.Cols + max(away.X, -away.X)
			if c.Area.Min.X >= controls[from].Area.Max.X || c.Area.Max.X <= controls[from].Area.Min.X {
				distance += screen.Rows * screen.Cols
			}
			if c.focusable() && away.Y*step > 0 && (nearest == 0 || distance < nearest) {
				to, nearest = i, distance
			}
		}
	}
	s.Focus(controls[to].Area)
	s.Acknowledge(controls[to].name() + ". " + controls[to].Tip)
}
