package ui

import (
	"image"
	"unicode"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func (s *Stack) handle(e host.Event) {
	switch e.Kind {
	case host.Notice:
		s.Tell(e.Text)
	case host.Point:
		s.pointer = image.Pt(e.Col, e.Row)
	case host.Press:
		s.pointer = nowhere
		if e.Key = host.Key(unicode.ToLower(rune(e.Key))); e.Key == ' ' && withKey(s.controls(), ' ') == nil {
			e.Key = host.Enter
		}
		s.input(e)
	case host.Click:
		s.input(e)
	case host.None, host.Release, host.Stored, host.Adjust:
	}
}

// input gives a key or a click to its control. While the scene is busy, whatever must
// wait hurries it. A key that was typed ahead then goes on to count, unless it
// could only be meant for something that the player has not seen.
func (s *Stack) input(e host.Event) {
	scene, ignored := s.animator(), s.deaf.to(e.Key)
	s.refusal = ""
	if c := s.route(e); scene.Busy() && (c == nil || c.Waits || ignored) {
		scene.Hurry()
		s.listed = nil
		if !ignored && (e.Kind == host.Click || e.Key == host.Enter || scene.Moving()) {
			s.deaf.after(e.Key)
			return
		}
	}
	if ignored {
		return
	}

	s.deaf, s.notice = deafness{}, ""
	shown := s.top().serial
	switch c := s.route(e); {
	case c != nil && c.Type != nil:
		c.Type(e.Key)
	case c != nil:
		s.Press(c)
	case e.Key > 0:
		s.Refuse(s.listKeys())
	}
	if s.top().serial != shown && s.out.Tune == nil {
		s.Blip()
	}
	if s.animator().Busy() {
		s.deaf.after(e.Key)
	}
}

// route returns the control that an event is for, or nil. The scene's own come first.
func (s *Stack) route(e host.Event) *Control {
	if e.Kind == host.Click {
		return s.controlAt(image.Pt(e.Col, e.Row))
	}
	for _, controls := range [...][]Control{s.controls(), s.global, s.navigation()} {
		if c := withKey(controls, e.Key); c != nil {
			return c
		}
	}
	return find(s.controls(), func(c *Control) bool { return c.Type != nil && e.Key > 0 })
}

func withKey(controls []Control, key host.Key) *Control {
	return find(controls, func(c *Control) bool { return c.Key == key && key != 0 })
}

// Press presses a control, or says why that cannot be done.
func (s *Stack) Press(c *Control) {
	if c.Unavailable != "" {
		if c.Refused != nil {
			c.Refused()
		}
		s.Refuse(c.Unavailable)
		return
	}
	if c.focusable() {
		s.Focus(c.Area)
	}
	c.Press()
}

// deafness ignores Enter, and a letter that has just set a scene going, until half
// a second after the scene has stopped being busy. Either would otherwise land on
// whatever the scene ends by showing. Any other input ends it.
type deafness struct {
	letter host.Key
	ticks  int
}

const deafTicks = screen.TicksPerSecond / 2

func (d *deafness) after(key host.Key) {
	if *d = (deafness{ticks: deafTicks}); unicode.IsLetter(rune(key)) {
		d.letter = key
	}
}

func (d *deafness) tick(busy bool) {
	if !busy {
		d.ticks = max(0, d.ticks-1)
	}
}

func (d *deafness) to(key host.Key) bool {
	return d.ticks > 0 && key != 0 && (key == host.Enter || key == d.letter)
}
