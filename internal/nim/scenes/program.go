package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// program is a run as its host sees it: the scenes, or the 1985 program in their place.
type program struct{ app *app }

var _ interface {
	host.Program
	host.Controller
	host.Prompter
	host.Bookmarker
} = (*program)(nil)

func (p *program) Tick(e host.Event) (out host.Output) {
	a := p.app
	switch e.Kind {
	case host.Stored:
		a.saved, _ = save.Decode([]byte(e.Text)) // the host has had CheckSaved judge it
		if b, playing := a.Scenes()[len(a.Scenes())-1].(*board); playing {
			b.noticeOtherWindow()
		}
	case host.Adjust:
		if e.Settings.Muted != a.Settings.Muted {
			a.setMuted(e.Settings.Muted) // by the window's own key
		}
		a.Settings = e.Settings
	default:
	}
	switch {
	case a.original == nil:
		out = a.Tick(e)
	case a.original.leaves(e):
		a.original = nil
		a.Begin()
		a.Blip()
		out = a.Tick(host.Event{})
	default:
		out = a.original.Tick(e)
	}
	p.keepHostInStep(&out)
	return out
}

// keepHostInStep passes on this tick's changes to the sound and the saved state.
func (p *program) keepHostInStep(out *host.Output) {
	a := p.app
	if a.muted != a.Settings.Muted && out.Request == host.NoRequest {
		a.Settings.Muted, out.Request = a.muted, host.Unmute
		if a.muted {
			out.Request = host.Mute
		}
	}
	if changes := a.changes; len(changes) > 0 {
		a.changes = nil
		out.Save = func(stored []byte) []byte {
			state, _ := save.Decode(stored) // nothing stored is a first run
			for _, change := range changes {
				state = change(state)
			}
			return state.Encode()
		}
	}
}

// view is what the scenes and the 1985 program both give a host.
type view interface {
	host.Program
	host.Controller
}

func (p *program) showing() view {
	if running := p.app.original; running != nil {
		return running
	}
	return p.app.Stack
}

func (p *program) Screen() *screen.Screen { return p.showing().Screen() }

func (p *program) Settled() bool { return p.showing().Settled() && p.app.muted == p.app.Settings.Muted }

func (p *program) Controls() []host.Control { return p.showing().Controls() }

func (p *program) Prompt() host.Prompt {
	if running := p.app.original; running != nil {
		return running.Prompt()
	}
	return host.NoPrompt
}

func (p *program) Bookmark() string { return p.app.bookmark() }
