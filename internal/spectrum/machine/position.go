package machine

// The size of the screen, in cells.
const (
	rows      = 24
	columns   = 32
	lowerRows = 2 // the lower screen's height, until printing makes it grow
)

// Position is a print position as the ROM counts it: columns down from 33 at the
// left, and lines down from 24 at the top of its part of the screen. It may rest
// just past the last column or line: wrapping and scrolling wait for the next character.
type Position struct{ Column, Line byte }

// The top left cell's.
const (
	LeftColumn = columns + 1
	topLine    = rows
)

func (m *Machine) positionAt(address uint16) Position {
	return Position{m.memory[address], m.memory[address+1]}
}

func (m *Machine) storePosition(address uint16, p Position) {
	m.memory[address], m.memory[address+1] = p.Column, p.Line
}

// Cursor returns the position of the selected channel, and the address of its pixels.
func (m *Machine) Cursor() (Position, uint16) {
	switch {
	case m.is(toPrinter):
		return Position{Column: m.memory[pPosn]}, m.Word(prCC)
	case m.is(toLower):
		return m.positionAt(sPosnL), m.Word(dfCCL)
	}
	return m.positionAt(sPosn), m.Word(dfCC)
}

// SetCursor stores them.
func (m *Machine) SetCursor(p Position, pixels uint16) {
	switch {
	case m.is(toPrinter):
		m.memory[pPosn] = p.Column
		m.SetWord(prCC, pixels)
	case m.is(toLower):
		m.storePosition(sPosnL, p)
		m.storePosition(echoE, p)
		m.SetWord(dfCCL, pixels)
	default:
		m.storePosition(sPosn, p)
		m.SetWord(dfCC, pixels)
	}
}

// MoveTo sets the position of the selected channel.
func (m *Machine) MoveTo(p Position) {
	row := topLine - p.Line
	if m.is(toLower) {
		row += rows - m.memory[DfSz]
	}
	start := RowAddress(row)
	if m.is(toPrinter) {
		start = printerBuffer
	}
	m.SetCursor(p, start+uint16(LeftColumn-p.Column))
}

// RowAddress returns the address of a row's top pixels. The hardware orders lines by
// third of the screen, then by line within the cell, then by row.
func RowAddress(row byte) uint16 { return DisplayStart | uint16(row&0x18)<<8 | uint16(row&7)<<5 }

// AttrAddress returns the address of the attribute for an address of pixels.
func AttrAddress(pixels uint16) uint16 { return attrStart | pixels>>3&0x300 | pixels&0xFF }
