package screen

import "strings"

// Point is POINT (x,y): whether that pixel is INK.
func (s *Screen) Point(x, y int) (bool, error) {
	x, y, err := within(x, y, Width, plotHeight)
	if err != nil {
		return false, s.finish(err)
	}
	offset, bit := pixel(x, y)
	return s.memory[offset]&bit != 0, nil
}

// Attr is ATTR (row,col). A cell off the screen is an error, where the ROM
// would read other memory.
func (s *Screen) Attr(row, col int) (Attr, error) {
	_, a, err := s.cell(row, col)
	return a, err
}

// Char is SCREEN$ (row,col): the character of the font that the cell shows,
// plain or inverse, or "" if it shows none. Like the ROM, it does not know the
// quarter blocks or the user graphics. A cell off the screen is an error.
func (s *Screen) Char(row, col int) (string, error) {
	g, _, err := s.cell(row, col)
	if r, known := s.font.recognise(g); known && err == nil {
		return string(r), nil
	}
	return "", err
}

// Text returns the screen as 24 lines without trailing spaces, each ending in
// "\n". Cells read as in [Screen.Char], but quarter blocks are recognised too,
// and any other shape is '·'.
func (s *Screen) Text() string {
	var text strings.Builder
	for row := range Rows {
		var line [Cols]rune
		for col := range line {
			g, _ := s.memory.Cell(row, col)
			line[col] = s.describe(g)
		}
		text.WriteString(strings.TrimRight(string(line[:]), " "))
		text.WriteByte('\n')
	}
	return text.String()
}

func (s *Screen) cell(row, col int) (Glyph, Attr, error) {
	row, col, err := within(row, col, Rows, Cols)
	if err != nil {
		return Glyph{}, 0, s.finish(err)
	}
	g, a := s.memory.Cell(row, col)
	return g, a, nil
}

func (s *Screen) describe(g Glyph) rune {
	if r, known := s.font.recognise(g); known {
		return r
	}
	for quarters, r := range blockRunes {
		if g == blockGlyph(quarters) {
			return r
		}
	}
	return '·'
}

func (f *Font) recognise(g Glyph) (rune, bool) {
	inverse := g
	for line := range inverse {
		inverse[line] ^= 0xFF
	}
	for i := range f {
		if f[i] == g || f[i] == inverse {
			return runeOf(firstChar + i), true
		}
	}
	return 0, false
}
