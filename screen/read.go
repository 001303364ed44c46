package screen

import (
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Point is POINT (x,y): whether that pixel is INK.
func (s *Screen) Point(x, y int) (ink bool, err error) {
	across, up, r := machine.ToPair(calc.FromInt(x), calc.FromInt(y))
	if r == machine.None {
		ink, r = s.machine().Point(across, up)
	}
	return ink, s.finish(r)
}

// Attr is ATTR (row,col). A cell off the screen is an error, where the ROM
// would read other memory.
func (s *Screen) Attr(row, col int) (Attr, error) {
	down, across, err := s.cell(row, col)
	if err != nil {
		return 0, err
	}
	return Attr(s.machine().Attr(down, across)), nil
}

// Char is SCREEN$ (row,col): the character of the font that the cell shows,
// plain or inverse, or "" if it shows none. Like the ROM, it does not know the
// quarter blocks or the user graphics. A cell off the screen is an error.
func (s *Screen) Char(row, col int) (string, error) {
	down, across, err := s.cell(row, col)
	code, known := s.machine().Recognise(s.machine().Shape(down, across))
	if err != nil || !known {
		return "", err
	}
	return string(token.RuneOf(code)), nil
}

// Text returns the screen as 24 lines without trailing spaces, each ending in
// "\n". Cells read as in [Screen.Char], but the standard font is recognised
// whatever CHARS holds, and so are quarter blocks. Any other shape is '·'.
func (s *Screen) Text() string {
	var text strings.Builder
	for row := range byte(Rows) {
		var line [Cols]rune
		for col := range line {
			line[col] = s.describe(s.machine().Shape(row, byte(col)))
		}
		text.WriteString(strings.TrimRight(string(line[:]), " "))
		text.WriteByte('\n')
	}
	return text.String()
}

func (s *Screen) cell(row, col int) (down, across byte, err error) {
	down, across, r := machine.ToPair(calc.FromInt(row), calc.FromInt(col))
	if down >= Rows || across >= Cols {
		r = machine.OutOfRange
	}
	return down, across, s.finish(r)
}

func (s *Screen) describe(shape Glyph) rune {
	// The standard font comes first, since machine code may leave anything in CHARS.
	for _, chars := range []uint16{machine.StandardChars, s.machine().Word(machine.Chars)} {
		if code, known := s.machine().RecogniseIn(chars, shape); known {
			return token.RuneOf(code)
		}
	}
	for code := token.FirstBlock; code < token.FirstUDG; code++ {
		if shape == machine.Block(code) {
			return token.RuneOf(code)
		}
	}
	return '·'
}
