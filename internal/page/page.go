//go:build js

package page

import (
	"syscall/js"
	"unicode/utf8"

	"github.com/zxnim/zxnim/screen/host"
)

var bridge = js.Global().Get("zxnim")

// keyKinds maps KeyboardEvent.key. Any other key that the page sends is a character.
var keyKinds = map[string]host.Key{
	"Enter": host.Enter, "Escape": host.Esc, "Backspace": host.Backspace,
	"ArrowLeft": host.Left, "ArrowRight": host.Right, "ArrowUp": host.Up, "ArrowDown": host.Down,
}

// Listener receives what happens on the page.
type Listener struct {
	Key    func(e host.Event)
	Tap    func(x, y float64) // as fractions of the canvas
	Notice func(text string)
}

// Listen takes the loading screen down and starts the input.
func Listen(l Listener) {
	key := callback(func(args []js.Value) {
		if kind, named := keyKinds[args[0].String()]; named {
			l.Key(host.Event{Kind: host.Press, Key: kind})
			return
		}
		char, _ := utf8.DecodeRuneInString(args[0].String())
		l.Key(host.Event{Kind: host.Press, Key: host.Key(char)})
	})
	tap := callback(func(args []js.Value) { l.Tap(args[0].Float(), args[1].Float()) })
	notice := callback(func(args []js.Value) { l.Notice(args[0].String()) })
	bridge.Call("listen", key, tap, notice)
}

func callback(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

// Query returns the parameters of the page's address.
func Query() string { return js.Global().Get("location").Get("search").String() }

// Size returns the size of the page, in CSS pixels.
func Size() (width, height int) {
	return js.Global().Get("innerWidth").Int(), js.Global().Get("innerHeight").Int()
}

// PixelRatio returns the number of device pixels in a CSS pixel.
func PixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

// WasPlaying reports whether this page has been reloaded since MarkPlaying.
func WasPlaying() bool { return bridge.Call("wasPlaying").Bool() }

// MarkPlaying notes, for a reload, that a game has been played on this page.
func MarkPlaying() { bridge.Call("markPlaying") }

// PrefersStill reports whether the player has asked for reduced motion.
func PrefersStill() bool { return bridge.Get("reducedMotion").Get("matches").Bool() }

// Announce gives a line to screen readers.
func Announce(text string) { bridge.Call("announce", text) }

// Alert shows a message as text above the game, until the next key or tap.
func Alert(text string) { bridge.Call("alert", text) }

// ToggleFullscreen enters or leaves fullscreen. A refusal comes as a Notice.
func ToggleFullscreen() { bridge.Call("toggleFullscreen") }

// CopyLink copies a link to a host. The outcome comes as a Notice.
func CopyLink(id string) { bridge.Call("copyLink", id) }

// SavePicture offers a PNG as a download, and says so.
func SavePicture(png []byte) (notice string) {
	data := js.Global().Get("Uint8Array").New(len(png))
	js.CopyBytesToJS(data, png)
	bridge.Call("download", "zxnim.png", data)
	return "Picture saved in your downloads as zxnim.png"
}
