//go:build !js

package desktop

import (
	"slices"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// take queues input for the program, unless it is one of the window's own keys.
func (s *session) take(in input.Event) {
	switch in.Kind {
	case input.KeyDown:
		prompter, ok := s.Runner.Program().(host.Prompter)
		key := in.Stroke.Key(ok && prompter.Prompt() == host.TextPrompt)
		isShortcut := in.Stroke.Control && (key <= input.ScriptKey || !s.Takes(host.SymbolShift))
		if s.Takes(key) && !isShortcut {
			s.press(in.Code, key)
		}
	case input.KeyUp:
		s.release(in.Code)
	case input.Unfocused: // a key's release would go to another window
		for _, code := range s.keyboard.Down() {
			s.release(code)
		}
	case input.Clicked:
		if in.Cell != input.Nowhere {
			s.Push(host.Event{Kind: host.Click, Row: in.Cell.Row, Col: in.Cell.Col})
		}
	case input.Pointed:
		s.PointAt(in.Cell.Row, in.Cell.Col)
	case input.Unordered:
		s.Tell(store.Notice{Text: "That was too quick to follow. Please do it again."})
	}
}

func (s *session) press(code int, key host.Key) {
	if key == 0 || slices.Contains(s.keyboard.Down(), code) { // the system's own repeats are ignored
		return
	}
	s.keyboard.Press(code, key)
	switch key {
	case input.ScriptKey:
		s.save("Script", ".zxs", s.recording.Script)
	case input.MuteKey:
		s.Adjust(func(settings *host.Settings) { settings.Muted = !settings.Muted })
	case input.PictureKey:
		s.savePicture()
	case input.FullscreenKey:
		s.fullscreenToggles++
	default:
		s.Push(host.Event{Kind: host.Press, Key: key, Held: true})
	}
}

func (s *session) release(code int) {
	key := s.keyboard.Release(code)
	if key != 0 && key > input.ScriptKey {
		s.Push(host.Event{Kind: host.Release, Key: key})
	}
}
