// Package scenes is Nim as a program for any host: its scenes, and what they share.
//
// Each scene is a [ui.Scene] in a file of its name, or in several that begin with its name.
// It draws by handing plain views to package art.
package scenes

import (
	"cmp"
	"fmt"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// App returns Nim.
func App() host.App { return AppWith(setup.Options{}) }

// AppWith is App with options that replace those of each run.
func AppWith(fixed setup.Options) host.App {
	return host.App{
		Name: "zxnim", Description: "The game of Nim on a ZX Spectrum's screen.",
		Cover: art.Loading, Icon: art.Icon, Options: fixed.Names(), PressesOnly: true,
		New: func(env host.Env) (host.Program, error) {
			options, err := setup.Parse(env.Args)
			if err != nil {
				return nil, err
			}
			if env.Seeded {
				options.Seed = &env.Seed
			}
			options = fixed.Over(options)
			if err := options.Check(); err != nil {
				return nil, err
			}
			return &program{newApp(env, options)}, nil
		},
		CheckSaved: func(saved []byte) error {
			_, err := save.Decode(saved)
			return err
		},
	}
}

// app is what the scenes of one run share.
type app struct {
	*ui.Stack
	options setup.Options
	browser bool
	muted   bool // as the player wants it; the host follows within a tick

	seed         uint32 // for the next deal
	runID        uint32
	games        int    // begun in this run
	originalRuns uint32 // likewise, of the 1985 program

	saved   save.State
	changes []save.Change // made during this tick

	custom   *custom       // kept, so that its settings last from game to game
	original *originalGame // the 1985 program, while it runs
}

var theme = ui.Theme{
	Control: func(c *ui.Canvas, control *ui.Control, state ui.State) {
		art.Button{Control: *control, State: state}.Draw(c)
	},
	Notice: art.Notice, Blip: selectTune, Buzz: refusalTune,
}

func newApp(env host.Env, options setup.Options) *app {
	a := &app{options: options, browser: env.Browser, seed: *cmp.Or(options.Seed, &env.Seed), runID: env.RunID}
	a.saved, _ = save.Decode(env.Saved) // the host has had CheckSaved judge it
	a.muted = env.Settings.Muted || a.saved.Muted
	a.Stack = ui.NewStack(theme,
		ui.Control{Key: 's', Press: a.toggleSound},
		ui.Control{Key: 'f', Press: a.requester(host.Fullscreen)},
		ui.Control{Key: 'p', Press: a.requester(host.Picture)})
	a.Settings = env.Settings
	a.Open(&title{a})
	if lost := a.saved.Unreadable; len(lost) > 0 {
		a.Tell(fmt.Sprintf("A saved game was left out: %.110v.", lost[0]))
	}
	if options.ID != nil {
		a.seed = options.ID.Seed + 1
	}
	chosen, isPuzzle := options.ChosenPuzzle(env.Settings.Date)
	switch {
	case a.restore(env.Bookmark):
	case isPuzzle:
		a.openPuzzle(chosen)
	case options.ID != nil:
		a.openID(*options.ID)
	case options.Game == setup.Original:
		a.dealOriginal()
	case options.Game != "" && options.Level != "":
		a.openOptions()
	case options.Game != "":
		a.choose(options.Game)
	default:
		a.Play(titleTune)
	}
	a.Begin()
	return a
}

// change alters the saved state, here at once and through the host at the end of the tick.
func (a *app) change(c save.Change) {
	a.saved, a.changes = c(a.saved), append(a.changes, c)
}

func (a *app) requester(r host.Request) func() { return func() { a.Request(r) } }

func (a *app) opener(scene ui.Scene) func() { return func() { a.Open(scene) } }

func (a *app) toggleSound() {
	a.setMuted(!a.muted)
	a.Blip()
}

func (a *app) setMuted(muted bool) {
	a.muted = muted
	a.change(save.Mute(muted))
	if a.original == nil {
		a.Tell(a.soundLabel() + ".")
	}
}

func (a *app) soundLabel() string {
	if a.muted {
		return "Sound off"
	}
	return "Sound on"
}

// keysOr chooses between words for a keyboard and words for a touch screen.
func (a *app) keysOr(keys, touch string) string {
	if a.Settings.Touch {
		return touch
	}
	return keys
}
