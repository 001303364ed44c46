package screen

import "github.com/zxnim/zxnim/internal/spectrum/machine"

// Screen is a Spectrum's display, with the state that BASIC keeps for it: the
// permanent colours, the print and plot positions, the font and the user
// graphics. Make one with [New]. Copying a Screen copies all of that.
//
// A Screen is not safe for use by several goroutines at once.
type Screen machine.Machine

func (s *Screen) machine() *machine.Machine { return (*machine.Machine)(s) }

// New returns a screen as it is at power-on: black INK on white PAPER inside a
// white BORDER. The font is zxnim's own, and the user graphics are copies of
// its letters A to U.
func New() *Screen { return (*Screen)(machine.New(ownFont())) }

// Cls is CLS. It clears the upper screen to the permanent colours and the lower
// screen to the border's, and sends the print and plot positions to (0,0).
func (s *Screen) Cls() { s.machine().Cls() }

// Border is BORDER c. The lower screen takes the colour at the next CLS.
func (s *Screen) Border(c Color) error {
	if !isByte(int(c)) {
		return s.finish(machine.OutOfRange)
	}
	return s.finish(s.machine().SetBorder(byte(c)))
}

// Ink is the statement INK c.
func (s *Screen) Ink(c Color) error { return s.keep(Ink(c)) }

// Paper is the statement PAPER c.
func (s *Screen) Paper(c Color) error { return s.keep(Paper(c)) }

// Flash is the statement FLASH n, for n of 0, 1 or 8.
func (s *Screen) Flash(n int) error { return s.keep(Flash(n)) }

// Bright is the statement BRIGHT n, for n of 0, 1 or 8.
func (s *Screen) Bright(n int) error { return s.keep(Bright(n)) }

// Inverse is the statement INVERSE n, for n of 0 or 1.
func (s *Screen) Inverse(n int) error { return s.keep(Inverse(n)) }

// Over is the statement OVER n, for n of 0 or 1.
func (s *Screen) Over(n int) error { return s.keep(Over(n)) }

func (s *Screen) keep(style Style) error {
	m := s.machine()
	m.BeginColour()
	r := style.print(m)
	if r == machine.None {
		m.KeepColours()
	}
	return s.finish(r)
}

// Load is LOAD SCREEN$: it replaces the display memory, and nothing else.
func (s *Screen) Load(m Memory) { *s.machine().Display() = m }

// Frame returns a copy of the picture, in its border, with FLASH unswapped.
func (s *Screen) Frame() *Frame {
	return &Frame{Memory: *s.machine().Display(), Border: Color(s.machine().Border())}
}
