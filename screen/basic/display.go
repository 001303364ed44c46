package basic

import "github.com/zxnim/zxnim/screen"

// Cls is CLS.
func (m *Machine) Cls() { m.after(clsTime).Cls() }

// Border is BORDER c.
func (m *Machine) Border(c screen.Color) { m.check(m.after(statementTime).Border(c)) }

// Ink is INK c.
func (m *Machine) Ink(c screen.Color) { m.check(m.after(statementTime).Ink(c)) }

// Paper is PAPER c.
func (m *Machine) Paper(c screen.Color) { m.check(m.after(statementTime).Paper(c)) }

// Flash is FLASH n.
func (m *Machine) Flash(n int) { m.check(m.after(statementTime).Flash(n)) }

// Bright is BRIGHT n.
func (m *Machine) Bright(n int) { m.check(m.after(statementTime).Bright(n)) }

// Inverse is INVERSE n.
func (m *Machine) Inverse(n int) { m.check(m.after(statementTime).Inverse(n)) }

// Over is OVER n.
func (m *Machine) Over(n int) { m.check(m.after(statementTime).Over(n)) }

// Print is PRINT item;item; with the final semicolon. See [screen.Screen.Print], and [Num].
func (m *Machine) Print(items ...screen.Item) { m.check(m.after(printTime(items)).Print(items...)) }

// PrintLower is PRINT #1;item;item; to the lower screen.
func (m *Machine) PrintLower(items ...screen.Item) {
	m.check(m.after(printTime(items)).PrintLower(items...))
}

// Plot is PLOT x,y.
func (m *Machine) Plot(x, y int, styles ...screen.Style) {
	m.check(m.after(statementTime).Plot(x, y, styles...))
}

// Draw is DRAW dx,dy.
func (m *Machine) Draw(dx, dy int, styles ...screen.Style) {
	m.check(m.after(drawTime(dx, dy)).Draw(dx, dy, styles...))
}

// Arc is DRAW dx,dy,angle.
func (m *Machine) Arc(dx, dy int, angle float64, styles ...screen.Style) {
	m.check(m.after(arcTime(dx, dy)).Arc(dx, dy, angle, styles...))
}

// Circle is CIRCLE x,y,radius.
func (m *Machine) Circle(x, y, radius int, styles ...screen.Style) {
	m.check(m.after(circleTime(radius)).Circle(x, y, radius, styles...))
}

// SetUDG defines the user graphic 'a' to 'u', as eight POKEs from USR "a" do.
func (m *Machine) SetUDG(letter rune, g screen.Glyph) {
	m.check(m.after(statementTime).SetUDG(letter, g))
}

// SetFont replaces the font, as poking CHARS does.
func (m *Machine) SetFont(f screen.Font) { m.after(statementTime).SetFont(f) }

// Font returns the font that PRINT and SCREEN$ use.
func (m *Machine) Font() screen.Font { return m.after(statementTime).Font() }

// Load is LOAD SCREEN$, from a very fast tape.
func (m *Machine) Load(memory screen.Memory) { m.after(clsTime).Load(memory) }

// Frame is SAVE SCREEN$: it returns a copy of the picture.
func (m *Machine) Frame() *screen.Frame { return m.after(statementTime).Frame() }

// Point is POINT (x,y): whether that pixel is INK.
func (m *Machine) Point(x, y int) bool {
	ink, err := m.after(statementTime).Point(x, y)
	m.check(err)
	return ink
}

// Attr is ATTR (row,col).
func (m *Machine) Attr(row, col int) screen.Attr {
	attr, err := m.after(statementTime).Attr(row, col)
	m.check(err)
	return attr
}

// Char is SCREEN$ (row,col): the character of the font that the cell shows, or "".
func (m *Machine) Char(row, col int) string {
	char, err := m.after(statementTime).Char(row, col)
	m.check(err)
	return char
}
