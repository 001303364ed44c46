// Package sheet reads pictures that are drawn as text.
package sheet

import (
	"fmt"
	"strings"
)

// Sprite is a one-colour picture, cut into cells.
type Sprite struct {
	Cols, Rows int       // the size, in cells
	Cells      [][8]byte // in reading order; a byte is a row, its high bit leftmost
}

// MustParse is Parse for an embedded sheet. A mistake in one is a broken build,
// which the tests catch.
func MustParse(text string) map[string]Sprite {
	sheet, err := Parse(text)
	if err != nil {
		panic("a sheet of pictures is wrong: " + err.Error())
	}
	return sheet
}

// Parse reads named pictures. "[name]" starts one, and each line after it
// is a row of pixels: # for INK and . for PAPER. Spaces, blank lines and lines
// that start with // are ignored.
func Parse(text string) (map[string]Sprite, error) {
	pixels := map[string][]string{}
	name := ""
	for i, line := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		line = strings.Join(strings.Fields(line), "")
		switch {
		case line == "" || strings.HasPrefix(line, "//"):
		case strings.HasPrefix(line, "["):
			name = strings.ToLower(strings.Trim(line, "[]"))
			if _, taken := pixels[name]; taken {
				return nil, fmt.Errorf("line %d: a second picture named %q", i+1, name)
			}
			pixels[name] = nil
		case name == "":
			return nil, fmt.Errorf("line %d: pixels before the first [name]", i+1)
		case strings.Trim(line, "#.") != "":
			return nil, fmt.Errorf("line %d: a pixel must be # or a dot", i+1)
		case len(pixels[name]) > 0 && len(line) != len(pixels[name][0]):
			return nil, fmt.Errorf("line %d: %d pixels, after rows of %d", i+1, len(line), len(pixels[name][0]))
		default:
			pixels[name] = append(pixels[name], line)
		}
	}

	sheet := make(map[string]Sprite, len(pixels))
	for name, rows := range pixels {
		if len(rows) == 0 || len(rows)%8 != 0 || len(rows[0])%8 != 0 {
			return nil, fmt.Errorf("picture %q is not a whole number of 8×8 cells", name)
		}
		sheet[name] = cutIntoCells(rows)
	}
	return sheet, nil
}

func cutIntoCells(rows []string) Sprite {
	s := Sprite{Cols: len(rows[0]) / 8, Rows: len(rows) / 8}
	s.Cells = make([][8]byte, s.Cols*s.Rows)
	for y, row := range rows {
		for x, pixel := range row {
			if pixel == '#' {
				s.Cells[y/8*s.Cols+x/8][y%8] |= 0x80 >> (x % 8)
			}
		}
	}
	return s
}
