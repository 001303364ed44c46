package scenes

import (
	"bytes"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const tenSticks = "--game sticks --level expert --pile 10 --max 3"

// driver plays a run as a host would, and keeps what it put out.
type driver struct {
	t      testing.TB
	runner *host.Runner
	app    *app
	disk   *[]byte // which several drivers may share, as windows do
	known  []byte  // what this run believes is on it
	ticks  int
	tones  sound.Tune
	said   string
}

// drive starts a first run, with a seed of 1, and lets it settle.
func drive(t testing.TB, args string) *driver {
	t.Helper()
	return driveFrom(t, args, host.Env{Seed: 1}, new([]byte)).settle()
}

func driveFrom(t testing.TB, args string, env host.Env, disk *[]byte) *driver {
	t.Helper()
	env.Args, env.Saved = strings.Fields(args), *disk
	runner, err := host.Start(App(), env)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = runner.Close() })
	return &driver{t: t, runner: runner, app: runner.Program().(*program).app, disk: disk, known: *disk}
}

// nextRunID tells apart the windows that a test opens after its first.
var nextRunID atomic.Uint32

// another opens a second window on the same saved state.
func (d *driver) another(args string) *driver {
	d.t.Helper()
	return driveFrom(d.t, args, host.Env{Seed: 1, RunID: nextRunID.Add(1)}, d.disk).settle()
}

// reload starts again as a reloaded tab does.
func (d *driver) reload(args string) *driver {
	d.t.Helper()
	bookmark := d.runner.Program().(host.Bookmarker).Bookmark()
	return driveFrom(d.t, args, host.Env{Seed: 99, RunID: nextRunID.Add(1), Bookmark: bookmark, Browser: d.app.browser}, d.disk).settle()
}

func (d *driver) send(e host.Event) host.Output {
	if !bytes.Equal(d.known, *d.disk) {
		d.known = *d.disk
		d.send(host.Event{Kind: host.Stored, Text: string(d.known)})
	}
	d.ticks++
	out := d.runner.Tick(e)
	if out.Save != nil {
		d.known = out.Save(d.known)
		*d.disk = d.known
	}
	d.tones = append(d.tones, out.Tune...)
	if out.Say != "" {
		d.said += out.Say + "\n"
	}
	return out
}

func (d *driver) wait(ticks int) *driver {
	for range ticks {
		d.send(host.Event{})
	}
	return d
}

func (d *driver) settle() *driver {
	d.t.Helper()
	for waited := 0; !d.runner.Settled(); waited++ {
		d.wait(1)
		if waited > 20*screen.TicksPerSecond {
			d.t.Fatal("the game does not settle")
		}
	}
	return d
}

var namedKeys = map[rune]host.Key{'\n': host.Enter, '\x1b': host.Esc, '\b': host.Backspace, '←': host.Left, '→': host.Right, '↑': host.Up, '↓': host.Down}

// keys presses a key for each character, with "\x1b" for Esc. A "~" settles.
func (d *driver) keys(keys string) *driver {
	for _, char := range keys {
		key, named := namedKeys[char]
		if !named {
			key = host.Key(char)
		}
		if char == '~' {
			d.settle()
		} else {
			d.send(host.Event{Kind: host.Press, Key: key})
		}
	}
	return d
}

// tap returns a pointer's click on a control, which may be taken for half of a double.
func (d *driver) tap(text string) host.Event {
	d.t.Helper()
	e, ok := d.runner.Find(text)
	if !ok {
		d.t.Fatalf("no %q on the screen:\n%s", text, d.text())
	}
	e.Sure = false
	return e
}

// click clicks controls as a script does.
func (d *driver) click(texts ...string) *driver {
	d.t.Helper()
	for _, text := range texts {
		e := d.tap(text)
		e.Sure = true
		d.send(e)
	}
	return d
}

func (d *driver) has(control string) bool {
	_, found := d.runner.Find(control)
	return found
}

func (d *driver) text() string { return d.runner.Program().Screen().Text() }

// phrases returns the screen's words with single spaces, however they are wrapped.
func (d *driver) phrases() string {
	return strings.Join(strings.FieldsFunc(d.text(), func(r rune) bool { return r <= ' ' || r == '·' || '▀' <= r && r <= '▟' }), " ")
}

func (d *driver) shows(texts ...string) *driver {
	d.t.Helper()
	phrases := d.phrases()
	for _, text := range texts {
		if !strings.Contains(phrases, text) {
			d.t.Fatalf("%q is not on the screen:\n%s", text, d.text())
		}
	}
	return d
}

func (d *driver) hides(texts ...string) *driver {
	d.t.Helper()
	for _, text := range texts {
		if strings.Contains(d.phrases(), text) {
			d.t.Fatalf("%q is on the screen:\n%s", text, d.text())
		}
	}
	return d
}

func (d *driver) stored() save.State {
	state, _ := save.Decode(*d.disk)
	return state
}

// game returns the latest game in the save.
func (d *driver) game() save.Game {
	d.t.Helper()
	game, ok := d.stored().Latest()
	if !ok {
		d.t.Fatalf("no game is saved:\n%s", d.text())
	}
	return game
}

func (d *driver) moves() string { return d.game().Match.Moves("") }
func (d *driver) id() string    { return d.game().Match.ID() }

// histories returns every move of each saved game, the latest game first.
func (d *driver) histories() string {
	var all []string
	for _, game := range d.stored().Games {
		all = append(all, game.Match.Whole().Moves(""))
	}
	return strings.Join(all, ",")
}

func (d *driver) buzzed() bool {
	return slices.Equal(d.tones[max(0, len(d.tones)-len(refusalTune)):], refusalTune)
}
