package ui

import (
	"cmp"
	"image"
	"strconv"

	"github.com/zxnim/zxnim/screen/host"
)

// Control is one thing that a scene lets the player do. The pointer, its key and
// Enter all press it alike. One with no area is a key that is not drawn; if it has
// a Name, a script can still click it.
type Control struct {
	Area  image.Rectangle // in cells
	Label string
	Name  string   // for scripts and screen readers, where the label is not enough
	ID    string   // as in host.Control
	Key   host.Key // in lower case
	Note  string   // a second, quieter line of an Item
	Tip   string   // shown while it is pointed at or has the focus

	Press func()
	// Type, in place of Key and Press, is given each character that is no control's key.
	// While it is Typing, it is given every character: no shortcut acts in an entry.
	Type   func(char host.Key)
	Typing bool

	Unavailable string // why it cannot be pressed now, or ""
	Refused     func() // is called when it is pressed all the same; may be nil
	Warning     string // is told in place of a press, unless the input before was that press too
	Waits       bool   // while its scene is busy, it is drawn as disabled and only hurries

	Style    Style
	Badge    Badge
	Primary  bool // it is the likeliest thing to do; the first such has the focus at the start
	Selected bool
	NoFocus  bool // the arrow keys pass it by
	Minor    bool // the scene draws it, and other controls can do the same
	Pad      bool // as in host.Control; it need not be drawn
}

// Style is the kind of thing that a control looks like.
type Style int

// The styles.
const (
	Button Style = iota // words in an outline
	Bars                // a Button for a menu, with three bars where its word would not fit
	Keycap              // one of a row of small buttons, like the keys of a keyboard
	Item                // a line of a menu
	Field               // the value of a setting, or an arrow that changes it
	Unseen              // the scene draws something else in its place for now, but a page keeps its button
	Tile                // one of a grid of small buttons
)

// Badge is a mark on a control, for something that has been done.
type Badge int

// The badges, from the least.
const (
	NoBadge Badge = iota
	Tick
	Star
)

// State is how a control is to be drawn.
type State struct {
	Focused  bool // Enter presses it
	Pointed  bool // the pointer is over it
	Disabled bool // it cannot be pressed, or not yet
}

// Unless returns why if a control is not available, and otherwise "".
func Unless(available bool, why string) string {
	if available {
		return ""
	}
	return why
}

// WithoutFocus returns the controls with NoFocus set, for a scene whose arrow keys have other work.
func WithoutFocus(controls []Control) []Control {
	for i := range controls {
		controls[i].NoFocus = true
	}
	return controls
}

func (c *Control) name() string    { return cmp.Or(c.Name, c.Label) }
func (c *Control) painted() bool   { return !c.Area.Empty() && !c.Minor }
func (c *Control) hasButton() bool { return c.painted() || c.Pad }
func (c *Control) focusable() bool { return c.painted() && !c.NoFocus && c.Unavailable == "" }

func (s *Stack) disabled(c *Control) bool {
	return c.Unavailable != "" || c.Waits && s.animator().Busy()
}

// id tells a control from those of every other scene.
func (s *Stack) id(c *Control) string {
	id := strconv.Itoa(s.top().serial) + " " + cmp.Or(c.ID, c.name())
	if s.warned == c.name() { // so that a double click is not both presses
		id += ", having warned"
	}
	return id
}

// Controls implements host.Controller.
func (s *Stack) Controls() []host.Control {
	if s.offered != nil {
		return s.offered
	}
	s.offered = make([]host.Control, 0, len(s.controls()))
	focused := s.focused()
	for i := range s.controls() {
		if c := &s.listed[i]; c.name() != "" {
			s.offered = append(s.offered, host.Control{
				Name: c.name(), Label: c.Label, Area: c.Area, Key: c.Key, ID: s.id(c), Focused: c == focused,
				Disabled: s.disabled(c), Selected: c.Selected, Pad: c.Pad, Primary: c.Primary, Minor: !c.hasButton(),
			})
		}
	}
	return s.offered
}

// Current returns the control under the mouse, or else the one with the focus, or else nil.
// It is for a scene's Draw.
func (s *Stack) Current() *Control { return cmp.Or(s.Pointed(), s.focused()) }

// Pointed returns the control under the mouse, if it can be pressed, or else nil.
// It is for a scene's Draw: while the scene lists its controls, it returns nil.
func (s *Stack) Pointed() *Control {
	if s.listed == nil {
		return nil
	}
	if c := s.controlAt(s.pointer); c != nil && !s.disabled(c) {
		return c
	}
	return nil
}

func (s *Stack) controlAt(cell image.Point) *Control {
	return find(s.controls(), func(c *Control) bool { return cell.In(c.Area) })
}

// find returns the first control that matches, or nil.
func find(controls []Control, matches func(*Control) bool) *Control {
	for i := range controls {
		if matches(&controls[i]) {
			return &controls[i]
		}
	}
	return nil
}
