package syntax

import (
	"cmp"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// parser reads one text. After a mistake it sees only the end of the line and emits
// nothing, so the functions of the grammar need not check for one.
type parser struct {
	compiler *Compiler
	code     *Code
	text     []byte
	address  int
	at       int

	typed      bool // the text has no hidden numbers, and gets the editor's full check
	entering   bool // it is to be stored, so hidden is wanted
	hidden     []hiddenNumber
	foreigners []*Error // the keywords of other machines that were entered

	nesting int // of expressions
	depth   int // bytes of the processor's stack that the ROM would be using
	mistake Error
}

type hiddenNumber struct {
	at    int
	value calc.Number
}

func (p *parser) failed() bool { return p.mistake.Report != machine.None }

func (p *parser) error() *Error {
	if !p.failed() {
		return nil
	}
	mistake := p.mistake
	return &mistake
}

// strayCharacters are those that other languages use, and that say more about a mistake than the grammar can.
var strayCharacters = map[byte]string{
	'_': "a name has only letters, digits and spaces",
	'!': "a Spectrum has no !: it uses <> and NOT",
	'&': "a Spectrum has no &: it uses AND, and + to join strings",
	'%': "a Spectrum has no %: all its numbers are of one kind",
}

func (p *parser) fail(why string) {
	p.failWith(machine.Nonsense, cmp.Or(strayCharacters[p.raw()], why))
}

func (p *parser) failWith(r machine.Report, why string) {
	if !p.failed() {
		p.add(Op{Code: Fail, Arg: byte(r)})
		p.mistake = Error{At: p.at, Why: why, Report: r}
	}
}

func (p *parser) add(op Op) {
	if !p.failed() {
		p.code.Ops = append(p.code.Ops, op)
	}
}

func (p *parser) emit(code byte) { p.add(Op{Code: code}) }

// push adds a step that puts a value on the stack.
func (p *parser) push(op Op) {
	op.Arg = byte(min(p.depth, 255))
	p.add(op)
}

func (p *parser) hide(at int, value calc.Number) {
	if p.entering {
		p.hidden = append(p.hidden, hiddenNumber{at, value})
	}
}

// char returns the next character that means something.
func (p *parser) char() byte {
	p.at = SkipSpaces(p.text, p.at)
	return p.raw()
}

func (p *parser) raw() byte {
	if p.at >= len(p.text) || p.failed() {
		return token.Enter
	}
	return p.text[p.at]
}

// take passes a character, if it is the next.
func (p *parser) take(c byte) bool {
	found := p.char() == c
	if found {
		p.at++
	}
	return found
}

func (p *parser) need(c byte, why string) {
	if !p.take(c) {
		p.fail(why)
	}
}

func (p *parser) needComma()   { p.need(',', "a comma and another value should come here") }
func (p *parser) needOpening() { p.need('(', "an opening bracket is missing here") }
func (p *parser) needClosing() { p.need(')', "a closing bracket is missing here") }
func (p *parser) needEquals()  { p.need('=', "an = is missing here") }

func (p *parser) atEndOfStatement() bool { return p.char() == ':' || p.char() == token.Enter }
