//go:build js

package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/cmd/internal/page"
	"github.com/zxnim/zxnim/screen"
)

// playerBuffer of 0 keeps oto's default.
const playerBuffer = 0

// input comes from the page's own listeners, because Ebitengine loses quick taps.
type input struct{ listening bool }

// prepare opens the speaker early: it must be waiting for the first gesture,
// which is what unlocks a browser's sound.
func (w *window) prepare() error {
	w.speaker.open()
	return nil
}

func (w *window) readInput() {
	w.host.Game.Still = page.PrefersStill()
	if w.input.listening {
		return
	}
	w.input.listening = true
	page.Listen(page.Listener{
		Key:    w.host.Push,
		Notice: w.host.Tell,
		Tap: func(x, y float64) {
			w.click(image.Pt(int(x*float64(w.view.size.X)), int(y*float64(w.view.size.Y))))
		},
	})
}

// cursor allows for zooming, which Ebitengine does not notice.
func (w *window) cursor() image.Point {
	x, y := ebiten.CursorPosition()
	zoom := page.PixelRatio() / ebiten.Monitor().DeviceScaleFactor()
	return image.Pt(int(float64(x)*zoom), int(float64(y)*zoom))
}

// keepsBorder is false for a page too small for the frame at three times its size.
func keepsBorder() bool {
	width, height := page.Size()
	return width >= 3*screen.FrameWidth && height >= 3*screen.FrameHeight
}

func (w *window) toggleFullscreen() { page.ToggleFullscreen() }
