package screen

// lowerRows is the height of the lower screen until printing makes it grow.
const lowerRows = 2

// Screen is a Spectrum's display, with the state that BASIC keeps for it: the
// permanent colours, the print and plot positions, the font and the user
// graphics. Make one with [New]. Copying a Screen copies all of that.
//
// A Screen is not safe for use by several goroutines at once.
type Screen struct {
	memory Memory
	border Color
	pen    pen

	upper, lower cursor // lower counts from the top of the lower screen
	lowerGrowth  int    // rows that the lower screen has taken from the upper
	x, y         int    // the last point plotted

	font     Font
	udgs     [udgCount]Glyph
	firstErr error
}

// New returns a screen as it is at power-on: black INK on white PAPER inside a
// white BORDER. The font is zxnim's own, and the user graphics are copies of
// its letters A to U.
func New() *Screen {
	s := &Screen{border: White, pen: pen{attr: Attr(0).withPaper(White)}, font: ownFont()}
	copy(s.udgs[:], s.font['A'-firstChar:])
	s.Cls()
	return s
}

// Cls is CLS. It clears the upper screen to the permanent colours and the lower
// screen to the border's, and sends the print and plot positions to (0,0).
func (s *Screen) Cls() {
	s.upper, s.lower, s.lowerGrowth = cursor{}, cursor{row: lowerRows - 1}, 0
	s.x, s.y = 0, 0
	clear(s.memory[:bitmapSize])
	for row := range Rows {
		a := s.pen.attr
		if row >= s.lowerTop() {
			a = s.lowerAttr()
		}
		s.memory.paintRow(row, a)
	}
}

// Border is BORDER c. The lower screen takes the colour at the next CLS.
func (s *Screen) Border(c Color) error {
	switch {
	case c < 0 || c > 255:
		return s.finish(ErrOutOfRange)
	case c > White:
		return s.finish(ErrInvalidColor)
	}
	s.border = c
	return nil
}

// Ink is the statement INK c.
func (s *Screen) Ink(c Color) error { return s.finish(s.pen.set(Ink(c))) }

// Paper is the statement PAPER c.
func (s *Screen) Paper(c Color) error { return s.finish(s.pen.set(Paper(c))) }

// Flash is the statement FLASH n, for n of 0, 1 or 8.
func (s *Screen) Flash(n int) error { return s.finish(s.pen.set(Flash(n))) }

// Bright is the statement BRIGHT n, for n of 0, 1 or 8.
func (s *Screen) Bright(n int) error { return s.finish(s.pen.set(Bright(n))) }

// Inverse is the statement INVERSE n, for n of 0 or 1.
func (s *Screen) Inverse(n int) error { return s.finish(s.pen.set(Inverse(n))) }

// Over is the statement OVER n, for n of 0 or 1.
func (s *Screen) Over(n int) error { return s.finish(s.pen.set(Over(n))) }

// Load is LOAD SCREEN$: it replaces the display memory, and nothing else.
func (s *Screen) Load(m Memory) { s.memory = m }

// Frame returns a copy of the picture, in its border, with FLASH unswapped.
func (s *Screen) Frame() *Frame { return &Frame{Memory: s.memory, Border: s.border} }

func (s *Screen) lowerTop() int { return Rows - lowerRows - s.lowerGrowth }

func (s *Screen) lowerAttr() Attr {
	return Attr(0).withPaper(s.border).withInk(s.border.contrasting())
}
