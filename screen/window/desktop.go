//go:build !js

package window

import (
	"errors"
	"image"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/internal/script"
	"github.com/zxnim/zxnim/internal/store"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// playerBuffer is 40 ms of samples, in bytes. With oto's default a sound comes late.
const playerBuffer = 2 * sound.SampleRate / 25

func (w *window) prepare() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" { // Ebitengine would speak of /dev/fb0
		return errors.New("there is no display")
	}
	scale := w.Scale
	if scale == 0 {
		scale = suitableScale()
	}
	ebiten.SetWindowTitle(w.app.Name)
	ebiten.SetWindowIcon(w.icons())
	ebiten.SetWindowSize(screen.FrameWidth*scale, screen.FrameHeight*scale)
	ebiten.SetWindowSizeLimits(screen.Width, screen.Height, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(w.Fullscreen)
	return nil
}

// suitableScale is 3, or less on a monitor that would not hold that with a title bar.
func suitableScale() int {
	const titleBar = 40
	monitor := ebiten.Monitor()
	if monitor == nil {
		return 1
	}
	width, height := monitor.Size()
	return max(1, min(3, width/screen.FrameWidth, (height-titleBar)/screen.FrameHeight))
}

func (w *window) icons() (sizes []image.Image) {
	if w.app.Icon == nil {
		return nil
	}
	s := screen.New()
	w.app.Icon(s)
	for _, scale := range []int{1, 2, 4} {
		sizes = append(sizes, picture.Corner(s.Frame(), host.IconCells, scale))
	}
	return sizes
}

// keepsBorder is always true, so that --scale means what it says.
func keepsBorder() bool { return true }

func (w *window) toggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

// start is called once the window is open, so that nothing is loaded or written
// for a window that never appears.
func (w *window) start() error {
	env, err := host.NewEnv(w.Args, randomSeed())
	if err != nil {
		return err
	}
	env.Settings.Muted = w.Mute
	d, err := newDriver(w.app, &env, store.UserFile(w.app.Name, "save.json"))
	if err != nil {
		return err
	}
	w.driver, d.log = d, w.log
	if w.Record == "" {
		return nil
	}
	file, err := script.Create(w.Record)
	if err != nil {
		return err
	}
	recorder := script.NewRecorder(file, env, d.runner)
	d.record, w.finish = recorder.Record, func() error { return errors.Join(recorder.Finish(), file.Close()) }
	return nil
}

func (w *window) serve(host.Output) {}
