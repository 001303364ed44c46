package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen/host"
)

// The session's part in machine code.

// runCode lets the Z80 work, and acts on whatever it leaves.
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
