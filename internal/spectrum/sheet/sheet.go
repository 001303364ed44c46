// Package sheet reads pictures that are drawn as text.
package sheet

import (
	"errors"
	"fmt"
	"strings"
)

// Sprite is a picture, cut into cells.
type Sprite struct {
	Cols, Rows int       // the size, in cells
	Cells      [][8]byte // in reading order; a byte is a row, its high bit leftmost
	Attrs      []byte    // the attribute byte of each cell, or nil for a picture without colours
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
// is a row of pixels: # for INK and . for PAPER. Spaces, blank lines, letter
// case and lines that start with // are ignored.
//
// A picture may also have a line of colours for each row of cells. It starts
// with =, and has three characters for each cell: the INK and the PAPER, each
// one of kbrmgcyw from black to white, and then + for BRIGHT or a dot.
// A cell that is no part of the picture is ---, which gives the attribute 0.
func Parse(text string) (map[string]Sprite, error) {
	drafts := map[string]*draft{}
	var current *draft
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	for i, line := range strings.Split(strings.TrimPrefix(text, "\uFEFF"), "\n") {
		var err error
		if !isPixels(line) { // most lines are, and the web game waits while they are read
			line = strings.ToLower(strings.Join(strings.Fields(line), ""))
		}
		switch {
		case line == "" || strings.HasPrefix(line, "//"):
		case strings.HasPrefix(line, "["):
			name := strings.Trim(line, "[]")
			if drafts[name] != nil {
				err = fmt.Errorf("a second picture named %q", name)
			}
			current = &draft{}
			drafts[name] = current
		case current == nil:
			err = errors.New("pixels before the first [name]")
		case strings.HasPrefix(line, "="):
			err = current.addColors(line[1:])
		default:
			err = current.addPixels(line)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}

	sheet := make(map[string]Sprite, len(drafts))
	for name, d := range drafts {
		sprite, err := d.cutIntoCells()
		if err != nil {
			return nil, fmt.Errorf("picture %q %w", name, err)
		}
		sheet[name] = sprite
	}
	return sheet, nil
}

func isPixels(line string) bool {
	for i := range len(line) {
		if line[i] != '#' && line[i] != '.' {
			return false
		}
	}
	return true
}

// draft is a picture that is being read.
type draft struct {
	rows  []string
	attrs []byte
}

func (d *draft) addPixels(line string) error {
	switch {
	case !isPixels(line):
		return errors.New("a pixel must be # or a dot")
	case len(d.rows) > 0 && len(line) != len(d.rows[0]):
		return fmt.Errorf("%d pixels, after rows of %d", len(line), len(d.rows[0]))
	}
	d.rows = append(d.rows, line)
	return nil
}

func (d *draft) addColors(line string) error {
	const colors = "kbrmgcyw"
	if len(d.rows) == 0 || len(line) != len(d.rows[0])/8*3 {
		return errors.New("colours must follow pixels, with three characters for each cell")
	}
	for ; line != ""; line = line[3:] {
		ink, paper, bright := strings.IndexByte(colors, line[0]), strings.IndexByte(colors, line[1]), strings.IndexByte(".+", line[2])
		switch {
		case line[:3] == "---":
			d.attrs = append(d.attrs, 0)
		case min(ink, paper, bright) < 0:
			return fmt.Errorf("%q is not a colour such as wb. or yk+", line[:3])
		default:
			d.attrs = append(d.attrs, byte(bright<<6|paper<<3|ink))
		}
	}
	return nil
}

func (d *draft) cutIntoCells() (Sprite, error) {
	if len(d.rows) == 0 || len(d.rows)%8 != 0 || len(d.rows[0])%8 != 0 {
		return Sprite{}, errors.New("is not a whole number of 8×8 cells")
	}
	s := Sprite{Cols: len(d.rows[0]) / 8, Rows: len(d.rows) / 8, Attrs: d.attrs}
	s.Cells = make([][8]byte, s.Cols*s.Rows)
	if s.Attrs != nil && len(s.Attrs) != len(s.Cells) {
		return Sprite{}, fmt.Errorf("has %d cells, but colours for %d", len(s.Cells), len(s.Attrs))
	}
	for y, row := range d.rows {
		for x, pixel := range row {
			if pixel == '#' {
				s.Cells[y/8*s.Cols+x/8][y%8] |= 0x80 >> (x % 8)
			}
		}
	}
	return s, nil
}
