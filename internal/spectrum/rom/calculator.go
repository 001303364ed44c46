package rom

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// The calculator reads the bytes after RST 28 as a program. Each is one turn of the routine at
// nextLiteral, so a loop among them takes time. The return address points at the next.

// The literals that are not simply an operator or a function of BASIC.
const (
	jumpTrue     = 0x00
	exchange     = 0x01
	discard      = 0x02
	valString    = 0x18
	valNumber    = 0x1D
	usrNumber    = 0x2D
	duplicate    = 0x31
	modulo       = 0x32
	jumpAlways   = 0x33
	stackData    = 0x34
	countDown    = 0x35
	belowZero    = 0x36
	aboveZero    = 0x37
	endCalc      = 0x38
	truncate     = 0x3A
	literalFromB = 0x3B
	restack      = 0x3D

	// These have a number in their low five bits.
	stackConstant = 0xA0
	storeMemory   = 0xC0
	getMemory     = 0xE0
)

// operation is a literal that the interpreter carries out.
type operation struct {
	op       syntax.Op
	operands int
	result   syntax.Type
}

var operations = func() (all [0x31]operation) {
	for i, code := range []byte{'-', '*', '/', token.Arrow, token.Or, token.And} {
		all[0x03+i] = operation{op: syntax.Op{Code: code}, operands: 2}
	}
	for i, code := range []byte{token.AtMost, token.AtLeast, token.Unequal, '>', '<', '='} {
		all[0x09+i] = operation{op: syntax.Op{Code: code}, operands: 2}
		all[0x11+i] = operation{op: syntax.Op{Code: syntax.CompareStrings, Arg: code}, operands: 2}
	}
	for code := token.Code; code <= token.Not; code++ {
		all[0x1C+code-token.Code] = operation{op: syntax.Op{Code: code}, operands: 1}
	}
	all[0x2E].result, all[0x2F].result = syntax.String, syntax.String // STR$ and CHR$
	all[0x0F] = operation{syntax.Op{Code: '+'}, 2, syntax.Numeric}
	all[0x10] = operation{syntax.Op{Code: syntax.StringAnd}, 2, syntax.String}
	all[0x17] = operation{syntax.Op{Code: syntax.Join}, 2, syntax.String}
	all[0x19] = operation{syntax.Op{Code: syntax.UsrString}, 1, syntax.Numeric}
	all[0x1A] = operation{syntax.Op{Code: syntax.InkeyStream}, 1, syntax.String}
	all[0x1B] = operation{syntax.Op{Code: syntax.Negate}, 1, syntax.Numeric}
	all[valNumber], all[usrNumber] = operation{}, operation{}
	return all
}()

func isComparison(literal byte) bool {
	return 0x09 <= literal && literal <= 0x0E || 0x11 <= literal && literal <= 0x16
}

var constants = [...]calc.Number{calc.Zero, calc.One, calc.FromFloat(0.5), calc.Pi.Div(calc.FromInt(2)), calc.FromInt(10)}

func (p *Processor) calculate() {
	p.c.Poke(machine.BReg, p.B)
	p.jump(nextLiteral)
}

func (p *Processor) nextByte() byte {
	at := p.Pop()
	p.Push(at + 1)
	return p.c.Peek(at)
}

func (p *Processor) literal() machine.Report {
	literal, b := p.nextByte(), p.c.Peek(machine.BReg)
	if literal == literalFromB || isComparison(literal) && isComparison(b) { // the ROM compares as B says
		literal = b
	}
	if literal == endCalc {
		p.pointAtTop()
		p.B = b
		return machine.None
	}
	p.jump(nextLiteral)
	number := uint16(literal & 0x1F)
	switch memory := p.c.Word(machine.Mem) + calc.Size*number; {
	case literal >= getMemory:
		return p.push(p.numberAt(memory))
	case literal >= storeMemory:
		p.setNumberAt(memory, p.top())
		return machine.None
	case literal >= stackConstant && int(number) < len(constants):
		return p.push(constants[number])
	case int(literal) < len(operations) && operations[literal].operands > 0:
		return p.operate(operations[literal])
	}
	return p.special(literal)
}

