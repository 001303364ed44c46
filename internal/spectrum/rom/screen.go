package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

const leftColumn = 33 // as the ROM counts

// paint colours the cell whose pixels HL points at, and leaves HL at its attribute.
func (p *Processor) paint() {
	p.c.Paint(p.HL())
	p.SetHL(machine.AttrAddress(p.HL()))
	p.SetDE(p.c.Word(machine.AttrT))
	p.A = p.c.Peek(p.HL())
}

func (p *Processor) scrollAll() {
	last := p.c.ScrollAll()
	p.B, p.C = last.Line, last.Column
}

// scroll moves the last B rows up by one.
func (p *Processor) scroll() {
	p.c.Scroll(p.B)
	p.B, p.C = 1, leftColumn
}

func (p *Processor) clearRows() {
	p.c.ClearRows(p.B)
	p.C = leftColumn
}

func (p *Processor) clearAll() {
	height := p.c.Peek(machine.DfSz)
	p.c.ClearLower()
	p.c.Poke(machine.DfSz, height)
	p.c.ClearAll()
	p.fetchCursor()
}

// rowAddress leaves the address of row A in HL, and the row in D.
func (p *Processor) rowAddress() {
	p.D = p.A
	p.SetHL(machine.RowAddress(p.A))
	p.A = p.H
}

func (p *Processor) borderFromStack() machine.Report {
	if r := p.findByte(); r != machine.None {
		return r
	}
	return p.border(p.A)
}

func (p *Processor) border(colour byte) machine.Report {
	r := p.c.SetBorder(colour)
	p.A = p.c.Peek(machine.BordCR)
	return r
}

// forceBorder takes any byte, and sends it to the port whole.
func (p *Processor) forceBorder() {
	value := p.A
	p.c.Out(0xFE, value)
	p.A = value<<3 | value>>5
	if p.A&0x20 == 0 {
		p.A ^= 7
	}
	p.c.Poke(machine.BordCR, p.A)
}

// pixelBelow is pixelAddress for the line that is B below line A.
func (p *Processor) pixelBelow() machine.Report {
	if p.B > p.A {
		return machine.OutOfRange
	}
	p.A -= p.B
	p.pixelAddress()
	return machine.None
}

// pixelAddress finds pixel C of line A from the top. It leaves its address in HL, and its place in that byte in A.
func (p *Processor) pixelAddress() {
	if p.PC != 0x22B1 {
		p.B = p.A
	}
	p.SetHL(machine.RowAddress(p.A/8) | uint16(p.B%8)<<8 | uint16(p.C/8))
	p.A = p.C % 8
	p.result(false, p.A == 0)
}

// point stacks whether the pixel at C,B is INK.
func (p *Processor) point() machine.Report {
	ink, r := p.c.Point(p.C, p.B)
	if r != machine.None {
		return r
	}
	return p.push(calc.FromBool(ink))
}

func (p *Processor) plot() machine.Report {
	r := p.c.PlotPixel(p.C, p.B)
	if r == machine.None {
		p.A = 175 - p.B
		p.pixelAddress()
		p.SetHL(machine.AttrAddress(p.HL()))
	}
	return r
}

func (p *Processor) plotAndReset() machine.Report {
	r := p.plot()
	if r == machine.None {
		p.c.ResetColours()
	}
	return r
}

// line draws C across and B up. E and D give their directions, as 1 or -1.
func (p *Processor) line() machine.Report {
	return p.c.Line(calc.FromInt(int(p.C)*int(int8(p.E))), calc.FromInt(int(p.B)*int(int8(p.D))))
}

func (p *Processor) circle() machine.Report {
	y, radius := p.popTwo()
	return p.c.Circle(p.pop(), y, radius)
}

func (p *Processor) arc() machine.Report {
	dy, angle := p.popTwo()
	return p.c.Arc(p.pop(), dy, angle)
}

// countChords takes a curve's size from the top of the stack, and its angle from memory 5. It
// leaves the count in B, and the turn in memories 0, 1, 3 and 4.
func (p *Processor) countChords() machine.Report {
	memory := p.c.Word(machine.Mem)
	chords, turn, r := p.c.Chords(p.top(), p.numberAt(memory+5*calc.Size))
	for i, number := range [...]uint16{0, 1, 3, 4} {
		p.setNumberAt(memory+number*calc.Size, turn[i])
	}
	p.B = byte(chords)
	return r
}

// makeBlock leaves the shape of the quarter block in B at MEMBOT.
func (p *Processor) makeBlock() {
	shape := machine.Block(p.B)
	p.write(machine.MemBot, shape[:])
	p.SetHL(machine.MemBot + uint16(len(shape)))
}

// recognise stacks SCREEN$ (C,B).
func (p *Processor) recognise() machine.Report { return p.atCell(token.ScreenStr, syntax.String) }

// attribute stacks ATTR (C,B).
func (p *Processor) attribute() machine.Report { return p.atCell(token.Attr, syntax.Numeric) }

func (p *Processor) atCell(keyword byte, result syntax.Type) machine.Report {
	return p.pushValue(p.basic.Apply(syntax.Op{Code: keyword}, result, calc.FromInt(int(p.C)), calc.FromInt(int(p.B))))
}
