package ui

import (
	"image"
	"unicode"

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
	scene, c := s.animator(), s.route(e)
	ignored := s.guard.ignores(e.Key, c)
	s.refusal = ""
	if scene.Busy() && (c == nil || c.Waits || ignored) {
		scene.Hurry()
		s.listed = nil
		if !ignored && (e.Kind == host.Click || e.Key == host.Enter || scene.Moving()) {
			s.guard.deafen(e.Key)
			return
		}
		c = s.route(e)
	}
	switch {
	case ignored:
		s.guard.prolong()
	case c != nil:
		s.act(c, e.Key)
	default:
		s.guard.prolong()
		if s.notice = ""; e.Key > 0 {
			s.Refuse(s.listKeys())
		}
	}
}

// act presses a control or types into it, with that key or with none for a click.
func (s *Stack) act(c *Control, key host.Key) {
	s.guard, s.notice = keyGuard{}, ""
	shown := s.top().serial
	if c.Type == nil {
		s.press(c)
	} else if c.Type(key); s.refusal != "" && isLetter(key) {
		s.guard.word = guardTicks
	}
	if s.top().serial != shown && s.out.Tune == nil {
		s.Blip()
	}
	if s.animator().Busy() {
		s.guard.deafen(key)
	}
}

// route returns the control that an event is for, or nil. The scene's own come first.
func (s *Stack) route(e host.Event) *Control {
	if e.Kind == host.Click {
		return s.controlAt(image.Pt(e.Col, e.Row))
	}
	typist := find(s.controls(), func(c *Control) bool { return c.Type != nil && e.Key > 0 })
	if typist != nil && s.guard.word > 0 && isLetter(e.Key) {
		return typist
	}
	for _, controls := range [...][]Control{s.controls(), s.global, s.navigation()} {
		if c := withKey(controls, e.Key); c != nil {
			return c
		}
	}
	return typist
}

func withKey(controls []Control, key host.Key) *Control {
	return find(controls, func(c *Control) bool { return c.Key == key && key != 0 })
}

// press presses a control, or says why that cannot be done.
func (s *Stack) press(c *Control) {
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
