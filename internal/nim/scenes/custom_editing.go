package scenes

import (
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// step changes a setting by one place.
func (c *custom) step(s *setting, by int) {
	c.endEntry()
	s.step(by)
	c.changed(s)
	c.firstChosen = c.firstChosen || s == c.first
	c.arrange()
	c.app.Focus(s.area)
	c.app.Acknowledge(c.spoken(s) + ".")
}

// changed gives up the take set for a new maximum, as a game has one or the other.
func (c *custom) changed(s *setting) {
	if s == c.maximum {
		c.takes.value = noSet
	}
}

// edit changes the entry for a setting. The setting takes its value only while
// the whole entry is in range, and otherwise keeps the one that it had before.
func (c *custom) edit(s *setting, change func(*entry)) {
	if c.typing != s {
		c.typing, c.entry, c.valueBefore, c.takesBefore = s, entry{}, s.value, c.takes.value
	}
	change(&c.entry)
	n, isNumber := c.entry.number()
	s.value, c.takes.value = c.valueBefore, c.takesBefore
	switch {
	case c.entry.text == "":
		c.endEntry()
	case isNumber && s.lo <= n && n <= s.hi:
		s.value = strconv.Itoa(n)
		c.changed(s)
	case !isNumber || n < 0 || n*10 > s.hi:
		c.app.Refuse(s.limits())
		return
	}
	c.app.Acknowledge(c.spoken(s) + ".")
}

// endEntry shows the setting's value again, and returns why if the entry did not become it.
func (c *custom) endEntry() (refusal string) {
	s := c.typing
	c.typing = nil
	if s == nil {
		return ""
	}
	n, isNumber := c.entry.number()
	return ui.Unless(isNumber && s.value == strconv.Itoa(n), s.limits())
}

// confirmed ends any entry, and reports whether it was right. A wrong one is
// refused and cleared, and its setting keeps the focus.
func (c *custom) confirmed() bool {
	s := c.typing
	refusal := c.endEntry()
	if refusal != "" {
		c.app.Focus(s.area)
		c.app.Refuse(refusal)
	}
	return refusal == ""
}

// keys returns the keys that choose a setting and edit it. A phone has the arrows on its case.
func (c *custom) keys() []ui.Control {
	settings, focus := c.settings(), c.app.FocusArea()
	at := slices.IndexFunc(settings, func(s *setting) bool { return s.area == focus })
	arrow := func(key host.Key, label, name string, press func()) ui.Control {
		if at < 0 {
			press = func() { c.app.MoveFocus(key) }
		}
		return ui.Control{Key: key, Label: label, Name: name, Pad: true, Press: press}
	}
	controls := []ui.Control{
		arrow(host.Up, "↑", "Line above", func() { c.leave(at - 1) }),
		arrow(host.Down, "↓", "Line below", func() { c.leave(at + 1) }),
		arrow(host.Left, "←", "Previous value", func() { c.step(settings[at], -1) }),
		arrow(host.Right, "→", "Next value", func() { c.step(settings[at], 1) }),
	}
	if at < 0 {
		return controls
	}
	s := settings[at]
	if s.numeric() {
		controls = append(controls, ui.Control{Type: func(char host.Key) {
			c.edit(s, func(e *entry) { e.add(char, "") })
		}})
	}
	for n := 1; s == c.takes && n <= engine.LargestTake; n++ { // typing a set starts it afresh
		controls = append(controls, ui.Control{Key: '0' + host.Key(n), Press: func() { c.chooseSet(noSet).toggle(n) }})
	}
	if c.typing == s {
		controls = append(controls,
			ui.Control{Key: host.Backspace, Press: func() { c.edit(s, (*entry).rubOut) }},
			ui.Control{Key: host.Esc, Press: func() { c.edit(s, func(e *entry) { *e = entry{} }) }},
			ui.Control{Key: host.Enter, Press: func() { c.confirmed() }})
	}
	return controls
}

// leave moves the focus to another setting, or past the first or the last to Start.
func (c *custom) leave(to int) {
	if settings := c.settings(); 0 <= to && to < len(settings) {
		c.visit(settings[to])
		return
	}
	if !c.confirmed() {
		return
	}
	c.app.ResetFocus() // Start
	c.app.Acknowledge("Start.")
}

// visit gives a setting the focus.
func (c *custom) visit(s *setting) {
	if !c.confirmed() {
		return
	}
	c.app.Focus(s.area)
	c.app.Acknowledge(c.spoken(s) + ". " + c.tip(s))
}
