package scenes

import (
	"io"
	"math"

	"github.com/zxnim/zxnim/internal/nim/original"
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
	io.Closer
} = (*program)(nil)

// guest is the 1985 program. It has the whole screen and every key but Esc.
type guest struct {
	program *original.Game // nil when it is not running
	seed    uint16
}

func (a *app) runOriginal(seed uint16) { a.guest = guest{original.Start(seed), seed} }

// nextOriginalSeed folds the next seed into what RANDOMIZE takes, 1 to 65535.
func (a *app) nextOriginalSeed() uint16 { return uint16((a.nextSeed()-1)%math.MaxUint16 + 1) }

func (p *program) Tick(e host.Event) (out host.Output) {
	a := p.app
	switch e.Kind {
	case host.Stored:
		a.saved, _ = save.Decode([]byte(e.Text)) // the host has had CheckSaved judge it
	case host.Adjust:
		if e.Settings.Muted != a.Settings.Muted {
			a.setMuted(e.Settings.Muted) // by the window's own key
		}
		a.Settings = e.Settings
	default:
	}
	switch {
	case a.guest.program == nil:
		out = a.Tick(e)
	case e.Pressed() == host.Esc:
		err := p.Close()
		a.Begin()
		a.Blip()
		out = a.Tick(host.Event{})
		out.Err = err
	default:
		out = a.guest.program.Tick(e)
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

func (p *program) showing() host.Program {
	if guest := p.app.guest.program; guest != nil {
		return guest
	}
	return p.app.Stack
}

func (p *program) Screen() *screen.Screen { return p.showing().Screen() }

func (p *program) Settled() bool { return p.showing().Settled() && p.app.muted == p.app.Settings.Muted }

// Controls offers a phone every key that the 1985 program needs.
func (p *program) Controls() []host.Control {
	if p.app.guest.program == nil {
		return p.app.Controls()
	}
	var keys []host.Control
	for _, digit := range []host.Key("12345678") {
		keys = append(keys, host.Control{Name: digit.String(), Key: digit, Pad: true})
	}
	return append(keys, host.Control{Name: "Title", Key: host.Esc, Pad: true}, host.Control{Name: "Enter", Key: host.Enter, Pad: true})
}

func (p *program) Prompt() host.Prompt {
	if guest := p.app.guest.program; guest != nil {
		return guest.Prompt()
	}
	return host.NoPrompt
}

func (p *program) Bookmark() string { return p.app.bookmark() }

// Close ends the 1985 program, if it is running.
func (p *program) Close() error {
	running := p.app.guest.program
	p.app.guest = guest{}
	if running == nil {
		return nil
	}
	return running.Close()
}
