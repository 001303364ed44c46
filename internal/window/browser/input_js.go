package browser

import (
	"image"
	"syscall/js"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/joystick"
	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// handlers returns what the page calls: the Program of assets/web/host/program.js.
func (t *tab) handlers() js.Value {
	l, handlers := t.loop, js.Global().Get("Object").New()
	returning := func(name string, f func(args []js.Value) js.Value) {
		handlers.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) }))
	}
	_, prompts := l.Runner.Program().(host.Prompter)
	handlers.Set("prompts", prompts)
	handlers.Set("spectrum", t.app.WholeKeyboard)
	handlers.Set("keys", keyButtons(joystick.Arrange(t.app.Keys)))
	handlers.Set("joysticks", joystickButtons())
	returning("advance", func(args []js.Value) js.Value { return js.ValueOf(t.advance(args[0].Int())) })
	returning("waiting", func([]js.Value) js.Value { return js.ValueOf(!t.over && l.Waiting()) })
	returning("translate", func(args []js.Value) js.Value {
		if key := pageKey(args[0].String(), args[1].String(), args[2].Bool(), t.view.prompt); l.Takes(key) {
			return js.ValueOf(int(key))
		}
		return js.ValueOf(0)
	})
	returning("admitTap", func(args []js.Value) js.Value {
		return js.ValueOf(l.Runner.AdmitTap(placedKeys(args[0]), image.Pt(args[1].Int(), args[2].Int()), args[3].Int()))
	})

	on := func(name string, f func(args []js.Value)) {
		returning(name, func(args []js.Value) js.Value { f(args); return js.Undefined() })
	}
	on("press", func(args []js.Value) {
		l.Push(host.Event{Kind: host.Press, Key: host.Key(args[0].Int()), Held: args[1].Bool()})
	})
	on("release", func(args []js.Value) { l.Push(host.Event{Kind: host.Release, Key: host.Key(args[0].Int())}) })
	on("click", func(args []js.Value) {
		l.Push(host.Event{Kind: host.Click, Row: args[0].Int(), Col: args[1].Int(), Sure: args[2].Bool()})
	})
	on("focus", func(args []js.Value) { l.Push(host.Event{Kind: host.Focus, Text: args[0].String()}) })
	on("point", func(args []js.Value) { l.PointAt(args[0].Int(), args[1].Int()) })
	on("notice", func(args []js.Value) { l.Tell(store.Notice{Text: args[0].String()}) })
	on("adjust", func(args []js.Value) {
		still, touch, date := args[0].Bool(), args[1].Bool(), host.Date(args[2].Int())
		l.Adjust(func(s *host.Settings) { s.Still, s.Touch, s.Date = still, touch, date })
	})
	on("toggleSound", func([]js.Value) { l.Adjust(func(s *host.Settings) { s.Muted = !s.Muted }) })
	on("picture", func([]js.Value) { t.savePicture() })
	on("look", func([]js.Value) { l.Store.Look() })
	on("leave", func([]js.Value) {
		l.Store.Flush()
		t.view.mark(l.Runner)
	})
	return handlers
}

// placedKeys reads a list of the PlacedKey of program.js.
func placedKeys(list js.Value) []host.Control {
	keys := make([]host.Control, list.Length())
	for i := range keys {
		key := list.Index(i)
		box := key.Get("box")
		area := image.Rect(box.Get("left").Int(), box.Get("top").Int(), box.Get("right").Int(), box.Get("bottom").Int())
		keys[i] = host.Control{ID: key.Get("id").String(), Disabled: key.Get("disabled").Truthy(), Area: area}
	}
	return keys
}

// namedKeys are the keys that type no character, by KeyboardEvent.key.
var namedKeys = map[string]host.Key{
	"Enter": host.Enter, "Escape": host.Esc, "Backspace": host.Backspace,
	"ArrowLeft": host.Left, "ArrowRight": host.Right, "ArrowUp": host.Up, "ArrowDown": host.Down,
	"Shift": host.CapsShift, "Alt": host.SymbolShift, "F5": host.Reset,
}

// pageKey returns the key for the fields of a KeyboardEvent, or 0.
func pageKey(key, code string, shifted bool, prompt host.Prompt) host.Key {
	if named, ok := namedKeys[key]; ok {
		return named
	}
	typed, size := utf8.DecodeRuneInString(key)
	switch {
	case key == "Control" && code == "ControlRight": // the left one is kept for the browser's shortcuts
		return host.SymbolShift
	case key == "Dead":
		typed = 0
	case size != len(key) || typed < ' ' || typed == utf8.RuneError:
		return 0
	}
	return input.Stroke{Typed: host.Key(typed), US: input.USCharacter(code), Shifted: shifted}.Key(prompt == host.TextPrompt)
}
