package basic

import "github.com/zxnim/zxnim/screen"

// Cls is CLS.
func (m *Machine) Cls() {
	m.spend(clsTime)
	m.screen.Cls()
}

// Border is BORDER c.
func (m *Machine) Border(c screen.Color) {
	m.spend(statementTime)
	m.check(m.screen.Border(c))
}

// Ink is INK c.
func (m *Machine) Ink(c screen.Color) {
	m.spend(statementTime)
	m.check(m.screen.Ink(c))
}

// Paper is PAPER c.
func (m *Machine) Paper(c screen.Color) {
	m.spend(statementTime)
	m.check(m.screen.Paper(c))
}

// Flash is FLASH n.
func (m *Machine) Flash(n int) {
	m.spend(statementTime)
	m.check(m.screen.Flash(n))
}

// Bright is BRIGHT n.
func (m *Machine) Bright(n int) {
	m.spend(statementTime)
	m.check(m.screen.Bright(n))
}

// Inverse is INVERSE n.
func (m *Machine) Inverse(n int) {
	m.spend(statementTime)
	m.check(m.screen.Inverse(n))
}

// Over is OVER n.
func (m *Machine) Over(n int) {
	m.spend(statementTime)
	m.check(m.screen.Over(n))
}

// Print is PRINT item;item; with the final semicolon. See [screen.Screen.Print], and [Num].
func (m *Machine) Print(items ...screen.Item) {
	m.spend(printTime(items))
	m.check(m.screen.Print(items...))
}

// PrintLower is PRINT #1;item;item; to the lower screen.
func (m *Machine) PrintLower(items ...screen.Item) {
	m.spend(printTime(items))
	m.check(m.screen.PrintLower(items...))
}

// Plot is PLOT x,y.
func (m *Machine) Plot(x, y int, styles ...screen.Style) {
	m.spend(statementTime)
	m.check(m.screen.Plot(x, y, styles...))
}

// Draw is DRAW dx,dy.
func (m *Machine) Draw(dx, dy int, styles ...screen.Style) {
	m.spend(drawTime(dx, dy))
	m.check(m.screen.Draw(dx, dy, styles...))
}

// Arc is DRAW dx,dy,angle.
func (m *Machine) Arc(dx, dy int, angle float64, styles ...screen.Style) {
	m.spend(arcTime(dx, dy))
	m.check(m.screen.Arc(dx, dy, angle, styles...))
}

// Circle is CIRCLE x,y,radius.
func (m *Machine) Circle(x, y, radius int, styles ...screen.Style) {
	m.spend(circleTime(radius))
	m.check(m.screen.Circle(x, y, radius, styles...))
}

// SetUDG defines the user graphic 'a' to 'u', as eight POKEs from USR "a" do.
func (m *Machine) SetUDG(letter rune, g screen.Glyph) {
	m.spend(statementTime)
	m.check(m.screen.SetUDG(letter, g))
}

// SetFont replaces the font, as poking CHARS does.
func (m *Machine) SetFont(f screen.Font) {
	m.spend(statementTime)
	m.screen.SetFont(f)
}

// Font returns the font that PRINT and SCREEN$ use.
func (m *Machine) Font() screen.Font {
	m.spend(statementTime)
	return m.screen.Font()
}

// Load is LOAD SCREEN$, from a very fast tape.
func (m *Machine) Load(memory screen.Memory) {
	m.spend(clsTime)
	m.screen.Load(memory)
}

// Frame is SAVE SCREEN$: it returns a copy of the picture.
func (m *Machine) Frame() *screen.Frame {
	m.spend(statementTime)
	return m.screen.Frame()
}

// Point is POINT (x,y): whether that pixel is INK.
func (m *Machine) Point(x, y int) bool {
	m.spend(statementTime)
	ink, err := m.screen.Point(x, y)
	m.check(err)
	return ink
}

// Attr is ATTR (row,col).
func (m *Machine) Attr(row, col int) screen.Attr {
	m.spend(statementTime)
	attr, err := m.screen.Attr(row, col)
	m.check(err)
	return attr
}

// Char is SCREEN$ (row,col): the character of the font that the cell shows, or "".
func (m *Machine) Char(row, col int) string {
	m.spend(statementTime)
	char, err := m.screen.Char(row, col)
	m.check(err)
	return char
}
