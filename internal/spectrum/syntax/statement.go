package syntax

import (
	"bytes"
	"hash/crc32"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

const maxStatements = 127

// line reads statements to the end of the line. In a stored line it goes on after a
// mistake, since a jump may land beyond that.
func (p *parser) line() {
	for number := int32(1); ; number++ {
		start := p.at
		goesOn := p.statement(number)
		if p.failed() && !p.typed {
			p.mistake, p.at = Error{}, EndOfStatement(p.text, start)
			goesOn = p.raw() != token.Enter
			p.at++
		}
		if !goesOn || p.failed() {
			p.emit(EndOfLine)
			return
		}
	}
}

// statement reads a statement and what ends it, and reports whether another follows.
// A Statement's Size is where it starts, since the ROM must scan that far to jump there.
func (p *parser) statement(number int32) (goesOn bool) {
	start := p.at
	head := Op{Code: Statement, Index: number, Size: uint16(p.at)}
	timexDelete := p.raw() == token.Delete
	if p.atEndOfStatement() && !timexDelete {
		head.Code = EmptyStatement
	}
	p.add(head)
	keyword := p.char()
	switch {
	case number > maxStatements:
		p.fail("a line holds at most 127 statements")
	case timexDelete:
		p.at = start
		p.foreignStatement(token.Delete)
	case head.Code == EmptyStatement:
	case keyword == token.Rem:
		return false
	case keyword == token.If:
		p.condition()
		return true
	case keyword < token.DefFn && WordOf(keyword) != "" && !IsForeignFunction(keyword):
		p.foreignStatement(keyword)
	case keyword < token.DefFn:
		p.fail("a statement begins with a keyword, such as LET or PRINT")
	default:
		p.at++
		p.depth = 2
		p.command(keyword)
	}
	if !p.atEndOfStatement() {
		p.fail("the statement should end here")
	}
	return p.take(':')
}

func (p *parser) condition() {
	p.at++
	p.depth = 2
	p.number()
	p.need(token.Then, "THEN is missing here")
	p.emit(token.If)
}

func (p *parser) command(keyword byte) {
	switch keyword {
	case token.Let:
		p.let()
	case token.For:
		p.loop()
	case token.Next:
		p.add(Op{Code: keyword, Index: p.counter()})
	case token.Dim:
		p.dim()
	case token.Read:
		p.read()
	case token.Data, token.DefFn:
		p.declaration(keyword)
	case token.Print, token.LPrint:
		p.emit(keyword)
		p.depth += 2
		p.printItems()
	case token.Input:
		p.input()
	case token.List, token.LList:
		p.list(keyword)
	case token.Ink, token.Paper, token.Flash, token.Bright, token.Inverse, token.Over:
		p.emit(BeginColour)
		p.number()
		p.emit(keyword)
		p.emit(KeepColours)
	case token.Plot, token.Draw, token.Circle:
		p.graphics(keyword)
	case token.Save, token.Load, token.Verify, token.Merge:
		p.file(keyword)
	default:
		p.arguments(keyword)
		p.emit(keyword)
	}
}

// arguments reads those of a statement that has nothing but values.
func (p *parser) arguments(keyword byte) {
	switch keyword {
	case token.GoTo, token.GoSub, token.Border, token.Pause, token.Close:
		p.number()
	case token.Run, token.Randomize, token.Clear, token.Restore:
		p.numberOrZero()
	case token.Poke, token.Out, token.Beep:
		p.pair()
	case token.Open:
		p.number()
		p.needComma()
		p.expect(String)
	case token.Cat:
		p.ramDisk(keyword)
	case token.Erase:
		p.ramDisk(keyword)
		p.expect(String)
	case token.Format:
		p.expect(String)
	case token.Move:
		p.expect(String)
		p.needComma()
		p.expect(String)
	}
}

func (p *parser) numberOrZero() {
	if p.atEndOfStatement() {
		p.constant(calc.Zero)
	} else {
		p.number()
	}
}

func (p *parser) constant(value calc.Number) { p.push(Op{Code: Number, Value: value}) }

func (p *parser) let() {
	t := p.target()
	p.needEquals()
	p.depth += 2
	p.expect(t)
	p.assign(t)
}

func (p *parser) loop() {
	counter := p.counter()
	p.add(Op{Code: Target, Index: counter})
	p.needEquals()
	p.number()
	p.need(token.To, "TO is missing here")
	p.number()
	if p.take(token.Step) {
		p.number()
	} else {
		p.constant(calc.One)
	}
	p.add(Op{Code: token.For, Index: counter, Size: uint16(p.at)})
}

func (p *parser) dim() {
	index, kind := p.name()
	if kind != ArrayName && kind != StringName {
		p.fail("an array's name is one letter, and its sizes follow in brackets")
	}
	p.needOpening()
	p.add(Op{Code: token.Dim, Index: index})
	for more := true; more; more = p.take(',') {
		p.subscript()
		p.emit(Dimension)
	}
	p.needClosing()
	p.add(Op{Code: EndDim, Index: index})
	if p.char() == ',' {
		p.fail("each array needs a DIM of its own")
	}
}

func (p *parser) read() {
	for more := true; more; more = p.take(',') {
		t := p.target()
		p.add(Op{Code: token.Read, Arg: byte(t)})
		p.assign(t)
	}
}

// declaration checks a DATA or a DEF FN as it is typed. A run passes over it unread.
func (p *parser) declaration(keyword byte) {
	switch {
	case !p.typed:
		start := p.at
		p.at = EndOfStatement(p.text, start)
		p.add(Op{Code: Skip, Size: uint16(p.at - start)})
	case keyword == token.Data:
		for more := true; more; more = p.take(',') {
			p.nested()
		}
	default:
		p.definition()
	}
}

func (p *parser) definition() {
	_, result := p.functionName()
	p.needOpening()
	for more := p.char() != ')'; more; more = p.take(',') {
		afterLetter := SkipSpaces(p.text, p.at) + 1
		_, t := p.letter("a parameter's name is one letter, with a $ if it is a string")
		if t == String {
			afterLetter = p.at
		}
		p.hide(afterLetter, calc.Zero)
	}
	p.needClosing()
	p.needEquals()
	p.expect(result)
}

func (p *parser) graphics(keyword byte) {
	p.emit(BeginGraphics)
	for isColour(p.char()) {
		p.numberItem()
		if !p.take(',') {
			p.need(';', "a semicolon should follow the colour")
		}
	}
	p.pair()
	switch {
	case keyword == token.Circle:
		p.needComma()
		p.number()
	case keyword == token.Draw && p.take(','):
		p.number()
		keyword = Arc
	}
	p.emit(keyword)
}

func (p *parser) file(keyword byte) {
	p.ramDisk(keyword)
	from := p.at
	p.expect(String)
	op, name := Op{Code: keyword}, p.text[from:p.at]
	switch {
	case keyword == token.Merge:
	case p.take(token.Data):
		op.Arg, op.Index = byte(DataForm), p.wholeArray()
	case p.take(token.ScreenStr):
		op.Arg = byte(CodeForm)
		p.constant(calc.FromWord(machine.DisplayStart))
		p.constant(calc.FromWord(machine.DisplaySize))
	case p.take(token.Code):
		p.codeRange(keyword == token.Save)
		op.Arg, op.Index = byte(CodeForm), int32(crc32.ChecksumIEEE(bytes.TrimSpace(name)))
	case keyword == token.Save && p.take(token.Line):
		op.Arg = byte(StartsAt)
		p.number()
	}
	p.add(op)
}

func (p *parser) wholeArray() int32 {
	index, kind := p.name()
	if kind != ArrayName && kind != StringName {
		p.fail("an array's name is one letter, followed here by ()")
	}
	p.needOpening()
	p.needClosing()
	return index
}

func (p *parser) codeRange(needsBoth bool) {
	if needsBoth {
		p.pair()
		return
	}
	p.numberOrZero()
	if p.take(',') {
		p.number()
	} else {
		p.constant(calc.Zero)
	}
}
