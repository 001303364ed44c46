package syntax

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// printItems reads the items of a PRINT, or those in brackets in an INPUT. A newline is
// an apostrophe, and is added after the last item unless a separator or a bracket follows it.
func (p *parser) printItems() {
	if !p.atEndOfItems() {
		open := p.items(p.printItem)
		if open {
			return
		}
	}
	if p.char() != ')' {
		p.emit('\'')
	}
}

// items reads items and separators to their end, and reports whether a separator came last.
func (p *parser) items(item func()) (open bool) {
	for {
		if !isSeparator(p.char()) {
			item()
		}
		separator := p.char()
		if !isSeparator(separator) {
			p.endOfItems()
			return false
		}
		p.at++
		p.emit(separator)
		if p.atEndOfItems() {
			return true
		}
	}
}

func isSeparator(c byte) bool { return c == ';' || c == ',' || c == '\'' }

// endOfItems only words the editor's refusal. A run ends the line that it has printed first.
func (p *parser) endOfItems() {
	if p.typed && !p.atEndOfItems() {
		p.fail("a semicolon or a comma should come before the next item")
	}
}

func (p *parser) atEndOfItems() bool { return p.atEndOfStatement() || p.char() == ')' }

func (p *parser) printItem() {
	switch c := p.char(); {
	case c == token.At:
		p.at++
		p.pair()
		p.emit(c)
	case c == token.Tab || c == '#' || isColour(c):
		p.numberItem()
	default:
		p.printValue()
	}
}

func (p *parser) printValue() {
	value := p.nested()
	if value == String {
		p.emit(PrintString)
	} else {
		p.emit(PrintNumber)
	}
}

func isColour(keyword byte) bool { return token.Ink <= keyword && keyword <= token.Over }

// numberItem reads a TAB, a # or a colour, and its number.
func (p *parser) numberItem() {
	item := p.char()
	p.at++
	p.number()
	p.emit(item)
}

func (p *parser) input() {
	p.emit(token.Input)
	p.items(p.inputItem)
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
	hasStream := p.char() == '#'
	if hasStream {
		p.numberItem()
	}
	switch {
	case !hasStream:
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
