package rom

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Real returns a processor that runs a ROM from its first instruction, and never stops.
func Real(c *computer.Computer, image *[Size]byte) *Processor {
	p := attach(c, &[machine.MemorySize]bool{loadTrap: true, saveTrap: true, waitKey: true})
	clear(c.Memory()[copy(c.Memory()[:], image[:]):])
	c.DisableInterrupts()
	p.running = true
	return p
}

// watch acts at a place where a real ROM is helped or watched. At the end of the tape, the ROM waits as it always did.
func (p *Processor) watch(until int64) {
	switch {
	case p.PC == saveTrap:
		p.saveRegisters()
		p.PC = p.Pop()
	case p.PC == loadTrap && p.loadBytes():
		p.PC = p.Pop()
	case p.AwaitsKey():
		p.c.SetClock(until)
	default:
		if p.PC == loadTrap {
			p.needs.note(needsMoreTape)
		} else if isReport := p.PC != waitKey; isReport {
			p.ending = interp.Ending{Report: machine.ReportOf(p.c.Peek(machine.ErrNr)), At: interp.PlaceIn(p.c.Machine)}
		}
		p.Step()
		p.c.SetClock(p.Clock)
	}
}

// TakeEnding returns the report that a real ROM has reached since it was last asked, if there is one.
func (p *Processor) TakeEnding() (ending interp.Ending, ok bool) {
	ending, p.ending = p.ending, interp.Ending{}
	return ending, ending.Report != machine.None
}

// Run makes a processor a [computer.Driver] by itself.
func (p *Processor) Run(until int64) (idle bool) {
	p.Work(until)
	return false
}

// Boot lets a real ROM start up. If there is a tape, it then loads the first program, and
// returns at its first statement, as the interpreter does.
func (p *Processor) Boot(blocks []tape.Block) {
	const patience, settling = 500, 10 // frames
	const fewInstructions = 100        // T-states
	c := p.c
	p.runUntil(patience, c.Frame(), func() bool { return p.IFF1 })
	c.Advance(p, settling*c.Frame())
	files := tape.Files(blocks)
	first := slices.IndexFunc(files, func(f tape.File) bool { return f.Kind == tape.Program })
	if first < 0 {
		return
	}
	command := []byte{token.Load, '"', '"'}
	if files[first].Param1 > syntax.MaxStoredLine { // it does not start itself
		command = append(command, ':', token.Run)
	}
	for _, code := range append(command, token.Enter) {
		p.runUntil(settling, c.Frame(), func() bool { return !c.KeyFlagged() })
		c.FlagKey(code)
	}
	c.SetWord(machine.PPC, interp.DirectLine)
	p.runUntil(patience, fewInstructions, func() bool { return c.Word(machine.PPC) != interp.DirectLine })
	p.runUntil(1, 1, func() bool { return p.PC == statementEntry })
	c.BeginFrame()
	p.Breakpoints[c.PeekWord(c.Word(machine.ErrSP))%Size] = true // where this ROM makes its reports
}

// statementEntry is where the ROM has found a statement's keyword.
const statementEntry = 0x1B3D

// runUntil asks whether it is done every so many T-states.
func (p *Processor) runUntil(mostFrames, every int64, done func() bool) {
	for end := p.c.Now() + mostFrames*p.c.Frame(); p.c.Now() < end && !done(); {
		p.c.Advance(p, every)
	}
}
