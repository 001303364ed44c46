//go:build !js

package desktop

import (
	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// take queues input for the program, unless it is one of the window's own keys.
func (s *session) take(in input.Event) {
	switch in.Kind {
	case input.KeyDown:
		prompter, ok := s.Runner.Program().(host.Prompter)
		if key := in.Stroke.Key(ok && prompter.Prompt() == host.TextPrompt); key != 0 && s.keyboard.Press(in.Code, key) {
			s.press(key)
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
	case input.Muddled:
		s.Tell(store.Notice{Text: "That was too quick to follow. Please do it again."})
	}
}

func (s *session) press(key host.Key) {
	switch key {
	case input.ScriptKey:
		s.Tell(store.Notice{Text: s.saveScript()})
	case input.MuteKey:
		s.Adjust(func(settings *host.Settings) { settings.Muted = !settings.Muted })
	case input.PictureKey:
		s.serve(host.Picture)
	case input.FullscreenKey:
		s.serve(host.Fullscreen)
	default:
		s.Push(host.Event{Kind: host.Press, Key: key, Held: true})
	}
}

func (s *session) release(code int) {
	if key := s.keyboard.Release(code); key != 0 && key > input.ScriptKey {
		s.Push(host.Event{Kind: host.Release, Key: key})
	}
}

// saveScript saves the run so far, and returns what to tell the player.
func (s *session) saveScript() (notice string) {
	script, err := s.recording.Script()
	if err != nil {
		return notSaved("Script", err)
	}
	return saveNew(s.name, "Script", ".zxs", script)
}
