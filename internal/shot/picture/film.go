package picture

import (
	"bytes"
	"compress/flate"
	"errors"
	"image"
	"io"

	"github.com/zxnim/zxnim/screen"
)

// maxPixels limits the work of encoding a GIF, and with it the size of the file.
const maxPixels = 1 << 30

// Film collects frames for an animated GIF. It keeps only the display memory of
// those that differ, compressed, and draws no pixel until the GIF is written.
// The zero Film is empty and ready to use.
type Film struct {
	shots    []shot
	memories bytes.Buffer  // of the shots, one after another
	packer   *flate.Writer // into memories
	last     screen.Frame
	pixels   int64 // that have changed, before scaling
}

// shot is all of a frame but its memory, and how it is shown.
type shot struct {
	border  screen.Color
	swapped bool
	part    image.Rectangle // that differs from the shot before
	ticks   int
}

// Add shows a frame for some ticks. One picture may last up to ten minutes and a half.
func (m *Film) Add(f *screen.Frame, ticks int) {
	if m.pixels > maxPixels {
		return
	}
	part := f.Bounds()
	if m.packer == nil {
		m.packer, _ = flate.NewWriter(&m.memories, flate.BestSpeed) // the level is a valid one
	} else {
		part = changed(&m.last, f)
	}
	if !part.Empty() {
		m.last = *f
		m.pixels += int64(part.Dx() * part.Dy())
		m.shots = append(m.shots, shot{border: f.Border, swapped: f.Swapped, part: part})
		_, _ = m.packer.Write(f.Memory[:]) // a bytes.Buffer takes anything
	}
	m.shots[len(m.shots)-1].ticks += ticks
}

// Fits says why the film cannot be written at a scale.
func (m *Film) Fits(scale int) error {
	switch {
	case len(m.shots) == 0:
		return errors.New("the GIF would be empty, since no tick has passed")
	case m.pixels*int64(scale*scale) > maxPixels:
		return errors.New("the GIF is over the limit of a billion pixels: use a smaller scale or a shorter script")
	}
	return nil
}

// WriteGIF writes the film so far, which loops for ever.
func (m *Film) WriteGIF(w io.Writer, scale int) error {
	if err := m.Fits(scale); err != nil {
		return err
	}
	if err := m.packer.Flush(); err != nil {
		return err
	}
	memories := flate.NewReader(bytes.NewReader(m.memories.Bytes()))
	gif := newGIFWriter(w, Paletted(&m.last), scale)
	var frame screen.Frame
	for _, s := range m.shots {
		if _, err := io.ReadFull(memories, frame.Memory[:]); err != nil {
			return err
		}
		frame.Border, frame.Swapped = s.border, s.swapped
		if err := gif.add(paint(&frame, s.part), s.ticks); err != nil {
			return err
		}
	}
	return gif.close()
}

// changed returns a rectangle that holds every pixel that differs.
func changed(a, b *screen.Frame) (part image.Rectangle) {
	if a.Border != b.Border {
		return b.Bounds()
	}
	if a.Equal(b) {
		return part
	}
	for row := range screen.Rows {
		for col := range screen.Cols {
			cell := b.CellBounds(row, col)
			if cell.In(part) {
				continue
			}
			aGlyph, aAttr := a.Memory.Cell(row, col)
			bGlyph, bAttr := b.Memory.Cell(row, col)
			x, y := cell.Min.X, cell.Min.Y // any one pixel shows whether FLASH has changed the cell
			if aGlyph != bGlyph || aAttr != bAttr || a.Swapped != b.Swapped && a.ColorIndexAt(x, y) != b.ColorIndexAt(x, y) {
				part = part.Union(cell)
			}
		}
	}
	return part
}
