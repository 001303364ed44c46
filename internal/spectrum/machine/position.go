package machine

// The size of the screen, in cells.
const (
	rows      = 24
	columns   = 32
	lowerRows = 2 // the lower screen's height, until printing makes it grow
)

// position is a print position as the ROM counts it: columns down from 33 at the
// left, and lines down from 24 at the top of its part of the screen. It may rest
// just past the last column or line: wrapping and scrolling wait for the next character.
type position struct{ column, line byte }

const (
	leftColumn = columns + 1
	topLine    = rows
)

func (m *Machine) positionAt(address uint16) position {
	return position{m.memory[address], m.memory[address+1]}
}

func (m *Machine) storePosition(address uint16, p position) {
	m.memory[address], m.memory[address+1] = p.column, p.line
}

// cursor returns the position of the selected channel, and the address of its pixels.
func (m *Machine) cursor() (position, uint16) {
	switch {
	case m.is(toPrinter):
		return position{column: m.memory[pPosn]}, m.Word(prCC)
	case m.is(toLower):
		return m.positionAt(sPosnL), m.Word(dfCCL)
	}
	return m.positionAt(sPosn), m.Word(dfCC)
}

func (m *Machine) setCursor(p position, pixels uint16) {
	switch {
	case m.is(toPrinter):
		m.memory[pPosn] = p.column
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

// moveTo sets the position of the selected channel.
func (m *Machine) moveTo(p position) {
	row := topLine - p.line
	if m.is(toLower) {
		row += rows - m.memory[DfSz]
	}
	start := rowAddress(row)
	if m.is(toPrinter) {
		start = printerBuffer
	}
	m.setCursor(p, start+uint16(leftColumn-p.column))
}

// rowAddress returns the address of a row's top pixels. The hardware orders lines by
// third of the screen, then by line within the cell, then by row.
func rowAddress(row byte) uint16 { return DisplayStart | uint16(row&0x18)<<8 | uint16(row&7)<<5 }

// attrAddress returns the address of the attribute for an address of pixels.
func attrAddress(pixels uint16) uint16 { return attrStart | pixels>>3&0x300 | pixels&0xFF }
