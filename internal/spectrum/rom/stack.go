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

func (p *Processor) write(address uint16, bytes []byte) {
	for i, b := range bytes {
		p.c.Poke(address+uint16(i), b)
	}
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

func (p *Processor) push(n calc.Number) machine.Report {
	switch {
	case n.Failed():
		return machine.Check(n)
	case !p.hasRoom(calc.Size):
		return machine.OutOfMemory
	}
	p.setNumberAt(p.stackEnd(), n)
	p.c.SetWord(machine.StkEnd, p.stackEnd()+calc.Size)
	return machine.None
}

// pushValue stacks what the interpreter has worked out. A new string goes into the work space.
func (p *Processor) pushValue(v interp.Value, r machine.Report) machine.Report {
	if r != machine.None {
		return r
	}
	if len(v.Made) > 0 {
		p.made = append(p.made[:0], v.Made...)
		address, r := p.extendWorkSpace(uint16(len(p.made)))
		if r != machine.None {
			return r
		}
		p.write(address, p.made)
		v.Number = fiveBytes(p.made[0], address, uint16(len(p.made)))
	}
	return p.push(v.Number)
}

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
func (p *Processor) stackRegisters() machine.Report {
	r := p.push(fiveBytes(p.A, p.DE(), p.BC()))
	p.SetHL(p.stackEnd())
	return r
}

func (p *Processor) stackString() machine.Report {
	p.setNumeric(false)
	return p.stackRegisters()
}

func (p *Processor) fetchRegisters() {
	p.pop()
	at := p.stackEnd()
	p.A = p.c.Peek(at)
	p.SetDE(p.c.PeekWord(at + 1))
	p.SetBC(p.c.PeekWord(at + 3))
	p.SetHL(at)
}

func (p *Processor) stackWord(n uint16) machine.Report {
	r := p.push(calc.FromWord(n))
	p.pointAtTop()
	p.setFlag(carry, false)
	return r
}

// stackNumber stacks the five bytes at HL.
func (p *Processor) stackNumber() machine.Report {
	r := p.push(p.numberAt(p.HL()))
	p.SetHL(p.HL() + calc.Size)
	p.SetDE(p.stackEnd())
	p.SetBC(0)
	return r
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

func (p *Processor) findWord() machine.Report {
	p.toWord()
	return p.inRange()
}

func (p *Processor) findByte() machine.Report {
	p.toByte()
	return p.inRange()
}

func (p *Processor) inRange() machine.Report {
	if p.F&(carry|zero) != zero {
		return machine.OutOfRange
	}
	return machine.None
}

// popSigned pops a size into A, and its sign into C as 1 or -1.
func (p *Processor) popSigned() machine.Report {
	if p.toByte(); p.F&carry != 0 {
		return machine.OutOfRange
	}
	if p.C = 1; p.F&zero == 0 {
		p.C = 0xFF
	}
	return machine.None
}

// popPair pops two sizes into B and then C, with their signs in D and E.
func (p *Processor) popPair() machine.Report {
	first := p.popSigned()
	size, sign := p.A, p.C
	second := p.popSigned()
	p.B, p.C, p.D, p.E = size, p.A, sign, p.C
	return max(first, second)
}

// testZero sets the carry if the number at HL is 0.
func (p *Processor) testZero() {
	isZero := p.numberAt(p.HL()).IsZero()
	p.result(isZero, isZero)
}
