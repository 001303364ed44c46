package syntax

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// printItems reads the items of a PRINT, or those in brackets in an INPUT. A newline is
// an apostrophe, and is added after the last item unless a separator or a bracket follows it.
func (p *parser) printItems() {
	for !p.atEndOfItems() {
		if !p.separator() {
			p.printItem()
			if !p.separator() {
				p.endOfItems()
				break
			}
		}
		if p.atEndOfItems() {
			return
		}
	}
	if p.char() != ')' {
		p.emit('\'')
	}
}

// endOfItems only words the editor's refusal. A run ends the line that it has printed first.
func (p *parser) endOfItems() {
	if p.typed && !p.atEndOfItems() {
		p.fail("a semicolon or a comma should come before the next item")
	}
}

func (p *parser) atEndOfItems() bool { return p.atEndOfStatement() || p.char() == ')' }

// separator reads a semicolon, a comma or an apostrophe, if one is next.
func (p *parser) separator() bool {
	c := p.char()
	if c != ';' && c != ',' && c != '\'' {
		return false
	}
	p.at++
	p.emit(c)
	return true
}

func (p *parser) printItem() {
	switch {
	case p.take(token.At):
		p.pair()
		p.emit(token.At)
	case p.take(token.Tab):
		p.number()
		p.emit(token.Tab)
	case p.colourItem() || p.streamItem():
	case p.nested() == String:
		p.emit(PrintString)
	default:
		p.emit(PrintNumber)
	}
}

func (p *parser) colourItem() bool {
	keyword := p.char()
	if keyword < token.Ink || keyword > token.Over {
		return false
	}
	p.at++
	p.number()
	p.emit(keyword)
	return true
}

func (p *parser) streamItem() bool {
	if !p.take('#') {
		return false
	}
	p.number()
	p.emit('#')
	return true
}

func (p *parser) input() {
	p.emit(token.Input)
	for {
		if !p.separator() {
			p.inputItem()
			if !p.separator() {
				p.endOfItems()
				break
			}
		}
		if p.atEndOfItems() {
			break
		}
	}
	p.emit(EndInput)
}

func (p *parser) inputItem() {
	switch {
	case p.take('('):
		p.printItems()
		p.needClosing()
	case p.take(token.Line):
		p.check(p.target(), String)
		p.emit(token.Line)
		p.emit(AssignString)
	case token.IsLetter(p.char()):
		t := p.target()
		p.add(Op{Code: Ask, Arg: byte(t)})
		p.assign(t)
	default:
		p.printItem()
	}
}

func (p *parser) list(keyword byte) {
	if keyword == token.List {
		p.emit(token.Print)
	} else {
		p.emit(token.LPrint)
	}
	switch {
	case !p.streamItem():
		p.numberOrZero()
	case p.take(';') || p.take(','):
		p.number()
	default:
		p.constant(calc.Zero)
	}
	p.emit(token.List)
	p.emit(ListNumber)
	p.emit(ListText)
}
