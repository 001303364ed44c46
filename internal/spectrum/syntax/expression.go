package syntax

import (
	"bytes"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// How tightly the operators bind, as the manual numbers them.
const (
	lowest           = 0
	notPriority      = 4
	comparePriority  = 5
	negatePriority   = 9
	functionPriority = 16
)

var priorities = [256]int8{
	token.Or: 2, token.And: 3,
	'=': comparePriority, '<': comparePriority, '>': comparePriority,
	token.AtMost: comparePriority, token.AtLeast: comparePriority, token.Unequal: comparePriority,
	'+': 6, '-': 6, '*': 8, '/': 8, token.Arrow: 10,
}

// maxNesting is far beyond any program's, and keeps Go's own stack small.
const maxNesting = 500

func (p *parser) number() { p.expect(Numeric) }

func (p *parser) expect(wanted Type) { p.check(p.nested(), wanted) }

// nested reads a whole expression inside another, or inside a statement.
func (p *parser) nested() Type {
	p.depth += 2
	found := p.expression(lowest)
	p.depth -= 2
	return found
}

func (p *parser) check(found, wanted Type) {
	switch {
	case found == wanted:
	case wanted == Numeric:
		p.fail("a number is needed, and this is a string")
	default:
		p.fail("a string is needed, and this is a number")
	}
}

// checkOperand is the editor's alone. A run takes an operand of the wrong type as it comes.
func (p *parser) checkOperand(found, wanted Type) {
	if p.typed {
		p.check(found, wanted)
	}
}

// expression reads an operand, and all the operators after it that bind more tightly than priority.
func (p *parser) expression(priority int8) Type {
	if p.nesting == maxNesting {
		p.failWith(machine.OutOfMemory, "the expression is nested too deeply")
		return Numeric
	}
	p.nesting++
	p.depth += 2
	left := p.operand()
	for priorities[p.char()] > priority {
		left = p.operator(left)
	}
	p.depth -= 2
	p.nesting--
	return left
}

func (p *parser) operator(left Type) Type {
	sign := p.char()
	op, right, result := Op{Code: sign}, Numeric, Numeric
	switch {
	case left == Numeric:
	case sign == '+':
		op.Code, right, result = Join, String, String
	case sign == token.And:
		op.Code, result = StringAnd, String
	case priorities[sign] == comparePriority:
		op, right = Op{Code: CompareStrings, Arg: sign}, String
	default:
		p.fail("this works on numbers, and a string stands before it")
	}
	p.at++
	p.checkOperand(p.expression(priorities[sign]), right)
	p.add(op)
	return result
}

func (p *parser) operand() Type {
	for p.take('+') {
	}
	switch c := p.char(); {
	case token.IsDigit(c) || c == '.' || c == token.Bin:
		p.literalNumber()
		return Numeric
	case token.IsLetter(c):
		return p.slices(p.variable())
	case c == '"':
		p.literalString()
		return p.slices(String)
	case c == '(':
		p.at++
		inner := p.nested()
		p.needClosing()
		return p.slices(inner)
	case c == '-':
		return p.function(Negate, negatePriority, Numeric, Numeric)
	default:
		return p.keyword(c)
	}
}

func (p *parser) keyword(c byte) Type {
	switch c {
	case token.Rnd, token.Pi:
		p.at++
		p.push(Op{Code: c})
	case token.Inkey:
		return p.inkey()
	case token.Fn:
		return p.slices(p.call())
	case token.Point, token.Attr:
		p.coordinates(c)
	case token.ScreenStr:
		p.coordinates(c)
		return p.slices(String)
	case token.Not:
		p.function(c, notPriority, Numeric, Numeric)
	case token.Code, token.Val, token.Len:
		p.function(c, functionPriority, String, Numeric)
	case token.ValStr:
		return p.function(c, functionPriority, String, String)
	case token.Str, token.Chr:
		return p.function(c, functionPriority, Numeric, String)
	case token.Usr:
		p.usr()
	case Stick:
		p.foreign(WordOf(c))
		p.needOpening()
		p.pair()
		p.needClosing()
	case Free:
		p.foreign(WordOf(c))
	default:
		if c < token.Sin || c > token.In {
			p.fail("a number, a string or a variable should come here")
		}
		p.function(c, functionPriority, Numeric, Numeric)
	}
	return Numeric
}

func (p *parser) function(code byte, priority int8, argument, result Type) Type {
	if p.failed() {
		return result
	}
	p.at++
	p.checkOperand(p.expression(priority), argument)
	p.emit(code)
	return result
}

func (p *parser) usr() {
	p.at++
	argument := p.expression(functionPriority)
	if argument == String {
		p.emit(UsrString)
	} else {
		p.add(Op{Code: token.Usr, Index: int32(p.address + p.at)})
	}
}

func (p *parser) inkey() Type {
	p.at++
	if p.char() == '#' {
		return p.function(InkeyStream, functionPriority, Numeric, String)
	}
	p.emit(token.Inkey)
	return p.slices(String)
}

func (p *parser) coordinates(keyword byte) {
	p.at++
	p.needOpening()
	p.pair()
	p.needClosing()
	p.emit(keyword)
}

func (p *parser) pair() {
	p.depth += 2
	p.number()
	p.depth -= 2
	p.needComma()
	p.number()
}

func (p *parser) call() Type {
	p.at++
	name, result := p.functionName()
	p.needOpening()
	if p.take(')') {
		p.add(Op{Code: token.Fn, Index: name})
		p.emit(Call)
		return result
	}
	p.add(Op{Code: token.Fn, Index: name, Size: 1})
	for more := true; more; {
		argument := Op{Code: Argument, Arg: byte(p.nested())}
		more = p.take(',')
		if more {
			argument.Size = 1
		}
		p.add(argument)
	}
	p.needClosing()
	p.emit(Call)
	return result
}

// Functions is how many can be defined: a numeric one and a string one for each letter.
const Functions = 2 * 26

// FunctionIndex returns the Index by which an [Op] names a function.
func FunctionIndex(letter byte, t Type) int32 { return 2*int32(letter|0x20-'a') + int32(t) }

func (p *parser) functionName() (index int32, t Type) {
	letter, t := p.letter("a function's name is one letter, with a $ if it gives a string")
	return FunctionIndex(letter, t), t
}

// letter reads a name of one letter, with or without a $.
func (p *parser) letter(why string) (byte, Type) {
	letter := p.char()
	if !token.IsLetter(letter) {
		p.fail(why)
		return 'a', Numeric
	}
	p.at++
	if p.take('$') {
		return letter, String
	}
	if token.IsLetter(p.char()) || token.IsDigit(p.char()) {
		p.fail(why)
	}
	return letter, Numeric
}

// literalNumber reads the digits of a typed number. A run never does: it takes the five
// bytes that are hidden after them, whatever the digits say.
func (p *parser) literalNumber() {
	start := p.at
	if p.typed {
		value := p.digits()
		p.char()
		p.hide(p.at, value)
		p.push(Op{Code: Number, Size: uint16(p.at - start), Value: value})
		return
	}
	length := bytes.IndexByte(p.text[start:], token.Number)
	if length < 0 || start+length+calc.Size >= len(p.text) {
		p.fail("the number has lost its hidden value")
		return
	}
	p.at += length + 1 + calc.Size
	p.push(Op{Code: Number, Size: uint16(length), Value: calc.Load(p.text[p.at-calc.Size:])})
}

func (p *parser) digits() calc.Number {
	if p.take(token.Bin) {
		return p.binaryDigits()
	}
	value, length := calc.Read(p.text[p.at:])
	p.at += length
	switch value {
	case calc.Invalid:
		p.fail("a digit is missing here")
	case calc.TooBig:
		p.failWith(machine.NumberTooBig, "the number is beyond the range of 1E-38 to 1.7E38")
	}
	return value
}

func (p *parser) binaryDigits() calc.Number {
	value := 0
	for ; p.char() == '0' || p.char() == '1'; p.at++ {
		value = 2*value + int(p.char()-'0')
		if value >= machine.MemorySize {
			p.failWith(machine.NumberTooBig, "BIN takes at most 16 digits")
		}
	}
	return calc.FromWord(uint16(value))
}

func (p *parser) literalString() {
	start, kept := p.at+1, len(p.code.Text)
	for {
		p.at++
		if p.raw() == '"' {
			p.at++
			if p.raw() != '"' {
				break
			}
		}
		if p.raw() == token.Enter {
			p.fail("the closing quote is missing")
			return
		}
		p.code.Text = append(p.code.Text, p.raw())
	}
	size := len(p.code.Text) - kept
	if hasQuotes := size != p.at-1-start; hasQuotes || p.address == NotInMemory {
		p.push(Op{Code: Text, Index: int32(kept), Size: uint16(size)})
		return
	}
	p.code.Text = p.code.Text[:kept]
	p.push(Op{Code: Literal, Index: int32(p.address + start), Size: uint16(size)})
}
