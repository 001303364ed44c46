package screen

import (
	"image"
	"image/color"
	"slices"
)

// The frame is the screen inside its border, as emulators show it.
const (
	FrameWidth  = 320
	FrameHeight = 240
	BorderLeft  = (FrameWidth - Width) / 2
	BorderTop   = (FrameHeight - Height) / 2
)

// The display is timed in ticks, one for each frame of the television.
const (
	TicksPerSecond = 50
	FlashTicks     = 16 // how long each phase of FLASH lasts
)

// Frame is a still picture of a screen. A *Frame is an [image.PalettedImage]
// with its origin at (0,0). Its colour indices are the [Color] numbers, plus 8
// with BRIGHT. A channel is 0, 192, or 255 with BRIGHT.
//
// Frame values can be compared with ==, and pointers to them with [Frame.Equal].
type Frame struct {
	Memory     Memory
	Border     Color // only the low three bits count, as in the hardware
	Swapped    bool  // the second phase of FLASH, with INK and PAPER exchanged
	Borderless bool  // 256×192 pixels rather than 320×240
}

var palette = func() (p color.Palette) {
	for i := range 16 {
		level := uint8(192)
		if i >= 8 {
			level = 255
		}
		green, red, blue := uint8(i>>2&1), uint8(i>>1&1), uint8(i&1)
		p = append(p, color.RGBA{R: red * level, G: green * level, B: blue * level, A: 255})
	}
	return p
}()

// Equal reports whether two frames have the same display memory, border and size,
// and, if any cell flashes, the same phase of FLASH. Nil equals only nil.
func (f *Frame) Equal(g *Frame) bool {
	if f == nil || g == nil {
		return f == g
	}
	return f.Memory == g.Memory && f.borderIndex() == g.borderIndex() && f.Borderless == g.Borderless &&
		(f.Swapped == g.Swapped || !f.Flashes())
}

// Flashes reports whether any cell has FLASH set.
func (f *Frame) Flashes() bool {
	return slices.ContainsFunc(f.Memory[bitmapSize:], func(a byte) bool { return Attr(a).Flash() })
}

// ColorModel returns a [color.Palette] of 16 colours.
func (f *Frame) ColorModel() color.Model { return slices.Clone(palette) }

// Bounds returns the size of the picture.
func (f *Frame) Bounds() image.Rectangle {
	if f.Borderless {
		return image.Rect(0, 0, Width, Height)
	}
	return image.Rect(0, 0, FrameWidth, FrameHeight)
}

// CellBounds returns where a character cell lies in the picture.
func (f *Frame) CellBounds(row, col int) image.Rectangle {
	return image.Rect(8*col, 8*row, 8*col+8, 8*row+8).Add(f.origin())
}

// At returns the colour of a pixel.
func (f *Frame) At(x, y int) color.Color { return palette[f.ColorIndexAt(x, y)] }

// ColorIndexAt returns the palette index of a pixel. The border goes on for
// ever outside the bounds.
func (f *Frame) ColorIndexAt(x, y int) uint8 {
	origin := f.origin()
	x, y = x-origin.X, y-origin.Y
	if x < 0 || x >= Width || y < 0 || y >= Height {
		return f.borderIndex()
	}
	a := Attr(f.Memory[attrOffset(y/8, x/8)])
	set := f.Memory[lineOffset(y)+x/8]&(0x80>>(x%8)) != 0
	return a.colorIndex(set != (f.Swapped && a.Flash()))
}

// origin is where the screen lies in the picture.
func (f *Frame) origin() image.Point {
	if f.Borderless {
		return image.Point{}
	}
	return image.Pt(BorderLeft, BorderTop)
}

func (f *Frame) borderIndex() uint8 { return uint8(f.Border & White) }

func (a Attr) colorIndex(ink bool) uint8 {
	c := a.Paper()
	if ink {
		c = a.Ink()
	}
	if a.Bright() {
		c += 8
	}
	return uint8(c)
}
