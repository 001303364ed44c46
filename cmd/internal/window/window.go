// Package window shows a hosted game and plays its tones, on a desktop or in a
// browser. It is the only package that knows Ebitengine and oto.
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

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/host"
	"github.com/zxnim/zxnim/screen"
)

// ErrCannotOpen is wrapped by Run's error when no window appeared.
var ErrCannotOpen = errors.New("cannot open a window")

// Options configure Run.
type Options struct {
	Scale      int // of the window at first; 0 for one that suits the monitor
	Fullscreen bool

	// Start is called once the window is open, so that nothing is loaded or
	// written for a window that never appears.
	Start func() (*host.Host, error)
	// Warn is given the one line that says why there is no sound.
	Warn func(line string)
}

// window is the ebiten.Game.
type window struct {
	Options
	done    <-chan struct{}
	opened  bool
	host    *host.Host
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

// Run shows the game until the player quits or ctx is done.
func Run(ctx context.Context, o Options) error {
	w := &window{Options: o, done: ctx.Done(), speaker: speaker{warn: o.Warn}}
	ebiten.SetTPS(game.TicksPerSecond)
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
	return err
}

func (w *window) Update() error {
	if !w.opened {
		w.opened = true
		var err error
		if w.host, err = w.Start(); err != nil {
			return err
		}
	}
	w.readInput()
	out := w.host.Tick()
	w.speaker.tick(out.Hush, out.Tune)
	w.age++
	w.shapeCursor()
	if out.Request == game.Fullscreen {
		w.toggleFullscreen()
	}
	select {
	case <-w.done:
		return ebiten.Termination
	default:
	}
	if out.Request == game.Quit {
		return ebiten.Termination
	}
	return nil
}

// click queues a click at a point in device pixels, if that is on the screen.
func (w *window) click(at image.Point) {
	if row, col, ok := w.view.cell(at); ok {
		w.host.Push(game.Event{Kind: game.Click, Row: row, Col: col})
	}
}

func (w *window) shapeCursor() {
	shape := ebiten.CursorShapeDefault
	if row, col, ok := w.view.cell(w.cursor()); ok && w.host.Game.Clickable(row, col) {
		shape = ebiten.CursorShapePointer
	}
	if shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
}

// Draw skips an unchanged picture. X11 does not repaint a window that is
// uncovered, so it also draws on a change of focus, and once a second.
func (w *window) Draw(dst *ebiten.Image) {
	if w.host == nil {
		return
	}
	now := appearance{w.host.Frame(), w.view, ebiten.IsFocused()}
	if now == w.shown && (w.age < game.TicksPerSecond || runtime.GOOS != "linux") {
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
