package rom

import (
	"cmp"
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// The ways from BASIC into machine code, and back.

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
	const endCalcLiteral = 0x2758
	p.IY, p.AltHL = machine.ErrNr, endCalcLiteral // machine code is told to leave both as it finds them
	switch call.Kind {
	case interp.USR:
		p.Push(p.PC)
		p.callUSR(call.Address)
	case interp.Printing:
		p.deliver()
	default: // an ErrorHandler
		p.SP, p.PC = p.c.Word(machine.ErrSP)+2, call.Address
	}
}

// borrow takes over from the interpreter, at an address that leads back to it.
func (p *Processor) borrow() { p.running, p.SP, p.PC = true, p.basic.Lend(), backToBASIC }

// callUSR enters code with the registers that USR gives it. Its RET stacks BC.
func (p *Processor) callUSR(address uint16) {
	p.Push(stackBC)
	p.A = byte(address)
	p.SetBC(address)
	p.SetDE(p.c.Word(machine.StkEnd))
	p.SetHL(stackBC)
	p.jump(address)
}

// Abandon stops the machine code, wherever it is.
func (p *Processor) Abandon(r machine.Report, why string) {
	p.basic.Abandon(r, why)
	p.c.ResetInterrupts()
	p.leave(true)
}

// leave gives control back to BASIC. See [Processor.Work] for handed.
func (p *Processor) leave(handed bool) {
	p.running, p.handed, p.Halted, p.undelivered = false, handed, false, p.undelivered[:0]
}

func (p *Processor) refuse(what string) {
	p.Abandon(machine.InvalidArgument, "Machine code "+what+". That needs a real ROM: use --rom")
}

// errorFromCode raises the error whose number follows the RST 8.
func (p *Processor) errorFromCode() {
	p.c.SetWord(machine.XPtr, p.c.Word(machine.ChAdd))
	p.raise(p.c.Peek(p.Pop()))
}

// report stops the program as ERR NR says.
func (p *Processor) report() {
	number := p.c.Peek(machine.ErrNr)
	r := machine.ReportOf(number)
	if r == machine.None {
		p.refuse(fmt.Sprintf("raised error %d at 8 (0008h), which no report has", number))
		return
	}
	p.stop(r)
}

func (p *Processor) setJump(line uint16, statement byte) {
	p.c.SetWord(machine.NewPPC, line)
	p.c.Poke(machine.NSPPC, statement)
}

func (p *Processor) stop(r machine.Report) {
	p.basic.Stop(r)
	p.leave(true)
}

func (p *Processor) nextStatement() {
	p.basic.NextStatement(p.SP)
	p.leave(true)
}
