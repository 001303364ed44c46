package screen

import (
	"image"
	"image/color"
	"image/draw"
	"sync"
)

// quad is four RGBA pixels: the most that Go moves with one instruction on
// every 64-bit processor.
type quad [16]byte

// quadTable holds the pixels for every attribute, less its FLASH bit, and
// every half byte of the bitmap. At 32 kB it stays in the processor's cache.
type quadTable [128][16]quad

var quads = sync.OnceValue(func() *quadTable {
	var table quadTable
	for a := range table {
		for nibble := range table[a] {
			for i := range 4 {
				c := palette[Attr(a).colorIndex(nibble&(8>>i) != 0)].(color.RGBA)
				copy(table[a][nibble][4*i:], []byte{c.R, c.G, c.B, c.A})
			}
		}
	}
	return &table
})

// Render draws the frame at the top left of dst, clipped to it. Into an image
// that is large enough it is far quicker than [draw.Draw], and allocates nothing.
func (f *Frame) Render(dst *image.RGBA) {
	if dst == nil {
		return
	}
	size := f.Bounds().Size()
	if dst.Rect.Dx() < size.X || dst.Rect.Dy() < size.Y {
		clipped := *f // only this copy escapes to the heap
		draw.Draw(dst, dst.Rect, &clipped, image.Point{}, draw.Src)
		return
	}
	table, origin := quads(), f.origin()
	if !f.Borderless {
		renderBorder(dst, &table[f.borderIndex()][0xF])
	}
	for y := range Height {
		f.renderLine((*[4 * Width]byte)(dst.Pix[(origin.Y+y)*dst.Stride+4*origin.X:]), y, table)
	}
}

func renderBorder(dst *image.RGBA, pixels *quad) {
	top := dst.Pix[:4*FrameWidth]
	for i := 0; i < len(top); i += len(pixels) {
		*(*quad)(top[i:]) = *pixels
	}
	for y := 1; y < FrameHeight; y++ {
		line := dst.Pix[y*dst.Stride:][:4*FrameWidth]
		if y < BorderTop || y >= BorderTop+Height {
			copy(line, top)
			continue
		}
		copy(line[:4*BorderLeft], top)
		copy(line[4*(BorderLeft+Width):], top)
	}
}

// renderLine works on arrays, so that its loop has no bounds checks. Drawing two
// lines at a time is slower: the stores must run in order.
func (f *Frame) renderLine(dst *[4 * Width]byte, y int, table *quadTable) {
	bitmap := (*[Cols]byte)(f.Memory[lineOffset(y):])
	attrs := (*[Cols]byte)(f.Memory[attrOffset(y/8, 0):])
	if f.Swapped {
		swapped := *bitmap
		for col, a := range attrs {
			swapped[col] ^= byte(int8(a) >> 7) // the FLASH bit, spread without a branch
		}
		bitmap = &swapped
	}
	for col := range Cols {
		bits, colors := uint(bitmap[col]), &table[attrs[col]&0x7F]
		cell := (*[32]byte)(dst[32*col:])
		*(*quad)(cell[:16]) = colors[bits>>4]
		*(*quad)(cell[16:]) = colors[bits&0xF]
	}
}
