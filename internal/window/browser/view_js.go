package browser

import (
	"cmp"
	"image"
	"slices"
	"syscall/js"

	"github.com/zxnim/zxnim/internal/spectrum/joystick"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// How often a program that is busy has its text read and its bookmark stored, in ticks.
const (
	readTicks = 2 * screen.TicksPerSecond
	markTicks = screen.TicksPerSecond / 2
)

// view is what the page holds of a run, so that it is told only of changes.
type view struct {
	frame    *screen.Frame
	controls []host.Control
	prompt   host.Prompt
	muted    bool
	text     string
	bookmark string

	speaks             bool // the program says things for itself, so its text is not read out
	ticks              int
	nextRead, nextMark int
}

func (v *view) show(r *host.Runner, idle bool) {
	if frame := r.Frame(); v.frame == nil || !frame.Equal(v.frame) {
		v.frame = frame
		render(frame)
		bridge.Call("paint")
	}
	if controls := r.Controls(); !slices.Equal(controls, v.controls) {
		v.controls = slices.Clone(controls)
		bridge.Call("showControls", controlButtons(controls))
	}
	if p, ok := r.Program().(host.Prompter); ok && p.Prompt() != v.prompt {
		v.prompt = p.Prompt()
		bridge.Call("showPrompt", int(v.prompt))
	}
	if r.Settings().Muted != v.muted {
		v.muted = !v.muted
		bridge.Call("showMuted", v.muted)
	}
	if idle || v.ticks >= v.nextRead {
		v.read(r)
	}
	if idle || v.ticks >= v.nextMark {
		v.mark(r)
	}
}

var pixels = image.NewRGBA(image.Rect(0, 0, screen.FrameWidth, screen.FrameHeight))

// render puts a frame in the page's one array of pixels. An array for each frame would
// be held until Go next collects its garbage, of which a running program makes little.
func render(frame *screen.Frame) {
	frame.Render(pixels)
	js.CopyBytesToJS(bridge.Get("pixels"), pixels.Pix)
}

func (v *view) say(text string) {
	v.speaks = true
	bridge.Call("announce", text)
}

// read gives a screen reader the text of a screen that has no controls to speak for it.
func (v *view) read(r *host.Runner) {
	v.nextRead = v.ticks + readTicks
	text := ""
	if !v.speaks || len(v.controls) == 0 {
		text = r.Program().Screen().Text()
	}
	if text != v.text {
		v.text = text
		bridge.Call("showText", text, !v.speaks)
	}
}

// mark stores the program's bookmark, if that has changed.
func (v *view) mark(r *host.Runner) {
	b, ok := r.Program().(host.Bookmarker)
	if !ok {
		return
	}
	if bookmark := b.Bookmark(); bookmark != v.bookmark && bridge.Call("writeBookmark", bookmark).Bool() {
		v.bookmark, v.nextMark = bookmark, v.ticks+markTicks
	}
}

// button returns a control as the Control of assets/web/host/program.js.
func button(c host.Control) js.Value {
	return js.ValueOf(map[string]any{
		"id": cmp.Or(c.ID, c.Name), "name": c.Name, "label": cmp.Or(c.Label, c.Name), "key": int(c.Key),
		"row": c.Area.Min.Y, "col": c.Area.Min.X, "rows": c.Area.Dy(), "cols": c.Area.Dx(),
		"disabled": c.Disabled, "selected": c.Selected, "focused": c.Focused, "pad": c.Pad, "minor": c.Minor, "primary": c.Primary,
	})
}

func controlButtons(controls []host.Control) js.Value {
	list := js.Global().Get("Array").New()
	for _, c := range controls {
		if c.Area.Empty() {
			c.Area = image.Rectangle{}
		}
		list.Call("push", button(c))
	}
	return list
}

// keyButtons returns a layout's keys as buttons that can be held down.
func keyButtons(layout joystick.Layout) js.Value {
	arrows := map[host.Key]string{host.Left: "←", host.Right: "→", host.Up: "↑", host.Down: "↓"}
	list := js.Global().Get("Array").New()
	for i, key := range slices.Concat(layout.Steering, layout.Others) {
		b := button(host.Control{Name: key.String(), Label: arrows[key], Key: key})
		b.Set("holds", true)
		if i < len(layout.Steering) {
			b.Set("direction", joystick.Directions[i])
		}
		list.Call("push", b)
	}
	return list
}

func joystickButtons() js.Value {
	list := js.Global().Get("Array").New()
	for _, layout := range joystick.Standard {
		list.Call("push", map[string]any{"name": layout.Name, "legend": layout.Legend, "keys": keyButtons(layout)})
	}
	return list
}