func (p *Processor) operate(o operation) machine.Report {
	var operands [2]calc.Number
	for i := o.operands - 1; i >= 0; i-- {
		operands[i] = p.pop()
	}
	r := p.pushValue(p.basic.Apply(o.op, o.result, operands[:o.operands]...))
	if r == machine.None && o.op.Code == token.Str { // which takes a byte too many, and callers give that back
		_, r = p.extendWorkSpace(1)
	}
	return r
}

func (p *Processor) special(literal byte) machine.Report {
	switch literal {
	case jumpTrue: // which looks only at the byte where a small integer has its 1
		p.pop()
		p.jumpIf(p.c.Peek(p.stackEnd()+2) != 0)
	case jumpAlways:
		p.jumpIf(true)
	case countDown:
		p.c.Poke(machine.BReg, p.c.Peek(machine.BReg)-1)
		p.jumpIf(p.c.Peek(machine.BReg) != 0)
	case exchange:
		a, b := p.popTwo()
		return max(p.push(b), p.push(a))
	case discard:
		p.pop()
	case duplicate:
		return p.push(p.top())
	case modulo:
		n, m := p.popTwo()
		quotient := n.Div(m).Int()
		p.c.Charge(20_000)
		p.setNumberAt(p.c.Word(machine.Mem), quotient)
		return max(p.push(n.Sub(quotient.Mul(m))), p.push(quotient))
	case stackData:
		return p.push(p.readData())
	case belowZero:
		return p.push(calc.FromBool(p.pop().IsNegative()))
	case aboveZero:
		return p.push(calc.FromBool(p.pop().IsPositive()))
	case truncate:
		return p.push(p.pop().Truncate())
	case restack:
		return p.push(p.pop().Floating())
	case valString:
		return p.val(0)
	case valNumber:
		return p.val(numericBit)
	case usrNumber:
		r := p.findWord()
		p.Push(nextLiteral)
		p.callUSR(p.BC())
		return r
	default:
		p.refuse(fmt.Sprintf("gave %02Xh to the calculator at 40 (0028h)", literal))
	}
	return machine.None
}

// jumpIf reads a distance, which is counted from its own address.
func (p *Processor) jumpIf(taken bool) {
	distance := int8(p.nextByte())
	if taken {
		p.Push(p.Pop() - 1 + uint16(distance))
	}
}

// readData reads a packed number. Its first byte has the count of the mantissa's bytes, less one,
// in its top two bits. The exponent, less 50h, is in the other six, or else in the next byte.
func (p *Processor) readData() calc.Number {
	first := p.nextByte()
	bytes := [calc.Size]byte{first & 0x3F}
	if bytes[0] == 0 {
		bytes[0] = p.nextByte()
	}
	bytes[0] += 0x50
	for i := range first>>6 + 1 {
		bytes[1+i] = p.nextByte()
	}
	return calc.Load(bytes[:])
}

// Compilers call the commonest routines directly, with the operands at HL and DE.

// inPlace leaves a literal's result at HL, and STKEND where it was.
func inPlace(literal byte) func(*Processor) machine.Report {
	return func(p *Processor) machine.Report {
		o := operations[literal]
		operands := [...]calc.Number{p.numberAt(p.HL()), p.numberAt(p.DE())}
		v, r := p.basic.Apply(o.op, o.result, operands[:o.operands]...)
		p.setNumberAt(p.HL(), v.Number)
		return r
	}
}

func (p *Processor) copyNumber() {
	p.setNumberAt(p.DE(), p.numberAt(p.HL()))
	p.stepPast()
	p.SetBC(0)
}

func (p *Processor) exchangeAt() {
	a, b := p.numberAt(p.HL()), p.numberAt(p.DE())
	p.setNumberAt(p.HL(), b)
	p.setNumberAt(p.DE(), a)
	p.stepPast()
}

func (p *Processor) stepPast() {
	p.SetHL(p.HL() + calc.Size)
	p.SetDE(p.DE() + calc.Size)
}

// stackCharacter stacks CHR$ A.
func (p *Processor) stackCharacter() machine.Report {
	p.setNumeric(false)
	r := p.pushValue(interp.Value{Made: []byte{p.A}}, machine.None)
	p.pointAtTop()
	return r
}
