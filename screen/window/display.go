//go:build !js

package window

import (
	"image"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// restlessFrames is how long the display stays awake after the window has appeared
// or changed. Ebitengine needs a few frames to see that, and a wake meanwhile can be lost.
const restlessFrames = 4

// appearance is all that a sitting asks of the display.
type appearance struct {
	frame        screen.Frame
	hand         bool // the mouse is on a control
	asleep       bool // only input or FLASH can change the frame
	fullscreened int  // how often fullscreen has been switched
}

// display is the ebiten.Game. It shows what it is given, and passes input on.
type display struct {
	start  func() (ok bool) // called once the window exists, and before it is seen
	inputs *inbox

	// These are shared with other goroutines.
	wanted  atomic.Pointer[appearance]
	view    atomic.Pointer[viewport]
	exposed atomic.Bool
	ended   atomic.Bool

	opened    bool
	listener  *listener // nil where keys must be polled
	poller    *poller
	watchdog  *watchdog
	shown     appearance
	stale     bool // the frame must be drawn
	restless  int
	pixels    *image.RGBA
	placement ebiten.GeoM // from Ebitengine's cursor position to device pixels

	cursor     image.Point // at the last frame
	cursorView viewport    // a new one moves the cursor, though the mouse has not moved
}

func newDisplay(app host.App) *display {
	d := &display{inputs: newInbox(), pixels: image.NewRGBA(new(screen.Frame).Bounds())}
	d.poller, d.watchdog = newPoller(!app.PressesOnly), newWatchdog()
	d.view.Store(&viewport{})
	d.wanted.Store(&appearance{})
	return d
}

// show, like expose and end, may be called from any goroutine.
func (d *display) show(a appearance) {
	before, flashed := d.wanted.Swap(&a), a
	flashed.frame.Swapped = !a.frame.Swapped
	if onlyFlash := a.asleep && *before == flashed; !onlyFlash || d.listener == nil || !d.listener.flash(&a.frame, *d.view.Load()) {
		wake()
	}
}

func (d *display) expose() { d.exposed.Store(true); wake() }
func (d *display) end()    { d.ended.Store(true); wake() }

// cell returns the cell that a device pixel showed when it was last drawn.
func (d *display) cell(at image.Point) cell {
	if row, col, ok := d.view.Load().cell(at); ok {
		return cell{row, col}
	}
	return nowhere
}

func (d *display) Update() error {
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
	if d.listener == nil && d.sleeping() && wanted == d.shown {
		d.stale, d.restless = onX11, restlessFrames
	}
	if d.exposed.Swap(false) {
		d.stale, d.restless = true, restlessFrames
	}
	d.become(wanted)
	d.restless = max(0, d.restless-1)
	setSleeping(d.sleeping())
	return nil
}

// open leaves fullscreen to the next frame. By then the icon has been set, which
// Ebitengine would otherwise convert again in every frame.
func (d *display) open() error {
	d.opened = true
	d.listener = listen(d)
	if !d.start() {
		return ebiten.Termination
	}
	if onX11 {
		ebiten.SetWindowVisible(true)
	}
	d.shown.frame, d.stale = d.wanted.Load().frame, true
	d.exposed.Store(true)
	return nil
}

func (d *display) sleeping() bool { return d.shown.asleep && d.restless == 0 }

// readInput polls what the listener cannot hear. Beside a listener that is only a
// click that another X client has sent straight to the window.
func (d *display) readInput() {
	x, y := d.placement.Apply(ebiten.CursorPositionF())
	at, view := image.Pt(int(x), int(y)), *d.view.Load()
	if d.listener == nil && at != d.cursor && view == d.cursorView {
		d.inputs.put(input{kind: pointed, cell: d.cell(at)})
	}
	d.cursor, d.cursorView = at, view

	f := readFrame(d.cell(at), d.listener == nil)
	f.stalled = d.watchdog.stalled(d.sleeping())
	for _, in := range d.poller.inputs(f) {
		d.inputs.put(in)
	}
}

func (d *display) become(a appearance) {
	d.stale = d.stale || a.frame != d.shown.frame
	if a.hand != d.shown.hand {
		shape := ebiten.CursorShapeDefault
		if a.hand {
			shape = ebiten.CursorShapePointer
		}
		ebiten.SetCursorShape(shape)
	}
	if (a.fullscreened-d.shown.fullscreened)%2 == 1 {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
		d.restless = restlessFrames
	}
	d.shown = a
}

func (d *display) close() {
	d.watchdog.close()
	if d.listener != nil {
		d.listener.close()
	}
}

// setSleeping and wake use the one mode in which Ebitengine waits for input. In
// any other it takes 2 or 3% of a core to draw nothing.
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
