//go:build !js

package window

import (
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// take queues input for the program, unless it is one of the window's own keys.
func (s *sitting) take(in input) {
	switch in.kind {
	case keyDown:
		prompter, ok := s.runner.Program().(host.Prompter)
		if key := in.stroke.key(ok && prompter.Prompt() == host.TextPrompt); key != 0 && s.keyboard.press(in.code, key) {
			s.press(key)
		}
	case keyUp:
		s.release(in.code)
	case unfocused: // a key's release would go to another window
		for len(s.keyboard.held) > 0 {
			s.release(s.keyboard.held[0].code)
		}
	case clicked:
		if in.cell != nowhere {
			s.push(host.Event{Kind: host.Click, Row: in.cell.row, Col: in.cell.col})
		}
	case pointed:
		s.pointAt(in.cell.row, in.cell.col)
	case muddled:
		s.lose()
	}
}

func (s *sitting) press(key host.Key) {
	switch key {
	case scriptKey:
		s.tell(store.Notice{Text: s.recording.saveCopy(s.name)})
	case muteKey:
		s.adjust(func(settings *host.Settings) { settings.Muted = !settings.Muted })
	case pictureKey:
		s.serve(host.Picture)
	case fullscreenKey:
		s.serve(host.Fullscreen)
	default:
		s.push(host.Event{Kind: host.Press, Key: key, Held: true})
	}
}

func (s *sitting) release(code int) {
	if key := s.keyboard.release(code); key != 0 && key > scriptKey {
		s.push(host.Event{Kind: host.Release, Key: key})
	}
}
