package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/screen/host"
)

// hurry follows Tab.
func (s *Session) hurry(e host.Event) {
	if e.Key == host.Tab {
		s.hurrying = e.Kind == host.Press && (e.Held || s.hurrying)
	}
}

func (s *Session) handle(e host.Event) {
	if s.realROM && e.Kind == host.Press { // which takes the ROM's report off the screen
		s.failure = nil
	}
	switch {
	case e.Kind == host.None:
	case e.Kind == host.Stored:
		s.Deck.Restore([]byte(e.Text))
		s.language.followSaved()
	case e.Kind == host.Notice:
		s.tell(e.Text)
	case e.Kind == host.Click: // so that a phone can end a PAUSE
		if !s.sounding {
			s.Keys.Nudge(s.Machine)
		}
	case e.Pressed() == host.Esc:
		s.pressBreak()
	case e.Pressed() == host.Reset:
		s.cutShort()
		s.runAgain()
	default:
		s.moveKey(e)
		if e.Pressed() == ' ' && s.prompt == host.NoPrompt && !s.code.Running() && s.Keys.Shifts() == computer.CapsContact { // BREAK
			s.pressBreak()
		}
	}
	// A key that is still down from the game does not run on into an INPUT or a command.
	if s.state == interp.Busy || s.state == interp.Pausing {
		s.Keys.AutoRepeat(s.Machine)
	}
	// A key acts in the tick that brings it. After a report it does so even if the program has
	// left an interrupt routine that reads no keys.
	if (s.ROMHasInterrupt() || s.Stopped() && !s.sounding) && !s.realROM {
		s.Keys.Scan(s.Machine)
	}
}

// moveKey gives an event to the keyboard. While a line is being typed, the arrows move the
// cursor, and the host's own repeats count.
func (s *Session) moveKey(e host.Event) {
	typing := s.prompt != host.NoPrompt
	key := s.arrows.press(e.Key)
	if typing {
		key = cursorKeys.press(e.Key)
	}
	switch {
	case key == computer.Key{}:
	case e.Kind == host.Release:
		s.Keys.Release(key)
	case e.Kind != host.Press:
	case !e.Held && (s.isInCode() || s.Keys.HasQueue()):
		s.Keys.Queue(key)
	case !s.Keys.IsHeld(key):
		s.Keys.Press(key, e.Held)
	case typing:
		s.Keys.Repeat(key.Code)
	}
}

// tell shows a notice, and says it.
func (s *Session) tell(text string) {
	s.notice.show(text)
	s.say(text)
}
