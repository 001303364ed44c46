package machine

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// PrintAll prints each code in turn, as far as the first report.
func (m *Machine) PrintAll(codes ...byte) Report {
	for _, code := range codes {
		if r := m.Print(code); r != None {
			return r
		}
	}
	return None
}

// PrintText is PrintAll for a string of codes.
func (m *Machine) PrintText(codes string) Report { return m.PrintAll([]byte(codes)...) }

// PrintAt is the item AT row,column.
func (m *Machine) PrintAt(row, column calc.Number) Report {
	down, across, r := ToPair(row, column)
	if r != None {
		return r
	}
	return m.PrintAll(token.AtControl, down, across)
}

// PrintTab is the item TAB column.
func (m *Machine) PrintTab(column calc.Number) Report {
	n, r := ToWord(column)
	if r != None {
		return r
	}
	return m.PrintAll(token.TabControl, byte(n), byte(n>>8))
}

// Print sends one code to the selected stream: a character, a keyword, a control
// code or the operand of one. While the machine is [Machine.Asking], it is held back.
func (m *Machine) Print(code byte) Report {
	switch {
	case m.question.open:
		m.question.held = append(m.question.held, code)
		return None
	case !m.isConnected():
		return None
	case m.operands[m.channel] > 0:
		return m.operand(code)
	case code < ' ':
		return m.control(code)
	case code < token.FirstBlock:
		return m.character(m.Word(Chars), code)
	case code < token.FirstUDG:
		return m.put(Block(code))
	case code < token.First:
		return m.character(m.Word(UDG), code-token.FirstUDG)
	}
	return m.keyword(code)
}

// Block returns the shape of a quarter block. Bits 0 to 3 of its code fill the top
// right, top left, bottom right and bottom left quarters.
func Block(code byte) [8]byte {
	halves := [4]byte{0x00, 0x0F, 0xF0, 0xFF}
	top, bottom := halves[code&3], halves[code>>2&3]
	return [8]byte{top, top, top, top, bottom, bottom, bottom, bottom}
}

func (m *Machine) character(table uint16, index byte) Report {
	m.set(afterSpace, index == ' ')
	return m.put(m.Glyph(table + 8*uint16(index)))
}

// SetAfterSpace says whether the next keyword can do without a space before it.
func (m *Machine) SetAfterSpace(after bool) { m.set(afterSpace, after) }

func (m *Machine) keyword(code byte) Report {
	m.Charge(keywordTime * int(code-token.First))
	r := None
	if token.SpaceBefore(code) && !m.is(afterSpace) {
		r = m.Print(' ')
	}
	if r == None {
		r = m.PrintText(token.Word(code))
	}
	if r == None && token.SpaceAfter(code) {
		r = m.Print(' ')
	}
	return r
}

func (m *Machine) control(code byte) Report {
	m.Charge(controlTime)
	p, _ := m.cursor()
	switch {
	case code == token.Comma:
		return m.tab((p.column - 2) & (columns / 2))
	case code == token.Left:
		m.stepLeft(p)
	case code == token.Right:
		return m.tint()
	case code == token.Enter:
		return m.newline(p)
	case token.InkControl <= code && code <= token.OverControl:
		m.memory[tvData], m.operands[m.channel] = code, 1
	case code == token.AtControl || code == token.TabControl:
		m.memory[tvData], m.operands[m.channel] = code, 2
	default:
		return m.character(m.Word(Chars), '?')
	}
	return None
}

func (m *Machine) operand(value byte) Report {
	m.Charge(operandTime)
	m.operands[m.channel]--
	control, first := m.memory[tvData], m.memory[tvData+1]
	switch {
	case m.operands[m.channel] > 0:
		m.memory[tvData+1] = value
		return None
	case control == token.AtControl:
		return m.at(first, value)
	case control == token.TabControl:
		return m.tab(first)
	}
	return m.colour(control, value)
}

