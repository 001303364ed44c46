package rom

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

func (p *Processor) send(codes ...byte) { must(p.c.PrintAll(codes...)) }

// print sends A to the selected channel. A routine of the program's own runs on the other set of registers.
func (p *Processor) print() {
	routine := p.c.Routine()
	if routine < Size {
		p.send(p.A)
		return
	}
	p.Exx()
	p.Push(p.HL())
	p.Push(leaveChannel)
	p.SetDE(p.c.Word(machine.CurChl) + 1)
	p.SetHL(routine)
	p.jump(routine)
}

// deliver has the codes that Go has printed given to such a routine one by one, before going on from PC.
func (p *Processor) deliver() {
	codes := p.c.TakeDiverted()
	slices.Reverse(codes)
	if len(p.undelivered) > machine.MemorySize { // a routine that never returns has left those
		p.undelivered = p.undelivered[:0]
	}
	p.undelivered = append(p.undelivered, codes...)
	for _, word := range [...]uint16{p.PC, p.AltBC, p.AltDE, uint16(len(codes))} {
		p.Push(word)
	}
	p.PC = deliverNext
}

// deliverOne prints the next of them. How many are left is on the stack.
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

func (p *Processor) answerScroll() {
	if p.c.TakeKeyFlag() {
		p.c.AcceptKey()
		must(p.c.Answer(p.c.Peek(machine.LastK)))
	}
	if p.c.Asking() {
		p.jump(awaitScroll)
	}
}

// The print position travels in B and C, and its address in HL.

func (p *Processor) position() machine.Position { return machine.Position{Column: p.C, Line: p.B} }

func (p *Processor) storeCursor() { p.c.SetCursor(p.position(), p.HL()) }

func (p *Processor) fetchCursor() {
	at, pixels := p.c.Cursor()
	p.B, p.C = at.Line, at.Column
	p.SetHL(pixels)
}

func (p *Processor) printOut() {
	must(p.c.PrintThrough(p.PC, p.A))
	p.fetchCursor()
}

func (p *Processor) newline() {
	p.storeCursor()
	must(p.c.PrintThrough(machine.PrintRoutine, token.Enter))
	p.fetchCursor()
}

func (p *Processor) printCharacter() {
	p.storeCursor()
	must(p.c.PrintCharacter(p.A))
	p.fetchCursor()
}

// changeRoutine has the selected channel print through the routine at DE.
func (p *Processor) changeRoutine() {
	p.c.SetRoutine(p.DE())
	p.SetHL(p.c.Word(machine.CurChl) + 1)
}

// printString prints BC codes from DE.
func (p *Processor) printString() {
	const codeTime = 150
	for ; p.BC() > 0; p.SetBC(p.BC() - 1) {
		p.c.Charge(codeTime)
		p.send(p.c.Peek(p.DE()))
		p.SetDE(p.DE() + 1)
	}
	p.A = 0
	p.SetBC(0xFFFF)
	p.result(false, true)
}

// printMessage prints entry A of the table at DE. Bit 7 marks the last byte of each, and the table's first.
func (p *Processor) printMessage() {
	const passTime, reports = 30, 0x1391
	at := p.DE()
	if r := machine.ReportOf(p.A - 1); at == reports && r != machine.None {
		_, words, _ := strings.Cut(r.String(), " ")
		must(p.c.PrintText(words))
		return
	}
	if at < Size {
		p.refuse(fmt.Sprintf("printed the ROM's own message at %d (%04Xh)", at, at))
		return
	}
	for passed := 0; passed <= int(p.A) && at != 0; at++ {
		passed += int(p.c.Peek(at) / topBit)
		p.c.Charge(passTime)
	}
	for code := byte(0); code < topBit && at != 0; at++ {
		code = p.c.Peek(at)
		p.send(code &^ topBit)
	}
}

// printDigit prints how many times -BC goes into HL, and leaves the rest there. In place
// of a 0 it prints E, unless that has bit 7 set. After any other digit, E is "0".
func (p *Processor) printDigit() {
	unit, digit := -p.BC(), uint16(0)
	if unit != 0 {
		digit = p.HL() / unit
	}
	p.SetHL(p.HL() - digit*unit)
	switch {
	case byte(digit) != 0:
		p.E = '0'
		p.send('0' + byte(digit))
	case p.E < topBit:
		p.send(p.E)
	}
}

// printPushedNumber prints HL in four digits, and then takes HL and DE from the stack.
func (p *Processor) printPushedNumber() {
	for _, unit := range [...]uint16{1000, 100, 10} {
		p.SetBC(-unit)
		p.printDigit()
	}
	p.send('0' + p.L)
	p.SetHL(p.Pop())
	p.SetDE(p.Pop())
}

// printNumber prints BC with no padding.
func (p *Processor) printNumber() {
	const noPadding = 0xFF
	if (interp.Place{Line: p.BC()}).IsDirect() {
		p.send('0')
	} else {
		p.printPadded(p.BC(), noPadding)
	}
}

// printLineNumber prints the number of the line at HL, and moves HL on by one.
func (p *Processor) printLineNumber() {
	number := bits.ReverseBytes16(p.c.PeekWord(p.HL()))
	p.SetHL(p.HL() + 1)
	p.printPadded(number, ' ')
}

func (p *Processor) printPadded(number uint16, padding byte) {
	p.Push(p.DE())
	p.Push(p.HL())
	p.SetHL(number)
	p.E = padding
	p.printPushedNumber()
}

func (p *Processor) printFloat() {
	var room [16]byte
	p.send(p.basic.Digits(p.pop(), room[:0])...)
}
