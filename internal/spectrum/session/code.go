package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen/host"
)

// The session's part in machine code.

func (s *Session) runCode(until int64) {
	before := s.Clock()
	handed := s.code.Work(until)
	s.CodeTime += s.Clock() - before
	if handed {
		s.resume()
	}
	if ending, ok := s.code.TakeEnding(); ok {
		s.onROMReport(ending)
	}
	// An interrupt routine can type, by setting LAST K and its flag.
	if !s.code.Running() && s.prompt != host.NoPrompt && !s.Keys.Waiting() && s.KeyFlagged() {
		s.Keys.Repeat(s.Peek(machine.LastK))
		s.Keys.Scan(s.Machine)
	}
	if s.breaking && !s.code.Running() {
		s.notice.left = 0
		s.pressBreak()
	}
}

// hasOwnInterrupt reports whether machine code has taken the interrupt from the ROM.
func (s *Session) hasOwnInterrupt() bool { return s.CPU.IM == 2 && s.CPU.IFF1 }

// listens reports whether a key is noticed as soon as it is pressed, with no need to wait for the interrupt.
func (s *Session) listens() bool { return s.CPU.IFF1 && s.CPU.IM != 2 && !s.realROM }

// isInCode reports whether machine code is the program for now, and not just its interrupt.
func (s *Session) isInCode() bool { return s.code.Running() && s.state == interp.Busy }

// breakCode presses BREAK, which machine code may ignore. BASIC stops if it gets control back
// soon, and a second Esc stops the code itself.
func (s *Session) breakCode() {
	switch {
	case s.breaking:
		s.breaking, s.notice.left = false, 0
		s.cutShort()
		s.code.Abandon(machine.Break, "")
		s.resume()
	default:
		s.Keys.Press(computer.Key{Code: computer.Break}, false)
		s.breaking = !s.realROM
	}
}

// watchCode ends a tick.
func (s *Session) watchCode(justBroken bool) {
	if justBroken && s.breaking {
		s.tell("Esc again stops the program.")
	}
	s.breaking = s.breaking && s.notice.left > 0
	if s.code != nil && s.output.Warning == "" {
		s.output.Warning = s.code.TakeWarning()
	}
}
