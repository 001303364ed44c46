package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Machine code reads its arguments from the line that called it, at CH ADD.

const (
	topBit    = 0x80
	lowerCase = 0x20 // the bit that makes a letter so
)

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

func (p *Processor) getChar()  { p.readFrom(p.c.Word(machine.ChAdd)) }
func (p *Processor) nextChar() { p.readFrom(p.c.Word(machine.ChAdd) + 1) }

// scan stacks the value of an expression, and leaves the character after it in A.
func (p *Processor) scan() {
	if p.isChecking() {
		p.check()
		return
	}
	v := got(p.basic.Scan())
	p.setNumeric(v.Type == syntax.Numeric)
	p.pushValue(v)
	p.getChar()
}

func (p *Processor) isChecking() bool { return p.c.Peek(machine.Flags)&runningBit == 0 }

// check is scan while the ROM only checks syntax. It stacks nothing, and puts each number's five bytes into the text.
func (p *Processor) check() {
	at := p.c.Word(machine.ChAdd)
	stored, size, found, mistake := syntax.EnterExpression(p.c.Memory()[at:])
	if mistake != nil {
		must(mistake.Report)
	}
	growth := len(stored) - size
	p.needRoom(uint16(growth))
	p.shift(at, at+uint16(size), growth)
	p.write(at, stored)
	p.setNumeric(found == syntax.Numeric)
	p.readFrom(at + uint16(len(stored)))
}

func (p *Processor) scanNumber() { p.scanType(true) }

func (p *Processor) scanType(numeric bool) {
	p.scan()
	require(numeric == (p.c.Peek(machine.Flags)&numericBit != 0), machine.Nonsense)
}

// val leaves its checked copy of the string in the work space, where programs scan it again.
func (p *Processor) val(numeric bool) {
	text := p.c.Word(machine.ChAdd)
	p.fetchRegisters()
	at := p.addToWorkSpace(append(p.read(p.DE(), p.BC()), token.Enter))
	p.pointAt(at)
	p.check()
	require(p.A == token.Enter, machine.Nonsense)
	p.pointAt(at)
	p.scanType(numeric)
	p.c.SetWord(machine.ChAdd, text)
}

func (p *Processor) scanTwo() {
	p.scanNumber()
	require(p.A == ',', machine.Nonsense)
	p.nextChar()
	p.scanNumber()
}

// scanSubscript leaves a number in BC, and takes one from A unless that is from 1 to HL.
func (p *Processor) scanSubscript() {
	faults, de, limit := p.A, p.DE(), p.HL()
	p.scanNumber()
	p.findWord()
	if p.A = faults; p.BC() == 0 || p.BC() > limit {
		p.A--
	}
	p.SetDE(de)
	p.SetHL(limit)
	p.result(p.A > faults, p.A == 0)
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
	name = []byte{p.A&^topBit | syntax.SimpleName}
	p.nextChar()
	switch p.A {
	case '(':
		name[0] &^= syntax.KindOfName
	case '$':
		name[0] &^= syntax.SimpleName ^ syntax.StringName
		p.nextChar()
	default:
		for ; token.IsLetter(p.A) || token.IsDigit(p.A); p.nextChar() {
			name = append(name, p.A|lowerCase)
			name[0] &^= syntax.SimpleName ^ syntax.LongName
		}
	}
	return name
}

// findVariable reads a name. It leaves HL at the last letter of that variable, or else sets the carry
// and leaves HL at the name in the line. The zero flag is set for an array, or a string that exists.
func (p *Processor) findVariable() {
	p.getChar()
	require(token.IsLetter(p.A), machine.Nonsense)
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
}

// fillVariable makes a new number in the room after HL, from the name at DEST and the top of the stack.
func (p *Processor) fillVariable() {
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
