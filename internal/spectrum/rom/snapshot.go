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

// resumeBASIC hands over to the interpreter, at the prompt or at the start of a statement.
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
	if routine := p.c.Routine(); routine == machine.FirstOperandRoutine || routine == machine.LastOperandRoutine {
		p.c.SetRoutine(machine.PrintRoutine) // the operands will not come
	}
	atPrompt := editing && p.c.Peek(machine.FlagX)&inputBit == 0
	if reporting := p.PC-interp.ReportRoutine < reportSize; atPrompt || reporting {
		p.stop(machine.OK)
		return
	}
	at, reached := interp.PlaceIn(p.c.Machine), notBegun
	if !editing {
		reached = p.progress()
	}
	switch reached {
	case halfDone:
		p.basic.ResumeAt(at) // so that the report and CONTINUE have its place
		p.Abandon(machine.InvalidArgument, "The snapshot was taken in the middle of a change. That needs a real ROM: use --rom")
		return
	case stepped:
		const valueMemory, stepMemory = 0, 2 // NEXT points MEM at its variable
		p.setNumberAt(p.memory(valueMemory), p.numberAt(p.memory(valueMemory)).Sub(p.numberAt(p.memory(stepMemory))))
	case statementDone:
		at.Statement++
	case lineDone:
		at = interp.Place{Line: at.Line + 1}
	}
	p.basic.ResumeAt(at)
	p.leave(true)
}
