package syntax

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Compiler compiles text, and numbers the names that it meets. Its zero value is ready.
//
// Text that lies in a program is compiled as the ROM runs it, with no more checks than
// that makes. A mistake becomes a [Fail], so it is reported only when it is reached.
type Compiler struct {
	Names []string

	indices map[string]int32
	name    []byte
}

// NotInMemory is the address of text whose strings must be copied into the Code.
const NotInMemory = 0

// Line compiles the statements of a stored line.
func (c *Compiler) Line(code *Code, text []byte, address int) {
	p := c.begin(code, text, address)
	p.line()
}

// Item compiles the stored expression at the start of text, and returns where it ends.
func (c *Compiler) Item(code *Code, text []byte, address int, wanted Type) (end int) {
	p := c.begin(code, text, address)
	p.expect(wanted)
	p.emit(EndOfExpression)
	return p.at
}

// Expression is Item for an expression of either type.
func (c *Compiler) Expression(code *Code, text []byte, address int) (end int, found Type) {
	p := c.begin(code, text, address)
	found = p.expression(lowest)
	p.emit(EndOfExpression)
	return p.at, found
}

// Typed checks and compiles text that must be one expression, with no hidden numbers.
func (c *Compiler) Typed(code *Code, text []byte, wanted Type) *Error {
	p := c.begin(code, text, NotInMemory)
	p.typed = true
	found := p.expression(lowest)
	if p.char() != token.Enter {
		p.fail("the expression should end here")
	}
	p.check(found, wanted)
	p.emit(EndOfExpression)
	return p.error()
}

// Enter checks a line as the ROM's editor does. The line has no number and no final
// ENTER. It is returned as the editor stores it, with the five bytes of each number after
// its digits, and with room for each parameter of a DEF FN.
func Enter(typed []byte) (stored []byte, mistake *Error) {
	stored, foreign, mistake := EnterForeign(typed)
	if len(foreign) > 0 {
		return nil, foreign[0]
	}
	return stored, mistake
}

// EnterForeign is Enter, but takes the [ForeignWords] too, and says where each stands.
func EnterForeign(typed []byte) (stored []byte, foreign []*Error, mistake *Error) {
	p := new(Compiler).begin(new(Code), typed, NotInMemory)
	p.typed, p.entering = true, true
	p.line()
	if p.failed() {
		return nil, p.foreigners, p.error()
	}
	return p.withHidden(typed), p.foreigners, nil
}

// EnterExpression is Enter for the expression at the start of some text. It also returns where that ends.
func EnterExpression(typed []byte) (stored []byte, end int, found Type, mistake *Error) {
	p := new(Compiler).begin(new(Code), typed, NotInMemory)
	p.typed, p.entering = true, true
	found = p.expression(lowest)
	if p.failed() {
		return nil, 0, found, p.error()
	}
	end = min(p.at, len(typed))
	return p.withHidden(typed[:end]), end, found, nil
}

func (p *parser) withHidden(typed []byte) []byte {
	stored := slices.Clone(typed)
	for _, h := range slices.Backward(p.hidden) {
		bytes := [1 + calc.Size]byte{token.Number}
		h.value.Store(bytes[1:])
		stored = slices.Insert(stored, h.at, bytes[:]...)
	}
	return stored
}

// Error is a mistake in some text.
type Error struct {
	At     int // the index at which the ROM would put its question mark
	Why    string
	Report machine.Report
}

func (e *Error) Error() string { return e.Why }

func (c *Compiler) begin(code *Code, text []byte, address int) parser {
	code.Ops, code.Text = code.Ops[:0], code.Text[:0]
	return parser{compiler: c, code: code, text: text, address: address}
}

// indexOfName returns the number of the name that has been gathered.
func (c *Compiler) indexOfName() int32 {
	index, known := c.indices[string(c.name)]
	if !known {
		if c.indices == nil {
			c.indices = map[string]int32{}
		}
		index = int32(len(c.Names))
		c.Names = append(c.Names, string(c.name))
		c.indices[c.Names[index]] = index
	}
	return index
}
