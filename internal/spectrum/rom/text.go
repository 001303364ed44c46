package rom

import (
	"cmp"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Machine code reads its arguments from the line that called it, at CH ADD.

// The bits of FLAGS that concern an expression.
const (
	numericBit = 0x40
	runningBit = 0x80
)

func (p *Processor) setNumeric(numeric bool) {
	flags := p.c.Peek(machine.Flags) &^ numericBit
	if numeric {
		flags |= numericBit
	}
	p.c.Poke(machine.Flags, flags)
}

func (p *Processor) pointAt(address uint16) {
	p.c.SetWord(machine.ChAdd, address)
	p.SetHL(address)
	p.A = p.c.Peek(address)
}

// readFrom finds the next character that counts, past spaces and colours.
func (p *Processor) readFrom(address uint16) {
	p.pointAt(uint16(syntax.SkipSpaces(p.c.Memory()[:], int(address))))
	p.result(false, p.A == token.Enter || p.A == '!')
}

func (p *Processor) nextChar() { p.readFrom(p.c.Word(machine.ChAdd) + 1) }

// scan stacks the value of an expression, and leaves the character after it in A.
func (p *Processor) scan() machine.Report {
	if p.isChecking() {
		return p.check()
	}
	v, r := p.basic.Scan()
	p.setNumeric(v.Type == syntax.Numeric)
	r = p.pushValue(v, r)
	p.readFrom(p.c.Word(machine.ChAdd))
	return r
}

func (p *Processor) isChecking() bool { return p.c.Peek(machine.Flags)&runningBit == 0 }

// check is scan while the ROM only checks syntax. It stacks nothing, and puts each number's five bytes into the text.
func (p *Processor) check() machine.Report {
	at := p.c.Word(machine.ChAdd)
	stored, size, found, mistake := syntax.EnterExpression(p.c.Memory()[at:])
	switch growth := len(stored) - size; {
	case mistake != nil:
		return mistake.Report
	case !p.hasRoom(uint16(growth)):
		return machine.OutOfMemory
	default:
		p.shift(at, at+uint16(size), growth)
	}
	p.write(at, stored)
	p.setNumeric(found == syntax.Numeric)
	p.readFrom(at + uint16(len(stored)))
	return machine.None
}

func (p *Processor) scanNumber() machine.Report { return p.scanType(numericBit) }
func (p *Processor) scanString() machine.Report { return p.scanType(0) }

func (p *Processor) scanType(bit byte) machine.Report {
	r := p.scan()
	if r == machine.None && p.c.Peek(machine.Flags)&numericBit != bit {
		return machine.Nonsense
	}
	return r
}

// val leaves its checked copy of the string in the work space, where programs scan it again.
func (p *Processor) val(bit byte) machine.Report {
	text := p.c.Word(machine.ChAdd)
	p.fetchRegisters()
	copied := append(p.read(p.DE(), p.BC()), token.Enter)
	at, r := p.extendWorkSpace(uint16(len(copied)))
	if r != machine.None {
		return r
	}
	p.write(at, copied)
	p.pointAt(at)
	if r := p.check(); r != machine.None || p.A != token.Enter {
		return cmp.Or(r, machine.Nonsense)
	}
	p.pointAt(at)
	r = p.scanType(bit)
	p.c.SetWord(machine.ChAdd, text)
	return r
}

func (p *Processor) scanTwo() machine.Report {
	if r := p.scanNumber(); r != machine.None {
		return r
	}
	if p.A != ',' {
		return machine.Nonsense
	}
	p.nextChar()
	return p.scanNumber()
}

// scanSubscript leaves a number in BC, and takes one from A unless that is from 1 to HL.
func (p *Processor) scanSubscript() machine.Report {
	faults, de, limit := p.A, p.DE(), p.HL()
	if r := p.scanNumber(); r != machine.None {
		return r
	}
	r := p.findWord()
	if p.A = faults; p.BC() == 0 || p.BC() > limit {
		p.A--
	}
	p.SetDE(de)
	p.SetHL(limit)
	p.result(p.A > faults, p.A == 0)
	return r
}

// findLine leaves HL at the line whose number it holds, or else at the next. The zero flag says which.
func (p *Processor) findLine() {
	number := p.HL()
	address, exact := p.basic.FindLine(number)
	p.SetBC(number)
	p.SetHL(address)
	p.result(false, exact)
}

// nextOne measures the line or variable at HL into BC, and leaves DE at the one after.
func (p *Processor) nextOne() {
	p.SetBC(p.basic.SizeAt(p.HL()))
	p.SetDE(p.HL() + p.BC())
}

// readName reads a name as a variable in memory spells it.
func (p *Processor) readName() (name []byte) {
	name = []byte{p.A&0x1F | syntax.SimpleName}
	p.nextChar()
	switch p.A {
	case '(':
		name[0] &^= syntax.KindOfName
	case '$':
		name[0] &^= syntax.SimpleName ^ syntax.StringName
		p.nextChar()
	default:
		for ; token.IsLetter(p.A) || token.IsDigit(p.A); p.nextChar() {
			name = append(name, p.A|0x20)
			name[0] &^= syntax.SimpleName ^ syntax.LongName
		}
	}
	return name
}

// findVariable reads a name. It leaves HL at the last letter of that variable, or else sets the carry
// and leaves HL at the name in the line. The zero flag is set for an array, or a string that exists.
func (p *Processor) findVariable() machine.Report {
	if p.readFrom(p.c.Word(machine.ChAdd)); !token.IsLetter(p.A) {
		return machine.Nonsense
	}
	start := p.HL()
	name := p.readName()
	p.C = name[0]
	p.setNumeric(p.C&syntax.KindOfName != syntax.StringName)
	address, simple := p.basic.FindVariable(string(name)), p.C&syntax.LongName != 0
	if address == 0 {
		p.SetHL(start)
		p.result(true, !simple && p.A == '(')
	} else {
		p.SetHL(address + uint16(len(name)-1))
		p.result(false, !simple)
	}
	return machine.None
}

// fillVariable makes a new number in the room after HL, from the name at DEST and the top of the stack.
func (p *Processor) fillVariable() {
	const topBit = 0x80
	at, text := p.HL()+1, p.c.Word(machine.ChAdd)
	p.readFrom(p.c.Word(machine.Dest))
	name := p.readName()
	p.c.SetWord(machine.ChAdd, text)
	if len(name) > 1 {
		name[0] |= topBit
		name[len(name)-1] |= topBit
	}
	p.write(at, name)
	p.setNumberAt(at+uint16(len(name)), p.pop())
	p.SetHL(at + uint16(len(name)))
	p.SetDE(p.stackEnd() + calc.Size)
}
