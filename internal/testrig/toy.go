package testrig

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// Toy returns a small program for testing the frontend, whose screen shows all
// that has happened to it.
//
// It is a counter on numbered pages. The control More, or +, counts, saves and
// BEEPs. Next, or n, turns the page. The key w works for a second, f makes a cell
// FLASH, and m mutes. The key o works too, and moves the speaker at [ToyHz] meanwhile.
// With --restless it never settles. Its saved state is a number.
func Toy() host.App {
	return host.App{Name: "toy", New: newToy, CheckSaved: func(saved []byte) error {
		if string(saved) == "newer" {
			return host.ErrNewerSave
		}
		if _, err := strconv.Atoi(string(saved)); err != nil {
			return errors.New("it is not a number")
		}
		return nil
	}}
}

// ToyHz is the pitch of the toy's key o. No tick holds a whole number of its cycles.
const (
	ToyHz        = sound.ClockHz / 2.0 / toyHalfCycle
	toyHalfCycle = 3977
)

// SquareWave appends the edges that fall in one tick, of a wave that began with tick 0.
func SquareWave(edges []int32, tick, halfCycle int) []int32 {
	for at := (halfCycle - tick*sound.TickTStates%halfCycle) % halfCycle; at < sound.TickTStates; at += halfCycle {
		edges = append(edges, int32(at))
	}
	return edges
}

type toy struct {
	env               host.Env
	screen            *screen.Screen
	count, page, work int
	humming           bool
	edges             []int32
	history           uint32 // a hash of every tick that it was given
}

func newToy(env host.Env) (host.Program, error) {
	for _, arg := range env.Args {
		if arg != "--restless" {
			return nil, fmt.Errorf("unknown option %q", arg)
		}
	}
	t := &toy{env: env, screen: screen.New(), page: 1, history: env.Seed}
	t.count, _ = strconv.Atoi(string(env.Saved))
	return t, nil
}

func (t *toy) Settled() bool { return t.work == 0 && len(t.env.Args) == 0 }

func (t *toy) Controls() []host.Control {
	return []host.Control{
		{Name: "More", Key: '+', Area: image.Rect(0, 10, 10, 13)},
		{Name: "Next", Key: 'n', Area: image.Rect(10, 10, 20, 13), ID: strconv.Itoa(t.page)},
	}
}

func (t *toy) Tick(e host.Event) (out host.Output) {
	t.work = max(0, t.work-1)
	t.history++
	if e.Kind != host.None {
		for _, b := range fmt.Appendf(nil, "%+v", e) {
			t.history = t.history*31 + uint32(b)
		}
	}
	pressed := func(key host.Key, name string) bool {
		return e.Pressed() == key || e.Kind == host.Click && e.Text == name
	}
	switch {
	case pressed('+', "More"):
		t.count++
		out.Err = out.Tune.Beep(0.1, float64(t.count%12))
		out.Save = func(stored []byte) []byte {
			n, _ := strconv.Atoi(string(stored))
			return strconv.AppendInt(nil, int64(n+1), 10)
		}
	case pressed('n', "Next"):
		t.page++
	case e.Pressed() == 'w' || e.Pressed() == 'o':
		t.work, t.humming = screen.TicksPerSecond, e.Key == 'o'
	case e.Pressed() == 'f':
		out.Err = t.screen.Print(screen.At(20, 0), screen.Flash(1), screen.Text("!"))
	case e.Pressed() == 'm':
		out.Request = host.Mute
	case e.Kind == host.Stored:
		t.count, _ = strconv.Atoi(e.Text)
	case e.Kind == host.Adjust:
		t.env.Settings = e.Settings
	}
	if t.humming && t.work > 0 {
		t.edges = SquareWave(t.edges[:0], screen.TicksPerSecond-t.work, toyHalfCycle)
		out.Edges = t.edges
	}
	return out
}

func (t *toy) Screen() *screen.Screen {
	t.screen.Print(screen.At(0, 0), screen.Text(fmt.Sprintf("Count %-9d\nPage %-9d\nSeed %d %v\n%-20v\n%08x",
		t.count, t.page, t.env.Seed, t.env.Seeded, t.env.Settings, t.history)))
	t.screen.Print(screen.At(11, 3), screen.Ink(screen.Blue), screen.Text("More      Next"))
	return t.screen
}
