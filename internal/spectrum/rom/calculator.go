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

// The literals. Those of the other operators and functions run on from these, in the order of the ROM.
const (
	jumpTrue       = 0x00
	exchange       = 0x01
	discard        = 0x02
	subtract       = 0x03
	multiply       = 0x04
	divide         = 0x05
	compareNumbers = 0x09 // the first of six
	add            = 0x0F
	stringAnd      = 0x10
	compareStrings = 0x11 // the first of six
	join           = 0x17
	valString      = 0x18
	usrString      = 0x19
	readIn         = 0x1A
	negate         = 0x1B
	codeOf         = 0x1C
	valNumber      = 0x1D
	intOf          = 0x27
	signOf         = 0x29
	absOf          = 0x2A
	usrNumber      = 0x2D
	strOf          = 0x2E
	chrOf          = 0x2F
	duplicate      = 0x31
	modulo         = 0x32
	jumpAlways     = 0x33
	stackData      = 0x34
	countDown      = 0x35
	belowZero      = 0x36
	aboveZero      = 0x37
	endCalc        = 0x38
	truncate       = 0x3A
	literalFromB   = 0x3B
	restack        = 0x3D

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

var operations = func() (all [duplicate]operation) {
	for i, code := range []byte{'-', '*', '/', token.Arrow, token.Or, token.And} {
		all[subtract+i] = operation{op: syntax.Op{Code: code}, operands: 2}
	}
	for i, code := range []byte{token.AtMost, token.AtLeast, token.Unequal, '>', '<', '='} {
		all[compareNumbers+i] = operation{op: syntax.Op{Code: code}, operands: 2}
		all[compareStrings+i] = operation{op: syntax.Op{Code: syntax.CompareStrings, Arg: code}, operands: 2}
	}
	for code := token.Code; code <= token.Not; code++ {
		all[codeOf+code-token.Code] = operation{op: syntax.Op{Code: code}, operands: 1}
	}
	all[strOf].result, all[chrOf].result = syntax.String, syntax.String
	all[add] = operation{syntax.Op{Code: '+'}, 2, syntax.Numeric}
	all[stringAnd] = operation{syntax.Op{Code: syntax.StringAnd}, 2, syntax.String}
	all[join] = operation{syntax.Op{Code: syntax.Join}, 2, syntax.String}
	all[usrString] = operation{syntax.Op{Code: syntax.UsrString}, 1, syntax.Numeric}
	all[readIn] = operation{syntax.Op{Code: syntax.InkeyStream}, 1, syntax.String}
	all[negate] = operation{syntax.Op{Code: syntax.Negate}, 1, syntax.Numeric}
	all[valNumber], all[usrNumber] = operation{}, operation{}
	return all
}()

func isComparison(literal byte) bool { return literal-compareNumbers < 6 || literal-compareStrings < 6 }

var constants = [...]calc.Number{calc.Zero, calc.One, calc.Half, calc.Pi.Mul(calc.Half), calc.FromInt(10)}

func (p *Processor) calculate() {
	p.c.Poke(machine.BReg, p.B)
	p.jump(nextLiteral)
}

// memory returns the address of one of the calculator's memories.
func (p *Processor) memory(number byte) uint16 {
	return p.c.Word(machine.Mem) + calc.Size*uint16(number)
}

func (p *Processor) nextByte() byte {
	at := p.Pop()
	p.Push(at + 1)
	return p.c.Peek(at)
}

// literal carries out the next.
func (p *Processor) literal() {
	const lowFive = 0x1F
	literal, b := p.nextByte(), p.c.Peek(machine.BReg)
	if literal == literalFromB || isComparison(literal) && isComparison(b) { // the ROM compares as B says
		literal = b
	}
	if literal == endCalc {
		p.pointAtTop()
		p.B = b
		return
	}
	p.jump(nextLiteral)
	switch number := literal & lowFive; {
	case literal >= getMemory:
		p.push(p.numberAt(p.memory(number)))
	case literal >= storeMemory:
		p.setNumberAt(p.memory(number), p.top())
	case literal >= stackConstant && int(number) < len(constants):
		p.push(constants[number])
	case int(literal) < len(operations) && operations[literal].operands > 0:
		p.operate(operations[literal])
	default:
		p.special(literal)
	}
}

func (p *Processor) operate(o operation) {
	var operands [2]calc.Number
	for i := o.operands - 1; i >= 0; i-- {
		operands[i] = p.pop()
	}
	p.pushValue(got(p.basic.Apply(o.op, o.result, operands[:o.operands]...)))
	if o.op.Code == token.Str { // which takes a byte too many, and callers give that back
		p.extendWorkSpace(1)
	}
}

// special carries out a literal that is no step of the interpreter's.
func (p *Processor) special(literal byte) {
	const moduloTime = 20_000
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
		p.push(b)
		p.push(a)
	case discard:
		p.pop()
	case duplicate:
		p.push(p.top())
	case modulo:
		n, m := p.popTwo()
		quotient := n.Div(m).Int()
		p.c.Charge(moduloTime)
		p.setNumberAt(p.memory(0), quotient)
		p.push(n.Sub(quotient.Mul(m)))
		p.push(quotient)
	case stackData:
		p.push(p.readData())
	case belowZero:
		p.push(calc.FromBool(p.pop().IsNegative()))
	case aboveZero:
		p.push(calc.FromBool(p.pop().IsPositive()))
	case truncate:
		p.push(p.pop().Truncate())
	case restack:
		p.push(p.pop().Floating())
	case valString:
		p.val(false)
	case valNumber:
		p.val(true)
	case usrNumber:
		p.findWord()
		p.Push(nextLiteral)
		p.callUSR(p.BC())
	default:
		p.refuse(fmt.Sprintf("gave %02Xh to the calculator at 40 (0028h)", literal))
	}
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
func inPlace(literal byte) func(*Processor) {
	return func(p *Processor) {
		o := operations[literal]
		operands := [...]calc.Number{p.numberAt(p.HL()), p.numberAt(p.DE())}
		p.setNumberAt(p.HL(), got(p.basic.Apply(o.op, o.result, operands[:o.operands]...)).Number)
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
func (p *Processor) stackCharacter() {
	p.setNumeric(false)
	p.pushValue(interp.Value{Made: []byte{p.A}})
	p.pointAtTop()
}
