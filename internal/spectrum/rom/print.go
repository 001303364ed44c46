package rom

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// print sends A to the selected channel. A routine of the program's own runs on the other set of registers.
func (p *Processor) print() machine.Report {
	routine := p.c.Routine()
	if routine < Size {
		return p.c.Print(p.A)
	}
	p.Exx()
	p.Push(p.HL())
	p.Push(leaveChannel)
	p.SetDE(p.c.Word(machine.CurChl) + 1)
	p.SetHL(routine)
	p.jump(routine)
	return machine.None
}

// deliver has the codes that Go has printed given to such a routine one by one, before going on from PC.
func (p *Processor) deliver() {
	codes := p.c.TakeDiverted()
	slices.Reverse(codes)
	p.undelivered = append(p.undelivered, codes...)
	for _, word := range [...]uint16{p.PC, p.AltBC, p.AltDE, uint16(len(codes))} {
		p.Push(word)
	}
	p.PC = deliverNext
}

func (p *Processor) deliverOne() {
	left, last := p.Pop(), len(p.undelivered)-1
	if left == 0 || last < 0 {
		p.AltDE = p.Pop()
		p.AltBC = p.Pop()
		return
	}
	p.A, p.undelivered = p.undelivered[last], p.undelivered[:last]
	p.Push(left - 1)
	p.Push(deliverNext)
	p.jump(printCode)
}

func (p *Processor) answerScroll() (r machine.Report) {
	if p.c.TakeKeyFlag() {
		p.c.AcceptKey()
		r = p.c.Answer(p.c.Peek(machine.LastK))
	}
	if p.c.Asking() {
		p.jump(awaitScroll)
	}
	return r
}

// The print position travels in B and C, and its address in HL.

func (p *Processor) position() machine.Position { return machine.Position{Column: p.C, Line: p.B} }

func (p *Processor) storeCursor() { p.c.SetCursor(p.position(), p.HL()) }

func (p *Processor) fetchCursor() {
	at, pixels := p.c.Cursor()
	p.B, p.C = at.Line, at.Column
	p.SetHL(pixels)
}

func (p *Processor) fetched(r machine.Report) machine.Report {
	p.fetchCursor()
	return r
}

func (p *Processor) printOut() machine.Report { return p.fetched(p.c.PrintThrough(p.PC, p.A)) }

func (p *Processor) newline() machine.Report {
	p.storeCursor()
	return p.fetched(p.c.PrintThrough(machine.PrintRoutine, token.Enter))
}

func (p *Processor) printCharacter() machine.Report {
	p.storeCursor()
	return p.fetched(p.c.PrintCharacter(p.A))
}

func (p *Processor) printEnter() machine.Report { return p.c.Print(token.Enter) }

func (p *Processor) changeRoutine() {
	p.c.SetRoutine(p.DE())
	p.SetHL(p.c.Word(machine.CurChl) + 1)
}

// openChannel selects stream A, which is below 0 for the ROM's own.
func (p *Processor) openChannel() machine.Report { return p.c.Select(int(int8(p.A))) }

// printString prints BC codes from DE.
func (p *Processor) printString() (r machine.Report) {
	for ; p.BC() > 0 && r == machine.None; p.SetBC(p.BC() - 1) {
		p.c.Charge(150)
		r = p.c.Print(p.c.Peek(p.DE()))
		p.SetDE(p.DE() + 1)
	}
	p.A = 0
	p.SetBC(0xFFFF)
	p.result(false, true)
	return r
}

// printMessage prints entry A of the table at DE. Bit 7 marks the last byte of each, and the table's first.
func (p *Processor) printMessage() machine.Report {
	const last = 0x80
	at := p.DE()
	if at < Size {
		p.refuse(fmt.Sprintf("printed the ROM's own message at %d (%04Xh)", at, at))
		return machine.None
	}
	for passed := 0; passed <= int(p.A) && at != 0; at++ {
		passed += int(p.c.Peek(at) / last)
		p.c.Charge(30)
	}
	for ; at != 0; at++ {
		code := p.c.Peek(at)
		if r := p.c.Print(code &^ last); r != machine.None || code >= last {
			return r
		}
	}
	return machine.None
}

// printDigit prints how many times -BC goes into HL, and leaves the rest there. In place
// of a 0 it prints E, unless that has bit 7 set. After any other digit, E is "0".
func (p *Processor) printDigit() machine.Report {
	unit, digit := -p.BC(), uint16(0)
	if unit != 0 {
		digit = p.HL() / unit
	}
	p.SetHL(p.HL() - digit*unit)
	switch {
	case byte(digit) != 0:
		p.E = '0'
		return p.c.Print('0' + byte(digit))
	case p.E < 0x80:
		return p.c.Print(p.E)
	}
	return machine.None
}

// printPushedNumber prints HL in four digits, and then takes HL and DE from the stack.
func (p *Processor) printPushedNumber() (r machine.Report) {
	for _, unit := range [...]uint16{1000, 100, 10} {
		p.SetBC(-unit)
		r = max(r, p.printDigit())
	}
	r = max(r, p.c.Print('0'+p.L))
	p.SetHL(p.Pop())
	p.SetDE(p.Pop())
	return r
}

// printNumber prints BC with no padding.
func (p *Processor) printNumber() machine.Report {
	if p.B >= 0x80 { // the number of a direct command
		return p.c.Print('0')
	}
	return p.printPadded(p.BC(), 0xFF)
}

// printLineNumber prints the number of the line at HL, and moves HL on by one.
func (p *Processor) printLineNumber() machine.Report {
	number := uint16(p.c.Peek(p.HL()))<<8 | uint16(p.c.Peek(p.HL()+1))
	p.SetHL(p.HL() + 1)
	return p.printPadded(number, ' ')
}

func (p *Processor) printPadded(number uint16, padding byte) machine.Report {
	p.Push(p.DE())
	p.Push(p.HL())
	p.SetHL(number)
	p.E = padding
	return p.printPushedNumber()
}

func (p *Processor) printFloat() machine.Report {
	var room [16]byte
	return p.c.PrintAll(p.basic.Digits(p.pop(), room[:0])...)
}
