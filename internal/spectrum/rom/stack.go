package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// The calculator's stack, which ends at STKEND.

func (p *Processor) numberAt(address uint16) calc.Number {
	bytes := p.c.Glyph(address)
	return calc.Load(bytes[:])
}

func (p *Processor) setNumberAt(address uint16, n calc.Number) {
	var bytes [calc.Size]byte
	n.Store(bytes[:])
	p.write(address, bytes[:])
}

func (p *Processor) stackEnd() uint16 { return p.c.Word(machine.StkEnd) }

func (p *Processor) top() calc.Number { return p.numberAt(p.stackEnd() - calc.Size) }

func (p *Processor) pop() calc.Number {
	p.c.SetWord(machine.StkEnd, p.stackEnd()-calc.Size)
	return p.numberAt(p.stackEnd())
}

// popTwo returns the top two values, in the order in which they were pushed.
func (p *Processor) popTwo() (first, second calc.Number) {
	second = p.pop()
	return p.pop(), second
}

func (p *Processor) push(n calc.Number) {
	must(machine.Check(n))
	p.needRoom(calc.Size)
	p.setNumberAt(p.stackEnd(), n)
	p.c.SetWord(machine.StkEnd, p.stackEnd()+calc.Size)
}

// pushValue stacks what the interpreter has worked out. A new string goes into the work space.
func (p *Processor) pushValue(v interp.Value) {
	if len(v.Made) > 0 {
		p.made = append(p.made[:0], v.Made...) // making room moves the memory that it lies in
		v.Number = fiveBytes(p.made[0], p.addToWorkSpace(p.made), uint16(len(p.made)))
	}
	p.push(v.Number)
}

// fiveBytes returns a string as the stack holds it.
func fiveBytes(first byte, address, length uint16) calc.Number {
	return calc.Load([]byte{first, byte(address), byte(address >> 8), byte(length), byte(length >> 8)})
}

// pointAtTop leaves HL at the top value and DE just past it, as the calculator does when it ends.
func (p *Processor) pointAtTop() {
	p.SetDE(p.stackEnd())
	p.SetHL(p.stackEnd() - calc.Size)
}

func (p *Processor) emptyCalculator() {
	p.SetHL(p.c.Word(machine.StkBot))
	p.c.SetWord(machine.StkEnd, p.HL())
	p.c.SetWord(machine.Mem, machine.MemBot)
}

// stackRegisters stacks A, E, D, C and B.
func (p *Processor) stackRegisters() {
	p.push(fiveBytes(p.A, p.DE(), p.BC()))
	p.SetHL(p.stackEnd())
}

func (p *Processor) stackString() {
	p.setNumeric(false)
	p.stackRegisters()
}

// fetchRegisters pops into A, E, D, C and B.
func (p *Processor) fetchRegisters() {
	p.pop()
	at := p.stackEnd()
	p.A = p.c.Peek(at)
	p.SetDE(p.c.PeekWord(at + 1))
	p.SetBC(p.c.PeekWord(at + 3))
	p.SetHL(at)
}

func (p *Processor) stackWord(n uint16) {
	p.push(calc.FromWord(n))
	p.pointAtTop()
	p.setFlag(carry, false)
}

// stackNumber stacks the five bytes at HL.
func (p *Processor) stackNumber() {
	p.push(p.numberAt(p.HL()))
	p.SetHL(p.HL() + calc.Size)
	p.SetDE(p.stackEnd())
	p.SetBC(0)
}

// toWord pops a number's size into BC. The carry says that it is too large, and the zero flag that it is not negative.
func (p *Processor) toWord() {
	size, negative, fits := p.pop().Round()
	p.SetBC(uint16(size))
	p.A = p.C
	p.pointAtTop()
	p.result(!fits, !negative)
}

func (p *Processor) toByte() {
	p.toWord()
	p.setFlag(carry, p.F&carry != 0 || p.B != 0)
}

// findWord is toWord with a report for what does not fit.
func (p *Processor) findWord() {
	p.toWord()
	require(p.F&(carry|zero) == zero, machine.OutOfRange)
}

func (p *Processor) findByte() {
	p.findWord()
	require(p.B == 0, machine.OutOfRange)
}

// popSigned pops a size into A, and its sign into C as 1 or -1.
func (p *Processor) popSigned() {
	p.toByte()
	require(p.F&carry == 0, machine.OutOfRange)
	if p.C = 1; p.F&zero == 0 {
		p.C = 0xFF
	}
}

// popPair pops two sizes into B and then C, with their signs in D and E.
func (p *Processor) popPair() {
	p.popSigned()
	size, sign := p.A, p.C
	p.popSigned()
	p.B, p.C, p.D, p.E = size, p.A, sign, p.C
}

// testZero sets the carry if the number at HL is 0.
func (p *Processor) testZero() {
	isZero := p.numberAt(p.HL()).IsZero()
	p.result(isZero, isZero)
}
