//go:build !js

package display

import (
	"image"

	"github.com/zxnim/zxnim/screen"
)

// viewport places the screen in a window, at a whole scale and offset so that it
// stays crisp. Drawing and pointing share it.
type viewport struct {
	size   image.Point // of the window, in device pixels
	origin image.Point // of the 256×192 screen
	scale  int
}

// fit centres the screen at the largest scale that fits, with whatever is left
// for a border. It keeps all of the border, unless that would cost
// half the size.
func fit(size image.Point) viewport {
	scale := min(size.X/screen.Width, size.Y/screen.Height)
	if framed := min(size.X/screen.FrameWidth, size.Y/screen.FrameHeight); 2*framed > scale {
		scale = framed
	}
	scale = max(scale, 1)
	return viewport{size, size.Sub(image.Pt(screen.Width, screen.Height).Mul(scale)).Div(2), scale}
}

// cell returns the character cell under a device pixel.
func (v viewport) cell(at image.Point) (row, col int, ok bool) {
	at = at.Sub(v.origin)
	if !at.In(image.Rect(0, 0, screen.Width*v.scale, screen.Height*v.scale)) {
		return 0, 0, false
	}
	return at.Y / v.scale / 8, at.X / v.scale / 8, true
}