func (m *Machine) at(row, column byte) Report {
	p := position{leftColumn - column, topLine - row}
	switch {
	case column >= columns:
		return OutOfRange
	case m.is(toPrinter):
	case row > rows-lowerRows:
		return OutOfRange
	case m.is(toLower):
		return m.makeRoom(p)
	case p.line <= m.memory[DfSz]:
		return OutOfScreen
	}
	m.moveTo(p)
	return None
}

func (m *Machine) tab(column byte) Report {
	p, _ := m.cursor()
	for range (column + p.column - 1) % columns {
		if r := m.Print(' '); r != None {
			return r
		}
	}
	return None
}

// stepLeft keeps the ROM's fault: it will not step back into the top row, but does step out of it.
func (m *Machine) stepLeft(p position) {
	switch {
	case p.column != leftColumn:
		p.column++
	case !m.is(toPrinter) && p.line != topLine-1:
		p = position{2, p.line + 1}
	}
	m.moveTo(p)
}

// tint is CHR$ 9. It colours the cell at the cursor, and forgets to step right.
func (m *Machine) tint() Report {
	if r := m.wrap(); r != None {
		return r
	}
	if m.question.open {
		return m.Print(token.Right)
	}
	styles := m.memory[pFlag]
	m.memory[pFlag] = overOn.bit
	m.set(afterSpace, true)
	_, pixels := m.cursor()
	m.draw(m.Glyph(m.Word(Chars)+8*' '), pixels)
	m.memory[pFlag] = styles
	return None
}

func (m *Machine) newline(p position) Report {
	if m.is(toPrinter) {
		m.ClearPrinter()
		return None
	}
	if r := m.makeRoom(position{leftColumn, p.line}); r != None {
		return r
	}
	if m.question.open {
		return m.Print(token.Enter)
	}
	p, _ = m.cursor()
	m.moveTo(position{leftColumn, p.line - 1})
	return None
}

// wrap makes sure that the cursor is on a cell of the screen.
func (m *Machine) wrap() Report {
	p, _ := m.cursor()
	switch {
	case p.column == 1 && m.is(toPrinter):
		m.ClearPrinter()
	case p.column == 1:
		return m.makeRoom(position{leftColumn, p.line - 1})
	case p.column == leftColumn && !m.is(toPrinter):
		return m.makeRoom(p)
	}
	return None
}

// put prints a shape, and steps right.
func (m *Machine) put(g [8]byte) Report {
	p, pixels := m.cursor()
	if p.column == 1 || p.column == leftColumn {
		if r := m.wrap(); r != None {
			return r
		}
		if m.question.open {
			m.question.glyph, m.question.hasGlyph = g, true
			return None
		}
		p, pixels = m.cursor()
	}
	m.draw(g, pixels)
	m.setCursor(position{p.column - 1, p.line}, pixels+1)
	return None
}

func (m *Machine) draw(g [8]byte, pixels uint16) {
	m.Charge(characterTime)
	m.activity.Prints++
	m.overran = m.overran || pixels >= attrStart && pixels&0xFF00 != printerBuffer
	var kept, flipped byte
	if m.is(overOn) {
		kept = 0xFF
	}
	if m.is(inverseOn) {
		flipped = 0xFF
	}
	if m.is(toPrinter) {
		m.set(printerUsed, true)
		for row, bits := range g {
			at := pixels&0xFF00 | (pixels+uint16(row*columns))&0xFF
			m.Poke(at, m.memory[at]&kept^bits^flipped)
		}
		return
	}
	for row, bits := range g {
		at := pixels + uint16(row)<<8
		m.Poke(at, m.memory[at]&kept^bits^flipped)
	}
	m.paint(pixels)
}

// Overran reports whether a character has been printed beyond the display since it was
// last asked. CHR$ 8 at the top left does that, into the program.
func (m *Machine) Overran() bool {
	overran := m.overran
	m.overran = false
	return overran
}

// ClearPrinter sends the printer's buffer to a printer that is not there.
func (m *Machine) ClearPrinter() {
	m.Charge(printerTime)
	clear(m.memory[printerBuffer : printerBuffer+8*columns])
	m.set(printerUsed, false)
	m.memory[pPosn] = leftColumn
	m.SetWord(prCC, printerBuffer)
}
