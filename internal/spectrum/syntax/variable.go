package syntax

import "github.com/zxnim/zxnim/internal/spectrum/token"

// name reads a variable's name, and returns its number and its kind.
func (p *parser) name() (index int32, kind byte) {
	letter := p.char()
	if !token.IsLetter(letter) {
		p.fail("a variable's name should come here")
		return 0, SimpleName
	}
	p.at++
	c := p.compiler
	c.name, kind = append(c.name[:0], letter&0x1F), SimpleName
	switch {
	case p.char() == '(':
		kind = ArrayName
	case p.take('$'):
		kind = StringName
	default:
		for ; token.IsLetter(p.char()) || token.IsDigit(p.char()); p.at++ {
			c.name, kind = append(c.name, p.char()|0x20), LongName
		}
	}
	if kind == LongName && p.typed && (p.char() == '$' || p.char() == '(') {
		p.fail("the name of a string or an array is one letter")
	}
	c.name[0] |= kind
	return c.indexOfName(), kind
}

// variable reads a variable for its value.
func (p *parser) variable() Type {
	index, kind := p.name()
	switch {
	case kind == ArrayName:
		p.element(index, LastSubscript)
	case kind != StringName:
		p.push(Op{Code: Variable, Index: index})
	case p.char() == '(':
		p.stringPart(index)
		return String
	default:
		p.push(Op{Code: StringVariable, Index: index})
		return String
	}
	return Numeric
}

// target reads a variable that is to be given a value.
func (p *parser) target() Type {
	index, kind := p.name()
	switch {
	case kind == ArrayName:
		p.element(index, ElementTarget)
	case kind != StringName:
		p.add(Op{Code: Target, Index: index})
	case p.char() == '(':
		p.stringPart(index)
		p.slices(String)
		p.emit(SliceTarget)
		return String
	default:
		p.add(Op{Code: StringTarget, Index: index})
		return String
	}
	return Numeric
}

func (p *parser) assign(t Type) {
	if t == String {
		p.emit(AssignString)
	} else {
		p.emit(Assign)
	}
}

// counter reads the variable of a FOR or a NEXT.
func (p *parser) counter() int32 {
	index, kind := p.name()
	if kind != SimpleName {
		p.fail("the variable of a FOR loop is one letter")
	}
	return index
}

// subscriptDepth is what the ROM keeps on its stack while it works out a subscript.
const subscriptDepth = 16

func (p *parser) subscript() {
	p.depth += subscriptDepth
	p.number()
	p.depth -= subscriptDepth
}

func (p *parser) element(index int32, last byte) {
	p.add(Op{Code: Array, Index: index})
	p.needOpening()
	p.subscript()
	for p.take(',') {
		p.emit(Subscript)
		p.subscript()
	}
	p.needClosing()
	p.emit(last)
}

func (p *parser) stringPart(index int32) {
	p.add(Op{Code: StringArray, Index: index})
	p.needOpening()
	for {
		comma := p.slice()
		if !comma {
			return
		}
		p.emit(Subscript)
	}
}

// slices reads any number of slices after a value.
func (p *parser) slices(t Type) Type {
	for t == String && p.take('(') {
		p.emit(StringValue)
		comma := p.slice()
		if comma {
			p.at--
			p.needClosing()
		}
	}
	return t
}

// slice reads as far as the closing bracket, unless it finds a subscript and a comma.
func (p *parser) slice() (comma bool) {
	if p.char() != ')' && p.char() != token.To {
		p.subscript()
		if p.take(',') {
			return true
		}
		if p.char() != token.To {
			p.needClosing()
			p.emit(LastSubscript)
			return false
		}
		p.emit(SliceFrom)
	}
	end := SliceToEnd
	if p.take(token.To) && p.char() != ')' {
		p.subscript()
		end = SliceTo
	}
	p.needClosing()
	p.emit(end)
	return false
}
