package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen/host"
)

// The ways out of a program: Esc and Reset.

// pressBreak stops the program, or else clears the line that is being typed.
func (s *Session) pressBreak() {
	s.paused, s.notice.left = false, 0
	s.Keys.Forget()
	switch {
	case s.code.Running():
		s.breakCode()
	case !s.Stopped():
		s.stopNow()
	case s.prompt != host.NoPrompt:
		s.beginLine(s.prompt, false)
	}
}

// breakCode presses BREAK, which machine code may ignore. BASIC stops if it gets control back
// soon, and a second Esc stops the code itself.
func (s *Session) breakCode() {
	if s.breaking {
		s.stopNow()
		return
	}
	s.Keys.Press(computer.Key{Code: computer.Break}, false)
	s.breaking = !s.realROM
}

// stopNow is a BREAK that not even machine code can ignore.
func (s *Session) stopNow() {
	s.cutShort()
	if s.code.Running() {
		s.code.Abandon(machine.Break, "")
	} else {
		s.language.Break()
	}
	s.resume()
}

// cutShort ends whatever is under way, so that something else can begin now.
func (s *Session) cutShort() {
	s.Keys.Forget()
	s.Keys.DropQueue()
	s.output.Hush = true
	s.Speaker.Hush()
	s.SetClock(s.Now())
	s.breaking, s.paused = false, false
}

// runAgain starts the program from its beginning.
func (s *Session) runAgain() {
	s.failure, s.notice = nil, notice{}
	s.language.restart()
}
