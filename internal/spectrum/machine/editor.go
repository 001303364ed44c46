package machine

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// MaxLine is the longest line that can be typed. The screen is full long before.
const MaxLine = 4096

const nowhere = -1

// Editor is a line that is being typed in the lower screen.
type Editor struct {
	line    []byte
	cursor  int
	mistake int // where the question mark goes
}

// Begin starts a line. One for a string in quotes has the cursor between them.
func (e *Editor) Begin(quoted bool) {
	e.line, e.cursor, e.mistake = e.line[:0], 0, nowhere
	if quoted {
		e.line, e.cursor = append(e.line, `""`...), 1
	}
}

// Line returns what has been typed.
func (e *Editor) Line() []byte { return e.line }

// Mark has a FLASHing question mark shown at an index of the line, until the next key.
func (e *Editor) Mark(index int) { e.mistake = min(index, len(e.line)) }

// Finish shows the line without its cursor, and moves the print position to its end.
func (e *Editor) Finish(m *Machine) {
	e.cursor = nowhere
	e.Show(m)
	m.MoveTo(m.positionAt(echoE))
}

// Press edits the line with any key but ENTER.
func (e *Editor) Press(key byte) {
	switch {
	case key == token.Left:
		e.cursor = max(e.cursor-1, 0)
	case key == token.Right:
		e.cursor = min(e.cursor+1, len(e.line))
	case key == token.Delete && e.cursor > 0:
		e.cursor--
		e.line = slices.Delete(e.line, e.cursor, e.cursor+1)
	case key >= ' ' && len(e.line) < MaxLine:
		e.line = slices.Insert(e.line, e.cursor, key)
		e.cursor++
	}
}

// Show prints the line with its cursor, and reports whether all of it fits.
func (e *Editor) Show(m *Machine) bool {
	m.Charge(editorTime)
	r := m.Echo(func() Report { return e.print(m) })
	e.mistake = nowhere
	return r == None
}

func (e *Editor) print(m *Machine) Report {
	m.set(afterSpace, true)
	r := None
	for i := 0; i <= len(e.line) && r == None; i++ {
		if i == e.mistake {
			r = m.printFlashing('?')
		}
		if i == e.cursor && r == None {
			r = m.printFlashing(m.cursorLetter())
		}
		if i < len(e.line) && r == None {
			r = m.Print(e.line[i])
		}
	}
	return r
}

func (m *Machine) cursorLetter() byte {
	switch mode := m.memory[Mode]; {
	case mode != 0:
		return (mode<<1 | mode>>7) + 'C' // E, G, or whatever a POKE makes of it
	case m.is(capsLock):
		return 'C'
	}
	return 'L'
}

// printFlashing sets the colours aside meanwhile. Like the ROM, it loses the permanent
// INVERSE, OVER and contrast if the character does not fit.
func (m *Machine) printFlashing(code byte) Report {
	colours := [3]byte(m.memory[AttrT:])
	m.memory[AttrT] |= flashBit
	m.memory[maskT] &^= flashBit
	m.memory[pFlag] = 0
	if r := m.Print(code); r != None {
		return r
	}
	copy(m.memory[AttrT:], colours[:])
	return None
}

// Echo has a function print a line over the one that was echoed before, and blanks
// what is left of that. The print position stays at the start of the line.
func (m *Machine) Echo(printLine func() Report) Report {
	m.use(lowerChannel)
	m.set(clearAtKey, false)
	start, oldEnd := m.positionAt(sPosnL), m.positionAt(echoE)
	r := printLine()
	end := m.positionAt(sPosnL)
	if r == None {
		m.ResetColours()
	}
	for left := rows * columns; left > 0 && r == None && m.positionAt(sPosnL).before(oldEnd); left-- { // a POKE may keep the position from moving
		r = m.Print(' ')
	}
	m.MoveTo(start)
	m.storePosition(echoE, end)
	return r
}

func (p Position) before(q Position) bool {
	return p.Line > q.Line || p.Line == q.Line && p.Column > q.Column
}

// BeginInput begins an INPUT statement, whose items are then printed.
func (m *Machine) BeginInput() Report {
	r := m.Select(LowerStream)
	m.ClearLower()
	return r
}

// EndInput ends an INPUT statement. The lower screen is cleared, and shrinks to two rows.
func (m *Machine) EndInput() {
	upper := m.positionAt(sPosn)
	if upper.Line <= m.memory[DfSz] {
		upper = Position{LeftColumn, m.memory[DfSz]}
	}
	m.use(upperChannel)
	m.MoveTo(upper)
	m.CountScrollsFromHere()
	m.ClearLower()
}

// ShowReport prints a message in the lower screen, where it stays until a key is accepted.
func (m *Machine) ShowReport(message string) {
	m.question = question{}
	m.ClearLower()
	m.PrintText(message) // one too long for the screen is cut
	m.set(clearAtKey, true)
}

// AcceptKey clears a report or "scroll?" from the lower screen, as a key does.
func (m *Machine) AcceptKey() {
	if m.is(clearAtKey) {
		m.ClearLower()
	}
}
