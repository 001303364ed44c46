// Package rom runs machine code. With no ROM, it stands in for one: the well-known entries are a
// table of Go routines, written from what each takes and leaves, and any other address is an error.
// Given a real ROM, it serves only the tape.
package rom

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/z80"
)

// Size is the size of a ROM.
const Size = machine.DisplayStart

// Processor drives a computer with its Z80.
type Processor struct {
	*z80.CPU
	c     *computer.Computer
	basic *interp.Interpreter // nil under a real ROM

	running   bool
	handed    bool  // see Work
	signalEnd int64 // until when the interrupt is on offer
	jumped    bool  // the routine that is being served has said where to go next

	undelivered []byte       // printed codes on their way to a channel's routine, the next one last
	made        []byte       // a string on its way to the work space
	header      *tape.Header // of the file that is being saved
	ending      interp.Ending
	needs       needs
}

// New returns a processor that runs when BASIC calls it, with no ROM.
func New(c *computer.Computer, basic *interp.Interpreter) *Processor {
	p := attach(c, &wholeROM)
	p.basic = basic
	fillWithNoise(c.Memory())
	return p
}

func attach(c *computer.Computer, served *[machine.MemorySize]bool) *Processor {
	p := &Processor{CPU: &c.CPU, c: c}
	p.Ports, p.Breakpoints, p.IY = ports{p}, served, machine.ErrNr
	return p
}

var wholeROM = func() (served [machine.MemorySize]bool) {
	for address := range Size {
		served[address] = true
	}
	return served
}()

// Running reports whether the Z80 is in control. A nil Processor never is.
func (p *Processor) Running() bool { return p != nil && p.running }

func (p *Processor) isReal() bool { return p.basic == nil }

// Work runs until a time, or until BASIC is in control again. It reports whether the
// interpreter has been given something new to do.
func (p *Processor) Work(until int64) (handed bool) {
	p.handed = false
	p.c.UseExactFrames()
	for p.running && p.c.Clock() < until {
		p.Clock = p.c.Clock()
		limit := until
		switch {
		case p.Clock >= p.signalEnd:
		case p.CPU.Interrupt():
			p.signalEnd = 0
		default: // it is offered again after one instruction
			limit = p.Clock + 1
		}
		reached := p.CPU.Run(limit)
		p.c.SetClock(p.Clock)
		if reached && p.isReal() {
			p.watch(limit)
		} else if reached {
			p.serve()
		}
	}
	return p.handed
}

// serve runs the routine at PC, which then returns unless it has jumped.
func (p *Processor) serve() {
	const timePerFetch = 7 // about, for R, from which games take their chance
	r, known := routines[p.PC]
	if !known {
		p.refuse(fmt.Sprintf("went to %d (%04Xh) in the ROM", p.PC, p.PC))
		return
	}
	wasAsking := p.c.Asking()
	p.jumped = false
	p.c.Charge(r.time)
	p.Refresh(byte(r.time / timePerFetch))
	report := p.attempt(r.run)
	switch {
	case !p.running:
		return
	case report != machine.None:
		p.raise(report.Number())
		return
	case !p.jumped:
		p.PC = p.Pop()
	}
	if p.c.Diverting() {
		p.deliver()
	} else if p.c.Asking() && !wasAsking {
		p.Push(p.PC)
		p.PC = awaitScroll
	}
}

// attempt runs a routine. One that fails does not return, as in the ROM: must panics with
// its report, and that ends here.
func (p *Processor) attempt(run func(*Processor)) (r machine.Report) {
	defer func() {
		failure := recover()
		if r, _ = failure.(machine.Report); r == machine.None && failure != nil {
			panic(failure)
		}
	}()
	run(p)
	return machine.None
}

// must ends the routine that is being served, unless the report is None.
func must(r machine.Report) {
	if r != machine.None {
		panic(r)
	}
}

// got is must for something that also gives a value.
func got[T any](value T, r machine.Report) T {
	must(r)
	return value
}

// require is must for a condition.
func require(holds bool, otherwise machine.Report) {
	if !holds {
		must(otherwise)
	}
}

func (p *Processor) jump(address uint16) { p.PC, p.jumped = address, true }

// raise is an error in the ROM: it returns to the address at ERR SP, which is usually the report's.
func (p *Processor) raise(number byte) {
	p.c.Poke(machine.ErrNr, number)
	p.c.TakeDiverted()
	p.emptyCalculator()
	p.SP = p.c.Word(machine.ErrSP)
	p.jump(p.Pop())
}

// The two flags in which the ROM's routines answer.
const (
	carry = z80.FlagC
	zero  = z80.FlagZ
)

func (p *Processor) setFlag(flag byte, on bool) {
	p.F &^= flag
	if on {
		p.F |= flag
	}
}

// result sets both.
func (p *Processor) result(carrySet, zeroSet bool) {
	p.setFlag(carry, carrySet)
	p.setFlag(zero, zeroSet)
}
