package game

import (
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// App returns Nim, as a program for any host.
func App() host.App { return AppWith(setup.Options{}) }

// AppWith is App with options that replace those of each run.
func AppWith(fixed setup.Options) host.App {
	var names []string
	for _, option := range fixed.List() {
		names = append(names, option.Name)
	}
	return host.App{
		Name: "zxnim", Description: "The game of Nim on a ZX Spectrum's screen.",
		Cover: DrawLoading, Icon: DrawIcon, Options: names, PressesOnly: true,
		New: func(env host.Env) (host.Program, error) { return newProgram(env, fixed) },
		CheckSaved: func(saved []byte) error {
			_, err := save.Decode(saved)
			return err
		},
	}
}

// program fits a Game to the host's contract.
type program struct {
	game   *Game
	screen *screen.Screen
	stale  bool
}

func newProgram(env host.Env, fixed setup.Options) (host.Program, error) {
	options, err := setup.Parse(env.Args)
	if err != nil {
		return nil, err
	}
	if env.Seeded {
		options.Seed = &env.Seed
	}
	if options = fixed.Over(options); fixed.ID != nil {
		options = fixed
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	saved, _ := save.Decode(env.Saved)
	saved.Muted = saved.Muted || env.Settings.Muted
	g := New(Config{Options: options.Seeded(env.Seed), Saved: saved, Browser: env.Browser, Resume: env.Bookmark != ""})
	g.Still = env.Settings.Still
	return &program{game: g, screen: screen.New(), stale: true}, nil
}

func (p *program) Tick(e host.Event) host.Output {
	var own Event
	switch e.Kind {
	case host.Press:
		kinds := map[host.Key]Kind{host.Enter: Enter, host.Esc: Esc, host.Backspace: Backspace,
			host.Left: Left, host.Right: Right, host.Up: Up, host.Down: Down}
		if own.Kind = kinds[e.Key]; own.Kind == None {
			own = Event{Kind: Char, Char: rune(e.Key)}
		}
	case host.Click:
		own = Event{Kind: Click, Row: e.Row, Col: e.Col}
	case host.Notice:
		own = Event{Kind: Notice, Text: e.Text}
	case host.Adjust:
		p.game.Still = e.Settings.Still
	default:
	}
	wasMuted := p.game.saved.Muted
	got := p.game.Tick(own)
	p.stale = true
	out := host.Output{Hush: got.Hush, Tune: got.Tune, Say: got.Say, Link: []string{"--id", got.ID},
		Request: [...]host.Request{host.NoRequest, host.Fullscreen, host.Picture, host.CopyLink, host.Quit}[got.Request]}
	if wasMuted && !p.game.saved.Muted {
		out.Request = host.Unmute
	}
	if got.Save != (save.Change{}) {
		out.Save = func(stored []byte) []byte {
			state, _ := save.Decode(stored)
			return state.Apply(got.Save).Encode()
		}
	}
	return out
}

func (p *program) Settled() bool { return p.game.Settled() }

func (p *program) Screen() *screen.Screen {
	if p.stale {
		p.game.Draw(p.screen)
		p.stale = false
	}
	return p.screen
}

func (p *program) Controls() (controls []host.Control) {
	for _, c := range p.game.controls {
		controls = append(controls, host.Control{
			Name: c.title(), Label: c.label, Area: c.area, Key: host.Key(c.key), Disabled: c.unavailable != "", Selected: c.lit,
			Pad: c.label == string(c.key),
		})
	}
	return controls
}

func (p *program) Bookmark() string {
	if len(p.game.stack) > 1 {
		if _, playing := p.game.stack[1].scene.(*board); playing {
			return "board"
		}
	}
	return ""
}
