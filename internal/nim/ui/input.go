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
	case host.Focus:
		s.tabTo(e.Text)
	case host.Press:
		s.pointer = nowhere
		e.Key = host.Key(unicode.ToLower(rune(e.Key)))
		if e.Key == ' ' && withKey(s.controls(), ' ') == nil {
			e.Key = host.Enter
		}
		s.input(e)
	case host.Click:
		s.input(e)
	case host.None, host.Release, host.Stored, host.Adjust:
	}
}

// input gives a key or a click to its control. While the scene moves, Enter only
// hurries it, and so does a click on a control that waits. Another key hurries it and
// then counts, unless the scene has gone on to something that the player has not seen.
func (s *Stack) input(e host.Event) {
	scene, c := s.animator(), s.route(e)
	s.refusal = ""
	if scene.Busy() && (c == nil || c.Waits) || scene.Moving() && e.Key == host.Enter {
		scene.Hurry()
		s.listed = nil
		if e.Kind == host.Click || e.Key == host.Enter || scene.Moving() {
			return
		}
		c = s.route(e)
	}
	warned := s.warned
	s.notice = ""
	switch {
	case c != nil:
		s.act(c, e.Key)
	case e.Key > 0:
		s.Refuse(s.listKeys())
	}
	if s.warned == warned { // a warning holds for one input
		s.warned = ""
	}
}

// act presses a control or types into it, with that key or with none for a click.
func (s *Stack) act(c *Control, key host.Key) {
	shown := s.top().serial
	if c.Type == nil {
		s.press(c)
	} else {
		c.Type(key)
	}
	if s.top().serial != shown && s.out.Tune == nil {
		s.Blip()
	}
}

// route returns the control that an event is for, or nil. An entry that is being typed
// comes first, and then the scene's own controls.
func (s *Stack) route(e host.Event) *Control {
	if e.Kind == host.Click {
		return s.controlAt(image.Pt(e.Col, e.Row))
	}
	typist := find(s.controls(), func(c *Control) bool { return c.Type != nil && e.Key > 0 })
	if typist != nil && typist.Typing && e.Key != ' ' {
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

// press presses a control, or says why that cannot be done or what it would cost.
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
	if c.Warning != "" && s.warned != c.name() {
		s.warned = c.name()
		s.Tell(c.Warning)
		s.Blip()
		return
	}
	c.Press()
}
