// Package rom runs machine code. With no ROM, it stands in for one: the well-known entries are a
// table of Go routines, written from what each takes and leaves, and any other address is an error.
// Given a real ROM, it serves only the tape.
package rom

import (
	"cmp"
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

// spareStart is where the ROM's code ends. From there to the font it is all FF, which tables for IM 2 rely on.
const spareStart = 0x386E

// fillWithNoise gives games that take their chance from the ROM something to read.
func fillWithNoise(memory *[machine.MemorySize]byte) {
	state := uint32(48)
	for address := range machine.FontStart {
		state = state*1664525 + 1013904223
		memory[address] = byte(state >> 24)
		if address >= spareStart {
			memory[address] = 0xFF
		}
	}
	memory[0] = 0xF3 // such a table leads to a JR at 65535, and this is its distance
}

// Running reports whether the Z80 is in control. A nil Processor never is.
func (p *Processor) Running() bool { return p != nil && p.running }

// Call runs what the interpreter has asked for.
func (p *Processor) Call(call interp.Call) {
	p.IX = cmp.Or(call.LoadEnd, p.IX)
	if call.Kind == interp.Autostart {
		p.basic.Resume()
		p.running, p.SP = true, call.Address
		p.PC = p.Pop()
		return
	}
	p.borrow()
	p.IY, p.AltHL = machine.ErrNr, 0x2758 // machine code is told to leave both as it finds them
	switch call.Kind {
	case interp.USR:
		p.Push(p.PC)
		p.callUSR(call.Address)
	case interp.Printing:
		p.deliver()
	default:
		p.SP, p.PC = p.c.Word(machine.ErrSP)+2, call.Address
	}
}

// borrow takes over from the interpreter, at an address that leads back to it.
func (p *Processor) borrow() { p.running, p.SP, p.PC = true, p.basic.Lend(), backToBASIC }

func (p *Processor) callUSR(address uint16) {
	p.Push(stackBC)
	p.A = byte(address)
	p.SetBC(address)
	p.SetDE(p.c.Word(machine.StkEnd))
	p.SetHL(stackBC)
	p.jump(address)
}

// Work runs until a time, or until BASIC is in control again. It reports whether the
// interpreter has been given something new to do.
func (p *Processor) Work(until int64) (handed bool) {
	p.handed = false
	p.c.UseExactFrames()
	for p.running && p.c.Clock() < until {
		p.Clock = p.c.Clock()
		limit := until
		if p.Clock < p.signalEnd {
			if p.CPU.Interrupt() {
				p.signalEnd = 0
			} else {
				limit = p.Clock + 1
			}
		}
		reached := p.CPU.Run(limit)
		p.c.SetClock(p.Clock)
		if reached && p.basic == nil {
			p.watch(limit)
		} else if reached {
			p.serve()
		}
	}
	return p.handed
}

// signalTime is how long the hardware holds the interrupt, in T-states.
const signalTime = 32

// Interrupt offers the frame's interrupt to machine code, or to a routine that it has left running under BASIC.
func (p *Processor) Interrupt() {
	now := p.c.Now()
	p.signalEnd = now + signalTime
	p.watchLoader()
	if !p.IFF1 {
		return
	}
	if !p.running {
		p.borrow()
	}
	// Work in Go is charged whole, so the clock may be far ahead. The rest is owed until the interrupt is over.
	if owed := p.c.Clock() - now; owed >= signalTime && p.basic != nil {
		p.Push(p.PC)
		p.Push(uint16(owed >> 16))
		p.Push(uint16(owed))
		p.PC = catchUp
		p.c.SetClock(now)
	}
	if p.basic != nil && p.IM == 2 && uint16(p.I)<<8|0xFF < Size && p.c.PeekWord(uint16(p.I)<<8|0xFF) != 0xFFFF {
		p.PC, p.signalEnd = readsVector, 0
	}
}

// serve runs the routine at PC, which then returns unless it has jumped.
func (p *Processor) serve() {
	r, known := routines[p.PC]
	if !known {
		p.refuse(fmt.Sprintf("went to %d (%04Xh) in the ROM", p.PC, p.PC))
		return
	}
	asking := p.c.Asking()
	p.jumped = false
	p.c.Charge(r.time)
	p.R = p.R&0x80 | (p.R+byte(r.time/7))&0x7F
	report := r.run(p)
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
	} else if p.c.Asking() && !asking {
		p.Push(p.PC)
		p.PC = awaitScroll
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

func (p *Processor) refuse(what string) {
	p.Abandon(machine.InvalidArgument, "Machine code "+what+". That needs a real ROM: use --rom")
}

// Abandon stops the machine code, wherever it is.
func (p *Processor) Abandon(r machine.Report, why string) {
	p.basic.Abandon(r, why)
	p.c.ResetInterrupts()
	p.leave(true)
}

// leave gives control back to BASIC.
func (p *Processor) leave(handed bool) {
	p.running, p.handed, p.Halted, p.undelivered = false, handed, false, p.undelivered[:0]
}

func (p *Processor) setFlag(flag byte, on bool) {
	p.F &^= flag
	if on {
		p.F |= flag
	}
}

// result sets the two flags in which the ROM's routines answer.
func (p *Processor) result(carry, zero bool) {
	p.setFlag(z80.FlagC, carry)
	p.setFlag(z80.FlagZ, zero)
}
