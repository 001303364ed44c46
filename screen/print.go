package screen

import (
	"math"
	"strings"
)

// cursor is a print position. It may rest one past the last column or row:
// wrapping and scrolling wait for the next thing printed.
type cursor struct{ row, col int }

// Print is PRINT item;item; with the final semicolon, so the next Print goes on
// from the same place. At the foot of the upper screen it scrolls without asking.
func (s *Screen) Print(items ...Item) error {
	p := printer{screen: s, pen: s.pen}
	return s.finish(p.print(items))
}

// PrintLower is PRINT #1;item;item; to the lower screen, in the border's colours
// rather than the permanent ones. AT counts rows from the top of the lower
// screen, which grows upwards when more than its two rows are used.
func (s *Screen) PrintLower(items ...Item) error {
	p := s.lowerPrinter()
	return s.finish(p.print(items))
}

func (s *Screen) lowerPrinter() printer {
	return printer{screen: s, pen: pen{attr: s.lowerAttr()}, lower: true}
}

// printer carries out one PRINT statement.
type printer struct {
	screen *Screen
	pen    pen
	lower  bool
}

func (p *printer) cursor() *cursor {
	if p.lower {
		return &p.screen.lower
	}
	return &p.screen.upper
}

// print switches on type, rather than calling a method of Item, so that the
// items stay on the caller's stack.
func (p *printer) print(items []Item) error {
	for _, item := range items {
		var err error
		switch item := item.(type) {
		case Style:
			err = p.pen.set(item)
		case textItem:
			err = p.text(string(item))
		case chrItem:
			err = p.chr(int(item))
		case atItem:
			err = p.at(item.row, item.col)
		case tabItem:
			err = p.tab(int(item))
		default:
			err = ErrNonsense
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *printer) text(text string) error {
	for i, r := range text {
		if r == '\r' && strings.HasPrefix(text[i:], "\r\n") {
			continue
		}
		if err := p.chr(codeOf(r)); err != nil {
			return err
		}
	}
	return nil
}

func (p *printer) chr(code int) error {
	at := p.cursor()
	switch {
	case code < 0 || code > math.MaxUint8:
		return ErrOutOfRange
	case code == commaChar:
		return p.tab((at.col + Cols/2) &^ (Cols/2 - 1))
	case code == newlineChar:
		if err := p.makeRoom(at); err != nil {
			return err
		}
		*at = cursor{row: at.row + 1}
	case code == rightChar:
		return p.tint()
	case code != leftChar:
		return p.put(p.screen.glyph(code))
	case at.col > 0:
		at.col--
	case at.row > 1: // the ROM will not step back into the top row, and we not out of it
		*at = cursor{at.row - 1, Cols - 1}
	}
	return nil
}

// tint colours the cell at the cursor, and leaves the cursor on it.
func (p *printer) tint() error {
	over := printer{p.screen, pen{attr: p.pen.attr, keep: p.pen.keep, over: true}, p.lower}
	if err := over.put(p.screen.glyph(' ')); err != nil {
		return err
	}
	p.cursor().col--
	return nil
}

func (p *printer) tab(col int) error {
	if col < 0 || col > math.MaxUint16 {
		return ErrOutOfRange
	}
	for range (col - p.cursor().col) & (Cols - 1) {
		if err := p.put(p.screen.glyph(' ')); err != nil {
			return err
		}
	}
	return nil
}

func (p *printer) at(row, col int) error {
	row, col, err := within(row, col, Rows-1, Cols)
	if err != nil {
		return err
	}
	to := cursor{row, col}
	if p.lower {
		err = p.makeRoom(&to)
	} else if row >= p.screen.lowerTop() {
		err = ErrOutOfScreen
	}
	if err == nil {
		*p.cursor() = to
	}
	return err
}

func (p *printer) put(g Glyph) error {
	s, at := p.screen, *p.cursor()
	if at.col == Cols {
		at = cursor{row: at.row + 1}
	}
	if err := p.makeRoom(&at); err != nil {
		return err
	}
	*p.cursor() = cursor{at.row, at.col + 1}
	if p.lower {
		at.row += s.lowerTop()
	}
	for line, bits := range g {
		pixels := &s.memory[lineOffset(at.row*8+line)+at.col]
		if p.pen.inverse {
			bits = ^bits
		}
		if p.pen.over {
			bits ^= *pixels
		}
		*pixels = bits
	}
	p.pen.paint(&s.memory, at.row, at.col)
	return nil
}

// makeRoom scrolls until the cursor's row is on the screen.
func (p *printer) makeRoom(at *cursor) error {
	if p.lower {
		return p.screen.growLower(at.row + 1)
	}
	s := p.screen
	top := s.lowerTop()
	if at.row > top {
		return ErrOutOfScreen
	}
	if at.row == top {
		// The ROM scrolls the lower screen too, then exchanges the colours of
		// the row that it lost with those of the blank row that it gained.
		s.memory.scrollUp(0, s.pen.attr)
		s.memory.paintRow(Rows-1, Attr(s.memory[attrOffset(top-1, 0)]))
		s.memory.paintRow(top-1, s.pen.attr)
		at.row--
	}
	return nil
}

// growLower makes the lower screen at least rows high. It covers the upper
// screen until it meets the upper cursor, and from then on pushes it.
func (s *Screen) growLower(rows int) error {
	if rows >= Rows {
		return ErrOutOfScreen
	}
	for lowerRows+s.lowerGrowth < rows {
		s.lowerGrowth++
		top := s.lowerTop()
		if s.upper.row >= top {
			s.upper.row--
			top = 0
		}
		s.memory.scrollUp(top, s.lowerAttr())
	}
	return nil
}
