package picture

import (
	"bytes"
	"errors"
	"image"
	"image/gif"

	"github.com/zxnim/zxnim/screen"
)

const (
	tickDelay = 2 // hundredths of a second
	maxPixels = 1 << 30
)

// Film collects a frame for each tick, as an animated GIF. It keeps only the
// part of each frame that changed.
type Film struct {
	Scale int

	gif    gif.GIF
	last   screen.Frame
	pixels int
}

// Add shows a frame for some ticks.
func (m *Film) Add(f *screen.Frame, ticks int) {
	part := f.Bounds()
	if len(m.gif.Image) > 0 {
		part = changed(&m.last, f)
	}
	m.last = *f
	if m.pixels += part.Dx() * part.Dy() * m.Scale * m.Scale; !part.Empty() && m.pixels <= maxPixels {
		m.gif.Image = append(m.gif.Image, scaled(f, part, m.Scale))
		m.gif.Delay = append(m.gif.Delay, 0)
	}
	m.gif.Delay[len(m.gif.Delay)-1] += ticks * tickDelay
}

// GIF encodes the film, which loops for ever.
func (m *Film) GIF() ([]byte, error) {
	if m.pixels > maxPixels {
		return nil, errors.New("the GIF is over the limit of a billion pixels: use a smaller scale or a shorter script")
	}
	if len(m.gif.Image) > 0 { // one palette for all the frames
		first := m.gif.Image[0]
		m.gif.Config = image.Config{ColorModel: first.Palette, Width: first.Rect.Dx(), Height: first.Rect.Dy()}
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &m.gif)
	return file.Bytes(), err
}

// changed returns a rectangle that holds every pixel that differs.
func changed(a, b *screen.Frame) (part image.Rectangle) {
	if a.Border != b.Border {
		return b.Bounds()
	}
	if *a == *b {
		return part
	}
	for row := range screen.Rows {
		for col := range screen.Cols {
			aGlyph, aAttr := a.Memory.Cell(row, col)
			bGlyph, bAttr := b.Memory.Cell(row, col)
			if aGlyph != bGlyph || aAttr != bAttr || bAttr.Flash() && a.Swapped != b.Swapped {
				part = part.Union(Cell(row, col))
			}
		}
	}
	return part
}

// Cell returns the pixels of a character cell within a frame.
func Cell(row, col int) image.Rectangle {
	return image.Rect(0, 0, 8, 8).Add(image.Pt(screen.BorderLeft+8*col, screen.BorderTop+8*row))
}
