//go:build js

package window

import (
	"context"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/page"
	"github.com/zxnim/zxnim/internal/store"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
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
	if still := page.PrefersStill(); still != w.driver.runner.Settings().Still {
		w.driver.adjust(func(s *host.Settings) { s.Still = still })
	}
	if w.input.listening {
		return
	}
	w.input.listening = true
	page.Listen(page.Listener{
		Key:    w.driver.push,
		Notice: func(text string) { w.driver.tell(store.Notice{Text: text}) },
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

var savePicture = page.SavePicture

func (w *window) start() error {
	var args []string
	for parameter := range strings.SplitSeq(strings.TrimPrefix(page.Query(), "?"), "&") {
		if parameter != "" {
			args = append(args, "--"+parameter)
		}
	}
	env, err := host.NewEnv(args, randomSeed())
	env.Browser = true
	if page.WasPlaying() {
		env.Bookmark = "board"
	}
	if err == nil {
		w.driver, err = newDriver(w.app, &env, page.Storage{})
	}
	if err != nil {
		page.Alert("This link has a mistake: " + err.Error() + ".")
		w.driver, err = newDriver(w.app, &host.Env{Seed: randomSeed(), Browser: true}, page.Storage{})
	}
	return err
}

func (w *window) serve(out host.Output) {
	if out.Say != "" {
		page.Announce(out.Say)
	}
	if out.Request == host.CopyLink {
		page.CopyLink(out.Link[1])
	}
	if b, ok := w.driver.runner.Program().(host.Bookmarker); ok && b.Bookmark() != "" {
		page.MarkPlaying()
	}
}

func runMain(app host.App) {
	if err := run(context.Background(), app, Options{}); err != nil {
		println(err.Error())
	}
}
