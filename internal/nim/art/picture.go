package art

import (
	"image"
	"sync"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// sprite is a picture's pixels, and its colours if it has any of its own.
type sprite struct {
	assets.Sprite
	attrs []screen.Attr
}

// picture returns a sprite, which it looks up at first use.
type picture func() *sprite

func named(name string) picture {
	return sync.OnceValue(func() *sprite {
		pixels, ok := assets.Picture(name)
		if !ok {
			panic("art: assets has no picture named " + name)
		}
		return &sprite{pixels, assets.Attrs(name)}
	})
}

var font = sync.OnceValue(assets.Font)

// cell draws one cell of a picture that has its own colours.
func (s *sprite) cell(c *ui.Canvas, row, col, i int, dim bool) {
	if a := s.attrs[i]; a != 0 {
		c.Shape(row, col, ui.Colors{Ink: a.Ink(), Paper: a.Paper(), Dim: dim || !a.Bright()}, s.Cells[i])
	}
}

// paint draws a picture in its own colours.
func (s *sprite) paint(c *ui.Canvas, row, col int) {
	s.extend(c, ui.Cells(row, col, s.Cols, s.Rows))
}

// extend paints as much of a picture as fits an area, and fills the rest with
// its last row and column.
func (s *sprite) extend(c *ui.Canvas, area image.Rectangle) {
	for y := range area.Dy() {
		for x := range area.Dx() {
			s.cell(c, area.Min.Y+y, area.Min.X+x, min(y, s.Rows-1)*s.Cols+min(x, s.Cols-1), false)
		}
	}
}

// stretch draws a picture over a whole area, by repeating its second row and column. Put is
// a canvas's Shape, or its Over for cells that are shared with a neighbour.
func (s *sprite) stretch(put func(row, col int, k ui.Colors, g screen.Glyph), area image.Rectangle, k ui.Colors) {
	source := func(i, length, original int) int {
		if i == length-1 {
			return original - 1
		}
		return min(i, 1)
	}
	for y := range area.Dy() {
		for x := range area.Dx() {
			put(area.Min.Y+y, area.Min.X+x, k, s.Cells[source(y, area.Dy(), s.Rows)*s.Cols+source(x, area.Dx(), s.Cols)])
		}
	}
}

// stamp draws a picture with OVER 1, with its top left corner at any pixel.
func (s *sprite) stamp(c *ui.Canvas, at image.Point, k ui.Colors) {
	for i, cell := range s.Cells {
		stampGlyph(c, at.Add(image.Pt(i%s.Cols, i/s.Cols).Mul(8)), k, cell)
	}
}

// stampIn stamps a picture in the middle of some cells.
func (s *sprite) stampIn(c *ui.Canvas, area image.Rectangle, k ui.Colors) {
	s.stamp(c, middle(area).Sub(image.Pt(s.Cols, s.Rows).Mul(4)), k)
}

func stampGlyph(c *ui.Canvas, at image.Point, k ui.Colors, g screen.Glyph) {
	var parts [2][2]screen.Glyph
	for line, bits := range g {
		y, wide := at.Y%8+line, uint16(bits)<<8>>(at.X%8)
		parts[y/8][0][y%8], parts[y/8][1][y%8] = byte(wide>>8), byte(wide)
	}
	for i := range 4 {
		c.Over(at.Y/8+i/2, at.X/8+i%2, k, parts[i/2][i%2])
	}
}

// stampText centres ASCII text on a pixel, where the grid of cells would leave it off centre.
func stampText(c *ui.Canvas, middle image.Point, k ui.Colors, text string) {
	glyphs := font()
	for i := range len(text) {
		stampGlyph(c, middle.Add(image.Pt(8*i-4*len(text), -4)), k, glyphs[text[i]-' '])
	}
}

// middle returns the pixel in the middle of some cells.
func middle(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Mul(4) }

func dim(ink screen.Color) ui.Colors { return ui.Colors{Ink: ink, Dim: true} }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
