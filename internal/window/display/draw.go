//go:build !js

package display

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/screen"
)

// Layout implements ebiten.Game.
func (d *Display) Layout(int, int) (width, height int) { return screen.FrameWidth, screen.FrameHeight }

// Draw implements ebiten.Game.
func (d *Display) Draw(frame *ebiten.Image) {
	if d.stale {
		d.stale = false
		d.shown.Frame.Render(d.pixels)
		frame.WritePixels(d.pixels.Pix)
	}
}

// DrawFinalScreen scales the frame itself, since only here is the window's size
// known in device pixels. Ebitengine's own scaling would blur it.
func (d *Display) DrawFinalScreen(window ebiten.FinalScreen, frame *ebiten.Image, placement ebiten.GeoM) {
	view := fit(window.Bounds().Size())
	d.placement = placement
	before := d.view.Swap(&view)
	if view != *before {
		d.Expose()
	}
	var options ebiten.DrawImageOptions
	options.Blend = ebiten.BlendCopy
	options.GeoM.Translate(-screen.BorderLeft, -screen.BorderTop)
	options.GeoM.Scale(float64(view.scale), float64(view.scale))
	options.GeoM.Translate(float64(view.origin.X), float64(view.origin.Y))
	if view.size != frame.Bounds().Size().Mul(view.scale) {
		window.Fill(d.shown.Frame.At(0, 0))
	}
	window.DrawImage(frame, &options)
}
