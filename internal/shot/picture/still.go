// Package picture encodes frames as PNG stills and GIF films.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"iter"
	"slices"

	"github.com/zxnim/zxnim/screen"
)

// MaxScale is the largest size of a pixel.
const MaxScale = 16

// PNG encodes a frame in its border, with each pixel as a square of side scale.
func PNG(f *screen.Frame, scale int) []byte { return Encode(scaled(Paletted(f), scale)) }

// Encode returns an image that is not empty as a PNG.
func Encode(img image.Image) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // compressing is most of the time that a conversion takes
	_ = encoder.Encode(&file, img)                          // only an empty image or a failing writer gives an error
	return file.Bytes()
}

// Corner returns a square of cells from the top left of the screen, scaled, with
// its origin at (0,0).
func Corner(f *screen.Frame, cells, scale int) *image.Paletted {
	img := paint(f, f.CellBounds(0, 0).Union(f.CellBounds(cells-1, cells-1)))
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return scaled(img, scale)
}

// Paletted returns the pixels of a frame.
func Paletted(f *screen.Frame) *image.Paletted { return paint(f, f.Bounds()) }

// paint returns a part of a frame that cuts no cell. A cell has two colours, so
// it asks the frame only for the first pixel of each.
func paint(f *screen.Frame, part image.Rectangle) *image.Paletted {
	img := &image.Paletted{Stride: part.Dx(), Rect: part, Palette: f.ColorModel().(color.Palette)}
	img.Pix = slices.Repeat([]byte{f.ColorIndexAt(-1, -1)}, part.Dx()*part.Dy())
	for cell := range screen.Rows * screen.Cols {
		row, col := cell/screen.Cols, cell%screen.Cols
		at := f.CellBounds(row, col).Min
		if !at.In(part) {
			continue
		}
		const unknown = 0xFF
		index := [2]uint8{unknown, unknown}
		glyph, _ := f.Memory.Cell(row, col)
		for line, bits := range glyph {
			pixels := (*[8]uint8)(img.Pix[img.PixOffset(at.X, at.Y+line):])
			for x := range pixels {
				bit := bits >> (7 - x) & 1
				if index[bit] == unknown {
					index[bit] = f.ColorIndexAt(at.X+x, at.Y+line)
				}
				pixels[x] = index[bit]
			}
		}
	}
	return img
}

func scaled(img *image.Paletted, scale int) *image.Paletted {
	if scale == 1 {
		return img
	}
	larger := image.NewPaletted(image.Rectangle{img.Rect.Min.Mul(scale), img.Rect.Max.Mul(scale)}, img.Palette)
	larger.Pix = larger.Pix[:0]
	for line := range scaledLines(img, scale) {
		larger.Pix = append(larger.Pix, line...)
	}
	return larger
}

// scaledLines yields each line of the scaled image in turn, in one buffer.
func scaledLines(img *image.Paletted, scale int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		wide := make([]byte, 0, img.Stride*scale)
		for line := range slices.Chunk(img.Pix, img.Stride) {
			wide = wide[:0]
			for _, pixel := range line {
				for range scale {
					wide = append(wide, pixel)
				}
			}
			for range scale {
				if !yield(wide) {
					return
				}
			}
		}
	}
}
