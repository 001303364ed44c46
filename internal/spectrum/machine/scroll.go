package machine

import "github.com/zxnim/zxnim/internal/spectrum/token"

// question is the ROM's "scroll?", and what was printed while it waited for its answer.
type question struct {
	open     bool
	colours  [3]byte // the temporary colours, from ATTR T to P FLAG
	glyph    [8]byte
	hasGlyph bool
	held     []byte
}

// AskBeforeScrolling says whether the machine asks "scroll?". A new one does not.
func (m *Machine) AskBeforeScrolling(asks bool) { m.asks = asks }

// Asking reports whether "scroll?" is waiting for [Machine.Answer].
func (m *Machine) Asking() bool { return m.question.open }

// Answer takes a key in answer to "scroll?". N, a space or STOP gives report D.
// Any other prints what was held back, which may raise the question again.
func (m *Machine) Answer(key byte) Report {
	q := m.question
	m.question = question{}
	if key == ' ' || key == token.Stop || key|0x20 == 'n' {
		return BreakRepeats
	}
	m.use(upperChannel)
	copy(m.memory[AttrT:], q.colours[:])
	m.scrollUpper()
	if q.hasGlyph {
		m.put(q.glyph) // there is room now
	}
	return m.PrintAll(q.held...)
}

// MakeRoom moves to a position, and scrolls if that is off the screen.
func (m *Machine) MakeRoom(p Position) Report {
	switch {
	case m.is(toLower):
		return m.growLower(p)
	case p.Line > m.memory[DfSz]:
		m.MoveTo(p)
	case p.Line < m.memory[DfSz]:
		return OutOfScreen
	case !m.asks:
		m.scrollUpper()
	case m.memory[ScrCt] != 1:
		m.memory[ScrCt]--
		m.scrollUpper()
	default:
		return m.ask(p)
	}
	return None
}

func (m *Machine) ask(p Position) Report {
	m.memory[ScrCt] = topLine - p.Line
	m.question.colours = [3]byte(m.memory[AttrT:])
	m.use(lowerChannel)
	if r := m.PrintText("scroll?"); r != None {
		return r
	}
	m.set(clearAtKey, true)
	m.question.open = true
	return None
}

func (m *Machine) scrollUpper() { m.MoveTo(m.ScrollAll()) }

// ScrollAll scrolls the lower screen too, as the ROM does, and then exchanges the
// colours of the row which that lost with those of the blank row which it gained.
// It returns the start of the upper screen's last row.
func (m *Machine) ScrollAll() Position {
	m.Scroll(rows - 1)
	last := Position{LeftColumn, m.memory[DfSz] + 1}
	lost, gained := AttrAddress(RowAddress(topLine-last.Line)), AttrAddress(RowAddress(rows-1))
	lostAttr, gainedAttr := m.memory[lost], m.memory[gained]
	m.fillRow(gained, lostAttr)
	m.fillRow(lost, gainedAttr)
	return last
}

// growLower makes the lower screen high enough for a position. It covers the upper
// screen until it meets the upper cursor, and from then on pushes it.
func (m *Machine) growLower(p Position) Report {
	if p.Line < lowerRows {
		return OutOfScreen
	}
	for int(p.Line)+int(m.memory[DfSz]) <= rows {
		scrolled := m.memory[DfSz]
		m.memory[DfSz]++
		upper := m.positionAt(sPosn)
		if upper.Line <= m.memory[DfSz] {
			upper.Line++
			scrolled = rows - 1
		}
		m.Scroll(scrolled)
		m.set(toLower, false)
		m.MoveTo(upper)
		m.set(toLower, true)
	}
	m.MoveTo(p)
	return None
}

// Scroll moves so many rows at the foot of the screen up by one, and clears the last.
func (m *Machine) Scroll(count byte) {
	m.Charge(scrollRowTime * int(count))
	for row := rows - min(count, rows-1); row < rows; row++ {
		from, to := RowAddress(row), RowAddress(row-1)
		for line := uint16(0); line < 8<<8; line += 1 << 8 {
			*m.row(to + line) = *m.row(from + line)
		}
		*m.row(AttrAddress(to)) = *m.row(AttrAddress(from))
	}
	m.ClearRows(1)
}

// ClearRows clears so many rows at the foot of the screen.
func (m *Machine) ClearRows(count byte) {
	m.Charge(clearRowTime * int(count))
	attr := m.memory[attrP]
	if m.is(toLower) {
		attr = m.memory[BordCR]
	}
	for row := rows - min(count, rows); row < rows; row++ {
		start := RowAddress(row)
		for line := uint16(0); line < 8<<8; line += 1 << 8 {
			*m.row(start + line) = [columns]byte{}
		}
		m.fillRow(AttrAddress(start), attr)
	}
}

func (m *Machine) row(address uint16) *[columns]byte { return (*[columns]byte)(m.memory[address:]) }

func (m *Machine) fillRow(address uint16, attr byte) {
	row := m.row(address)
	for i := range row {
		row[i] = attr
	}
}

// Cls is CLS. It clears the upper screen to the permanent colours and the lower
// screen to the border's, and sends the print and plot positions home.
func (m *Machine) Cls() {
	m.ClearAll()
	m.ClearLower()
}

// ClearAll is the first half of that. It clears every row as the upper screen's, and selects that screen.
func (m *Machine) ClearAll() {
	m.SetWord(coords, 0)
	m.use(upperChannel)
	m.ClearRows(rows)
	m.SetRoutine(PrintRoutine)
	m.Home()
	m.activity.Clears++
}

// Home sends the upper print position to the top left.
func (m *Machine) Home() {
	m.memory[ScrCt] = 1
	m.storePosition(sPosn, Position{LeftColumn, topLine})
	m.SetWord(dfCC, DisplayStart)
}

// ClearLower clears the lower screen, shrinks it to two rows and selects it. The rows
// that it had taken get the permanent colours.
func (m *Machine) ClearLower() {
	m.activity.LowerClears++
	m.set(clearAtKey, false)
	m.use(lowerChannel)
	m.SetRoutine(PrintRoutine)
	m.PokeWord(m.Word(CurChl)+2, KeyRoutine)
	m.ClearRows(m.memory[DfSz])
	for row := rows - min(m.memory[DfSz], rows); row < rows-lowerRows; row++ {
		m.fillRow(AttrAddress(RowAddress(row)), m.memory[attrP])
	}
	m.memory[DfSz] = lowerRows
	m.MoveTo(Position{LeftColumn, topLine - 1})
}

// RowsLeft returns how many more rows the upper screen can take before it scrolls.
func (m *Machine) RowsLeft() int { return int(m.positionAt(sPosn).Line) - int(m.memory[DfSz]) }

// CountScrollsFromHere lets all that is above the print position scroll away unasked.
func (m *Machine) CountScrollsFromHere() { m.memory[ScrCt] = topLine + 1 - m.positionAt(sPosn).Line }
