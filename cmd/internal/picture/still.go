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

// PNG encodes a frame, with each pixel as a square of side scale.
func PNG(f *screen.Frame, scale int) []byte { return Encode(Scaled(f, f.Bounds(), scale)) }

// Encode returns an image that is not empty as a PNG.
func Encode(img image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, img) // only an empty image or a failing writer gives an error
	return file.Bytes()
}

// Scaled returns part of a frame, with each pixel as a square of side scale.
func Scaled(f *screen.Frame, part image.Rectangle, scale int) *image.Paletted {
	// Colour indices are scaled as if they were greys, which spares a search
	// of the palette for every pixel.
	indices := image.NewGray(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		line := indices.Pix[indices.PixOffset(part.Min.X, y):][:part.Dx()]
		for x := range line {
			line[x] = f.ColorIndexAt(part.Min.X+x, y)
		}
	}
	if scale > 1 {
		scaled := image.NewGray(image.Rectangle{part.Min.Mul(scale), part.Max.Mul(scale)})
		draw.NearestNeighbor.Scale(scaled, scaled.Rect, indices, part, draw.Src, nil)
		indices = scaled
	}
	return &image.Paletted{Pix: indices.Pix, Stride: indices.Stride, Rect: indices.Rect, Palette: f.ColorModel().(color.Palette)}
}

// Corner returns a square of cells from the top left of the screen, scaled, with
// its origin at (0,0).
func Corner(f *screen.Frame, cells, scale int) *image.Paletted {
	img := Scaled(f, Cell(0, 0).Union(Cell(cells-1, cells-1)), scale)
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return img
}
