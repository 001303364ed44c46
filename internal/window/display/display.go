//go:build !js

// Package display is a desktop's window, made with Ebitengine.
package display

import (
	"image"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/x11"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// restlessFrames is how long the display stays awake after the window has appeared
// or changed. Ebitengine needs a few frames to see that, and a wake meanwhile can be lost.
const restlessFrames = 4

// Appearance is all that a session asks of the display.
type Appearance struct {
	Frame             screen.Frame
	Hand              bool // the mouse is on a control
	Asleep            bool // only input or FLASH can change the frame
	FullscreenToggles int  // how often fullscreen has been switched
}

// Display is the ebiten.Game. It shows what it is given, and passes input on.
type Display struct {
	start  func() (ok bool) // called once the window exists, and before it is seen
	Inputs *input.Inbox

	// These are shared with other goroutines.
	wanted  atomic.Pointer[Appearance]
	view    atomic.Pointer[viewport]
	exposed atomic.Bool
	ended   atomic.Bool

	opened    bool
	listening bool // to the X server, so that keys are not polled
	poller    *poller
	shown     Appearance
	stale     bool // the frame must be drawn
	restless  int
	pixels    *image.RGBA
	placement ebiten.GeoM // from Ebitengine's cursor position to device pixels

	cursor     image.Point // at the last frame
	cursorView viewport    // a new one moves the cursor, though the mouse has not moved
}

// New returns a Display that has not been opened.
func New(app host.App) *Display {
	d := &Display{Inputs: input.NewInbox(), pixels: image.NewRGBA(new(screen.Frame).Bounds())}
	d.poller = newPoller(!app.PressesOnly)
	d.view.Store(&viewport{})
	d.wanted.Store(&Appearance{})
	return d
}

// Run shows the window, on the main goroutine, until it is closed or End is called.
// Start is called once the window exists, and before it is seen.
func (d *Display) Run(app host.App, scale int, start func() (ok bool)) (opened bool, err error) {
	setUp(app, scale)
	d.start = start
	err = ebiten.RunGameWithOptions(d, &ebiten.RunGameOptions{X11ClassName: app.Name, X11InstanceName: app.Name})
	return d.opened, err
}

// Show changes what is shown. Like Expose, End, Put and Cell, it may be called from any goroutine.
func (d *Display) Show(a Appearance) {
	d.wanted.Store(&a)
	wake()
}

// Expose has the window drawn again.
func (d *Display) Expose() {
	d.exposed.Store(true)
	wake()
}

// End closes the window.
func (d *Display) End() {
	d.ended.Store(true)
	wake()
}

// Put passes input on.
func (d *Display) Put(e input.Event) { d.Inputs.Put(e) }

// Cell returns the cell that a device pixel showed when it was last drawn.
func (d *Display) Cell(at image.Point) input.Cell {
	if row, col, ok := d.view.Load().cell(at); ok {
		return input.Cell{Row: row, Col: col}
	}
	return input.Nowhere
}

// Update implements ebiten.Game.
func (d *Display) Update() error {
	if !d.opened {
		return d.open()
	}
	if d.ended.Load() {
		return ebiten.Termination
	}
	d.readInput()
	wanted := *d.wanted.Load()
	// With no listener to tell why it woke, the window may have been restored or
	// uncovered. Only X11 forgets what a covered window held.
	if !d.listening && d.sleeping() && wanted == d.shown {
		d.stale, d.restless = x11.Native, restlessFrames
	}
	exposed := d.exposed.Swap(false)
	if exposed {
		d.stale, d.restless = true, restlessFrames
	}
	d.become(wanted)
	d.restless = max(0, d.restless-1)
	setSleeping(d.sleeping())
	return nil
}

// open leaves fullscreen to the next frame. By then the icon has been set, which
// Ebitengine would otherwise convert again in every frame.
func (d *Display) open() error {
	d.opened = true
	d.listening = x11.Listen(d)
	started := d.start()
	if !started {
		return ebiten.Termination
	}
	if x11.Native {
		ebiten.SetWindowVisible(true)
	}
	if x11.Native && !d.listening {
		go d.keepWaking()
	}
	d.shown.Frame, d.stale = d.wanted.Load().Frame, true
	d.exposed.Store(true)
	return nil
}

// keepWaking is for polled input on X11. There Ebitengine can sleep on through keys
// that come just after a frame, until some other event wakes it.
func (d *Display) keepWaking() {
	for ; !d.ended.Load(); time.Sleep(time.Second) {
		wake()
	}
}

// sleeping reports whether the next frame waits for input or a new Appearance. Such
// frames are not timed to the monitor, which only a moving picture in fullscreen shows.
func (d *Display) sleeping() bool {
	return d.restless == 0 && (d.shown.Asleep || !ebiten.IsFullscreen())
}

// readInput polls what the listener cannot hear. Beside a listener that is only a
// click that another X client has sent straight to the window.
func (d *Display) readInput() {
	x, y := d.placement.Apply(ebiten.CursorPositionF())
	at, view := image.Pt(int(x), int(y)), *d.view.Load()
	if !d.listening && at != d.cursor && view == d.cursorView {
		d.Inputs.Put(input.Event{Kind: input.Pointed, Cell: d.Cell(at)})
	}
	d.cursor, d.cursorView = at, view

	f := readFrame(d.Cell(at), !d.listening)
	for _, in := range d.poller.inputs(f) {
		d.Inputs.Put(in)
	}
}

func (d *Display) become(a Appearance) {
	d.stale = d.stale || a.Frame != d.shown.Frame
	if a.Hand != d.shown.Hand {
		shape := ebiten.CursorShapeDefault
		if a.Hand {
			shape = ebiten.CursorShapePointer
		}
		ebiten.SetCursorShape(shape)
	}
	if (a.FullscreenToggles-d.shown.FullscreenToggles)%2 == 1 {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
		d.restless = restlessFrames
	}
	d.shown = a
}

// setSleeping and wake use the one mode in which Ebitengine waits for input. In
// any other it takes 2 or 3% of a core to draw nothing, and draws each change four times.
//
//nolint:staticcheck // the mode is deprecated, but has no successor
func setSleeping(sleeping bool) {
	if sleeping {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}

func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // see setSleeping
