package screen

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Style is a temporary colour: it holds until the end of the statement that
// names it. It is also an [Item].
type Style struct {
	control byte
	value   int
}

// Ink is the item INK c.
func Ink(c Color) Style { return Style{token.InkControl, int(c)} }

// Paper is the item PAPER c.
func Paper(c Color) Style { return Style{token.PaperControl, int(c)} }

// Flash is the item FLASH n: 0 for off, 1 for on, or 8 to leave cells as they are.
func Flash(n int) Style { return Style{token.FlashControl, n} }

// Bright is the item BRIGHT n: 0 for off, 1 for on, or 8 to leave cells as they are.
func Bright(n int) Style { return Style{token.BrightControl, n} }

// Inverse is the item INVERSE n: 1 draws in PAPER instead of INK.
func Inverse(n int) Style { return Style{token.InverseControl, n} }

// Over is the item OVER n: 1 combines new pixels with old by exclusive or.
func Over(n int) Style { return Style{token.OverControl, n} }

// print sends the style's two bytes. The zero Style changes nothing.
func (s Style) print(m *machine.Machine) machine.Report {
	switch {
	case s.control == 0:
		return machine.None
	case !isByte(s.value):
		return machine.OutOfRange
	}
	return m.PrintAll(s.control, byte(s.value))
}

func isByte(n int) bool { return n == int(byte(n)) }
