// Package picture encodes frames as PNG stills and GIF films.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/zxnim/zxnim/screen"
)

// PNG encodes a frame in its border, with each pixel as a square of side scale.
func PNG(f *screen.Frame, scale int) []byte { return Encode(scaled(f, f.Bounds(), scale)) }

// Encode returns an image that is not empty as a PNG.
func Encode(img image.Image) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed} // compressing is most of the time that a conversion takes
	_ = encoder.Encode(&file, img)                          // only an empty image or a failing writer gives an error
	return file.Bytes()
}

// scaled returns part of a frame in its border, with each pixel as a square of
// side scale. The part must be whole cells.
func scaled(f *screen.Frame, part image.Rectangle, scale int) *image.Paletted {
	// Colour indices are scaled as if they were greys, which spares a search
	// of the palette for every pixel.
	indices := image.NewGray(part)
	fillIndices(indices, f)
	if scale > 1 {
		larger := image.NewGray(image.Rectangle{part.Min.Mul(scale), part.Max.Mul(scale)})
		draw.NearestNeighbor.Scale(larger, larger.Rect, indices, part, draw.Src, nil)
		indices = larger
	}
	return &image.Paletted{Pix: indices.Pix, Stride: indices.Stride, Rect: indices.Rect, Palette: f.ColorModel().(color.Palette)}
}

// fillIndices sets each pixel to f.ColorIndexAt, in a fraction of the time.
func fillIndices(dst *image.Gray, f *screen.Frame) {
	copy(dst.Pix, bytes.Repeat([]byte{uint8(f.Border)}, len(dst.Pix)))
	for cell := range screen.Rows * screen.Cols {
		row, col := cell/screen.Cols, cell%screen.Cols
		at := Cell(row, col).Min
		if !at.In(dst.Rect) {
			continue
		}
		glyph, attr := f.Memory.Cell(row, col)
		index := [2]uint8{uint8(attr.Paper()), uint8(attr.Ink())}
		if attr.Bright() {
			index[0], index[1] = index[0]+8, index[1]+8
		}
		if attr.Flash() && f.Swapped {
			index[0], index[1] = index[1], index[0]
		}
		for line, bits := range glyph {
			pixels := (*[8]uint8)(dst.Pix[dst.PixOffset(at.X, at.Y+line):])
			for x := range pixels {
				pixels[x] = index[bits>>(7-x)&1]
			}
		}
	}
}

// Corner returns a square of cells from the top left of the screen, scaled, with
// its origin at (0,0).
func Corner(f *screen.Frame, cells, scale int) *image.Paletted {
	img := scaled(f, Cell(0, 0).Union(Cell(cells-1, cells-1)), scale)
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return img
}
