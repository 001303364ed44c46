package rom

import (
	"math/bits"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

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
	p.B, p.C = 1, machine.LeftColumn
}

func (p *Processor) clearRows() {
	p.c.ClearRows(p.B)
	p.C = machine.LeftColumn
}

// clearAll clears the screen, but leaves the lower part as high as it was.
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

func (p *Processor) border() {
	must(p.c.SetBorder(p.A))
	p.A = p.c.Peek(machine.BordCR)
}

// forceBorder takes any byte, and sends it to the port whole. It becomes the lower screen's PAPER.
func (p *Processor) forceBorder() {
	const borderPort, lightPaper, whiteInk = 0xFE, 0x20, 7
	p.c.Out(borderPort, p.A)
	p.A = bits.RotateLeft8(p.A, 3)
	if p.A&lightPaper == 0 {
		p.A ^= whiteInk
	}
	p.c.Poke(machine.BordCR, p.A)
}

// pixelBelow is pixelAddress for the line that is B below line A.
func (p *Processor) pixelBelow() {
	require(p.B <= p.A, machine.OutOfRange)
	p.A -= p.B
	p.pixelAddress()
}

// pixelAddress finds pixel C of line A from the top. It leaves its address in HL, and its place in that byte in A.
func (p *Processor) pixelAddress() {
	p.B = p.A
	p.pixelInRow()
}

// pixelInRow is that with the row of cells from A, and the line within it from B.
func (p *Processor) pixelInRow() {
	p.SetHL(machine.RowAddress(p.A/8) | uint16(p.B%8)<<8 | uint16(p.C/8))
	p.A = p.C % 8
	p.result(false, p.A == 0)
}

// point stacks whether the pixel at C,B is INK.
func (p *Processor) point() { p.push(calc.FromBool(got(p.c.Point(p.C, p.B)))) }

func (p *Processor) plot() {
	must(p.c.PlotPixel(p.C, p.B))
	p.A = machine.TopPixel - p.B
	p.pixelAddress()
	p.SetHL(machine.AttrAddress(p.HL()))
}

// line draws C across and B up. E and D give their directions, as 1 or -1.
func (p *Processor) line() {
	must(p.c.Line(calc.FromInt(int(p.C)*int(int8(p.E))), calc.FromInt(int(p.B)*int(int8(p.D)))))
}

func (p *Processor) circle() {
	y, radius := p.popTwo()
	must(p.c.Circle(p.pop(), y, radius))
}

func (p *Processor) arc() {
	dy, angle := p.popTwo()
	must(p.c.Arc(p.pop(), dy, angle))
}

// countChords takes a curve's size from the top of the stack, and its angle from memory 5. It
// leaves the count in B, and the turn in memories 0, 1, 3 and 4.
func (p *Processor) countChords() {
	chords, turn, r := p.c.Chords(p.top(), p.numberAt(p.memory(5)))
	must(r)
	for i, number := range [...]byte{0, 1, 3, 4} {
		p.setNumberAt(p.memory(number), turn[i])
	}
	p.B = byte(chords)
}

// makeBlock leaves the shape of the quarter block in B at MEMBOT.
func (p *Processor) makeBlock() {
	shape := machine.Block(p.B)
	p.write(machine.MemBot, shape[:])
	p.SetHL(machine.MemBot + uint16(len(shape)))
}

// recognise stacks SCREEN$ (C,B), and attribute stacks ATTR (C,B).
func (p *Processor) recognise() { p.atCell(token.ScreenStr, syntax.String) }
func (p *Processor) attribute() { p.atCell(token.Attr, syntax.Numeric) }

func (p *Processor) atCell(keyword byte, result syntax.Type) {
	p.pushValue(got(p.basic.Apply(syntax.Op{Code: keyword}, result, calc.FromInt(int(p.C)), calc.FromInt(int(p.B)))))
}
