package screen

import (
	"image"
	"image/color"
	"sync"
)

// quad is four RGBA pixels: the most that Go moves with one instruction on
// every 64-bit processor.
type quad [16]byte

// quadTable holds the pixels for every attribute without its FLASH bit, and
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
// that is large enough it is far quicker than [image/draw.Draw], and allocates nothing.
func (f *Frame) Render(dst *image.RGBA) {
	if dst == nil || dst.Rect.Empty() {
		return
	}
	size := f.Bounds().Size()
	if dst.Rect.Dx() < size.X || dst.Rect.Dy() < size.Y {
		whole := image.NewRGBA(f.Bounds())
		f.Render(whole)
		for y := range min(size.Y, dst.Rect.Dy()) {
			copy(dst.Pix[y*dst.Stride:][:4*dst.Rect.Dx()], whole.Pix[y*whole.Stride:][:whole.Stride])
		}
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
	side := [4 * BorderLeft]byte(top) // an array is copied without a call
	for y := 1; y < FrameHeight; y++ {
		line := dst.Pix[y*dst.Stride:][:4*FrameWidth]
		if y < BorderTop || y >= BorderTop+Height {
			copy(line, top)
			continue
		}
		*(*[4 * BorderLeft]byte)(line) = side
		*(*[4 * BorderLeft]byte)(line[4*(BorderLeft+Width):]) = side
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
	for col := 0; col <= Cols-4; col += 4 { // unrolled, for constant offsets
		pixels, bits, a := (*[128]byte)(dst[32*col:]), (*[4]byte)(bitmap[col:]), (*[4]byte)(attrs[col:])
		table.expand((*[32]byte)(pixels[0:]), bits[0], a[0])
		table.expand((*[32]byte)(pixels[32:]), bits[1], a[1])
		table.expand((*[32]byte)(pixels[64:]), bits[2], a[2])
		table.expand((*[32]byte)(pixels[96:]), bits[3], a[3])
	}
}

// expand draws one byte of the bitmap.
func (t *quadTable) expand(dst *[32]byte, bits, attr byte) {
	colors := &t[attr&0x7F]
	*(*quad)(dst[:16]) = colors[uint(bits)>>4]
	*(*quad)(dst[16:]) = colors[bits&0xF]
}
