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
		s.breaking = false
		s.pressBreak()
	}
}

// isInCode reports whether the program is busy, and may be reading the keys in machine code.
func (s *Session) isInCode() bool {
	return s.state == interp.Busy && (s.code.Running() || s.CodeHasInterrupt())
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

// tellOfCode ends a tick. An Esc that machine code has ignored counts for as long as its notice shows.
func (s *Session) tellOfCode(escaped bool) {
	if escaped && s.breaking {
		s.tell("Esc again stops the program.")
	}
	s.breaking = s.breaking && s.notice.left > 0
	if s.code != nil {
		s.output.Warning = s.code.TakeWarning()
	}
}
