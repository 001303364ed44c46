package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/internal/store"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// window is the ebiten.Game.
type window struct {
	Options
	done    <-chan struct{}
	opened  bool
	app     host.App
	driver  *driver
	finish  func() error
	input   input
	speaker speaker

	view    viewport
	shown   appearance // what the window holds now
	age     int        // ticks since it was drawn
	pixels  *image.RGBA
	texture *ebiten.Image
}

// appearance is everything that decides the window's pixels.
type appearance struct {
	frame   screen.Frame
	view    viewport
	focused bool
}

func run(ctx context.Context, app host.App, o Options) error {
	w := &window{Options: o, app: app, done: ctx.Done()}
	w.speaker.warn = func(line string) { w.log(store.Notice{Text: line}) }
	ebiten.SetTPS(screen.TicksPerSecond)
	ebiten.SetScreenClearedEveryFrame(false) // lets Draw skip a frame that has not changed
	err := w.prepare()
	if err == nil {
		err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "zxnim", X11InstanceName: "zxnim"})
	}
	if err != nil && !w.opened {
		if strings.Contains(err.Error(), "failed to open display") {
			err = fmt.Errorf("there is no display at %q", os.Getenv("DISPLAY"))
		}
		return fmt.Errorf("%w: %w", ErrCannotOpen, err)
	}
	if w.driver != nil {
		w.driver.store.Flush()
		err = errors.Join(err, w.driver.runner.Close())
	}
	if w.finish != nil {
		err = errors.Join(err, w.finish())
	}
	return err
}

func (w *window) log(n store.Notice) {
	if w.Log != nil {
		_, _ = fmt.Fprintln(w.Log, w.app.Name+":", strings.TrimSpace(n.Text+" "+n.Path))
	}
}

func (w *window) Update() error {
	if !w.opened {
		w.opened = true
		if err := w.start(); err != nil {
			return err
		}
	}
	w.readInput()
	out := w.driver.tick()
	if out.Save != nil {
		w.driver.store.Flush()
	}
	if out.Request == host.Picture {
		w.driver.tell(store.Notice{Text: savePicture(picture.PNG(w.driver.runner.Program().Screen().Frame(), 1))})
	}
	w.serve(out)
	w.speaker.tick(out.Hush, out.Tune)
	w.age++
	w.shapeCursor()
	if out.Request == host.Fullscreen {
		w.toggleFullscreen()
	}
	select {
	case <-w.done:
		return ebiten.Termination
	default:
	}
	if out.Request == host.Quit {
		return ebiten.Termination
	}
	return out.Err
}

// click queues a click at a point in device pixels, if that is on the screen.
func (w *window) click(at image.Point) {
	if row, col, ok := w.view.cell(at); ok {
		w.driver.push(host.Event{Kind: host.Click, Row: row, Col: col})
	}
}

func (w *window) shapeCursor() {
	shape := ebiten.CursorShapeDefault
	if row, col, ok := w.view.cell(w.cursor()); ok {
		if c, found := w.driver.runner.ControlAt(row, col); found && !c.Disabled {
			shape = ebiten.CursorShapePointer
		}
	}
	if shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
}

// Draw skips an unchanged picture. X11 does not repaint a window that is
// uncovered, so it also draws on a change of focus, and once a second.
func (w *window) Draw(dst *ebiten.Image) {
	if w.driver == nil {
		return
	}
	now := appearance{*w.driver.runner.Frame(), w.view, ebiten.IsFocused()}
	now.frame.Swapped = now.frame.Swapped && now.frame.Flashes()
	if now == w.shown && (w.age < screen.TicksPerSecond || runtime.GOOS != "linux") {
		return
	}
	w.shown, w.age = now, 0
	frame := &w.shown.frame
	if w.texture == nil {
		w.pixels, w.texture = image.NewRGBA(frame.Bounds()), ebiten.NewImage(screen.FrameWidth, screen.FrameHeight)
	}
	frame.Render(w.pixels)
	w.texture.WritePixels(w.pixels.Pix)

	var options ebiten.DrawImageOptions
	options.GeoM.Translate(-screen.BorderLeft, -screen.BorderTop)
	options.GeoM.Scale(float64(w.view.scale), float64(w.view.scale))
	options.GeoM.Translate(float64(w.view.origin.X), float64(w.view.origin.Y))
	dst.Fill(frame.At(0, 0))
	dst.DrawImage(w.texture, &options)
}

// LayoutF asks for device pixels, since any scaling by Ebitengine would blur.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := ebiten.Monitor().DeviceScaleFactor()
	size := image.Pt(devicePixels(width, density), devicePixels(height, density))
	w.view = fit(size, keepsBorder())
	return float64(size.X), float64(size.Y)
}

// devicePixels rounds down as Ebitengine does, but not for an error in the last place.
func devicePixels(length, density float64) int { return max(1, int(math.Floor(length*density+1e-6))) }

// Layout is never called, because there is a LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
