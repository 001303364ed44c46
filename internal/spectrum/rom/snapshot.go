package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
)

// Resume goes on from a snapshot.
func (p *Processor) Resume(s *zxfile.Snapshot) {
	copy(p.c.Memory()[Size:], s.RAM[:])
	p.c.ShowBorder(s.Border)
	p.c.SetClock(p.c.Now() + int64(s.TStates))
	p.Registers, p.running, p.Clock = s.Registers, true, p.c.Clock()
	if p.isReal() {
		return
	}
	p.basic.Resume()
	// Most snapshots are taken at an interrupt, and what matters is what that interrupted.
	if p.PC == maskInterrupt {
		p.interrupt()
		p.PC = p.Pop()
	}
	switch {
	case p.PC >= Size:
	case p.isInBASIC():
		p.resumeBASIC()
	case keyScan < p.PC && p.PC < keyboard: // the middle of KEY-SCAN, which can begin again
		p.PC = keyScan
	case beeper < p.PC && p.PC < returnEI: // or of BEEPER
		p.PC = returnEI
	}
}

// isInBASIC reports whether the stack is the ROM's own, with no USR on it.
func (p *Processor) isInBASIC() bool {
	const deepest = 256
	foot := p.c.Word(machine.ErrSP)
	for at := p.SP; foot+2-at <= deepest; at += 2 {
		switch {
		case at == foot || at == foot+2:
			return true
		case p.c.PeekWord(at) == stackBC:
			return false
		}
	}
	return false
}

// resumeBASIC hands over to the interpreter, at the prompt or at the start of the running statement.
func (p *Processor) resumeBASIC() {
	const inputBit, editorError, inputError, reportSize = 0x20, 0x107F, 0x213A, 0x100
	editing := false
	// The editor and INPUT each put an address of their own at ERR SP, with the old ERR SP behind it.
	for _, own := range []uint16{editorError, inputError} {
		if foot := p.c.Word(machine.ErrSP); p.c.PeekWord(foot) == own {
			p.c.SetWord(machine.ErrSP, p.c.PeekWord(foot+2))
			editing = true
		}
	}
	p.c.EnableInterrupts()
	atPrompt := editing && p.c.Peek(machine.FlagX)&inputBit == 0
	if reporting := p.PC-interp.ReportRoutine < reportSize; atPrompt || reporting {
		p.basic.Stop(machine.OK)
	} else {
		p.basic.ResumeStatement()
	}
	p.leave(true)
}
