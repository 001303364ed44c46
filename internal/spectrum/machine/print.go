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
	if m.question.open {
		if len(m.question.held) < 2*MemorySize { // only an interrupt routine prints more
			m.question.held = append(m.question.held, code)
		}
		return None
	}
	return m.PrintThrough(m.Routine(), code)
}

// PrintThrough gives a code to a channel's routine. Loaders POKE in the address of a RET in the
// ROM, so that the names of their files do not spoil a picture.
func (m *Machine) PrintThrough(routine uint16, code byte) Report {
	switch {
	case routine == PrintRoutine && code < ' ':
		return m.control(code)
	case routine == PrintRoutine:
		return m.PrintCharacter(code)
	case routine == FirstOperandRoutine || routine == LastOperandRoutine:
		return m.operand(routine, code)
	case routine >= DisplayStart && m.asks:
		m.diverted = append(m.diverted, code)
	}
	return None
}

// Held reports whether anything that was printed has been held back, by Asking or Diverting.
func (m *Machine) Held() bool { return m.question.open || len(m.diverted) > 0 }

// DropHeld forgets all that, and the question.
func (m *Machine) DropHeld() { m.question, m.diverted = question{}, m.diverted[:0] }

// Diverting reports whether [Machine.TakeDiverted] has anything to give.
func (m *Machine) Diverting() bool { return len(m.diverted) > 0 }

// TakeDiverted returns the codes that were printed on a channel whose routine is machine code, for
// the Z80 to deliver. They last until the next is printed. Only a machine that may ask keeps them.
func (m *Machine) TakeDiverted() []byte {
	codes := m.diverted
	m.diverted = codes[:0]
	return codes
}

// PrintCharacter prints a code as a shape or a keyword, even if it is a control code.
func (m *Machine) PrintCharacter(code byte) Report {
	switch {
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
	p, _ := m.Cursor()
	switch {
	case code == token.Comma:
		return m.tab((p.Column - 2) & (columns / 2))
	case code == token.Left:
		m.stepLeft(p)
	case code == token.Right:
		return m.tint()
	case code == token.Enter:
		return m.newline(p)
	case token.InkControl <= code && code <= token.OverControl:
		m.memory[TVData] = code
		m.SetRoutine(LastOperandRoutine)
	case code == token.AtControl || code == token.TabControl:
		m.memory[TVData] = code
		m.SetRoutine(FirstOperandRoutine)
	default:
		return m.character(m.Word(Chars), '?')
	}
	return None
}

func (m *Machine) operand(routine uint16, value byte) Report {
	m.Charge(operandTime)
	m.SetRoutine(PrintRoutine)
	if routine == FirstOperandRoutine {
		m.memory[TVData+1] = value
		m.SetRoutine(LastOperandRoutine)
		return None
	}
	return m.Obey(m.memory[TVData], m.memory[TVData+1], value)
}

// Obey carries out AT, TAB or a colour's control code. A colour has only a last operand.
func (m *Machine) Obey(control, first, last byte) Report {
	switch control {
	case token.AtControl:
		return m.At(first, last)
	case token.TabControl:
		return m.tab(first)
	}
	return m.Colour(control, last)
}

// At moves the print position to a cell.
func (m *Machine) At(row, column byte) Report {
	p := Position{LeftColumn - column, topLine - row}
	switch {
	case column >= columns:
		return OutOfRange
	case m.is(toPrinter):
	case row > rows-lowerRows:
		return OutOfRange
	case m.is(toLower):
		return m.MakeRoom(p)
	case p.Line <= m.memory[DfSz]:
		return OutOfScreen
	}
	m.MoveTo(p)
	return None
}

func (m *Machine) tab(column byte) Report {
	p, _ := m.Cursor()
	for range (column + p.Column - 1) % columns {
		if r := m.Print(' '); r != None {
			return r
		}
	}
	return None
}

// stepLeft keeps the ROM's fault: it will not step back into the top row, but does step out of it.
func (m *Machine) stepLeft(p Position) {
	switch {
	case p.Column != LeftColumn:
		p.Column++
	case !m.is(toPrinter) && p.Line != topLine-1:
		p = Position{2, p.Line + 1}
	}
	m.MoveTo(p)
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
	_, pixels := m.Cursor()
	m.draw(m.Glyph(m.Word(Chars)+8*' '), pixels)
	m.memory[pFlag] = styles
	return None
}

func (m *Machine) newline(p Position) Report {
	if m.is(toPrinter) {
		m.ClearPrinter()
		return None
	}
	if r := m.MakeRoom(Position{LeftColumn, p.Line}); r != None {
		return r
	}
	if m.question.open {
		return m.Print(token.Enter)
	}
	p, _ = m.Cursor()
	m.MoveTo(Position{LeftColumn, p.Line - 1})
	return None
}

// wrap makes sure that the cursor is on a cell of the screen.
func (m *Machine) wrap() Report {
	p, _ := m.Cursor()
	switch {
	case p.Column == 1 && m.is(toPrinter):
		m.ClearPrinter()
	case p.Column == 1:
		return m.MakeRoom(Position{LeftColumn, p.Line - 1})
	case p.Column == LeftColumn && !m.is(toPrinter):
		return m.MakeRoom(p)
	}
	return None
}

// put prints a shape, and steps right.
func (m *Machine) put(g [8]byte) Report {
	p, pixels := m.Cursor()
	if p.Column == 1 || p.Column == LeftColumn {
		if r := m.wrap(); r != None {
			return r
		}
		if m.question.open {
			m.question.glyph, m.question.hasGlyph = g, true
			return None
		}
		p, pixels = m.Cursor()
	}
	m.draw(g, pixels)
	m.SetCursor(Position{p.Column - 1, p.Line}, pixels+1)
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
	m.Paint(pixels)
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
	m.memory[pPosn] = LeftColumn
	m.SetWord(prCC, printerBuffer)
}
