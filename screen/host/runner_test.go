package host_test

import (
	"errors"
	"image"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

func start(t *testing.T, app host.App) *host.Runner {
	t.Helper()
	r, err := host.Start(app, host.Env{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func wait(r *host.Runner, ticks int) {
	for range ticks {
		r.Tick(host.Event{})
	}
}

func press(key host.Key) host.Event { return host.Event{Kind: host.Press, Key: key} }
func click(row, col int) host.Event { return host.Event{Kind: host.Click, Row: row, Col: col} }

func TestOnlyABlindSecondClickIsDropped(t *testing.T) {
	sure := click(11, 10)
	sure.Sure = true
	for name, c := range map[string]struct {
		first, second host.Event
		ticksApart    int
		want          string
	}{
		"at once":                  {click(11, 10), click(11, 10), 1, "Page 2"},
		"half a second later":      {click(11, 10), click(11, 10), 25, "Page 2"},
		"just after that":          {click(11, 10), click(11, 10), 26, "Page 3"},
		"three cells away":         {click(10, 10), click(12, 13), 5, "Page 2"},
		"four cells away":          {click(10, 10), click(10, 14), 5, "Page 3"},
		"a sure click":             {click(11, 10), sure, 1, "Page 3"},
		"after a sure click":       {sure, click(11, 10), 1, "Page 2"},
		"on an unchanged control":  {click(11, 9), click(11, 9), 1, "Count 2"},
		"beside a changed control": {click(11, 10), click(11, 9), 1, "Count 1"},
	} {
		r := start(t, testrig.Toy())
		r.Tick(c.first)
		wait(r, c.ticksApart-1)
		r.Tick(c.second)
		t.Run(name, func(t *testing.T) { testrig.Contains(t, r.Program().Screen().Text(), c.want) })
	}
}

// pair has two controls side by side. Each click enables the one and disables the other.
type pair struct {
	puppet
	clicks int
}

func (p *pair) Controls() []host.Control {
	return []host.Control{
		{Name: "Row", Area: image.Rect(0, 0, 2, 1), Disabled: p.clicks%2 == 1},
		{Name: "Take", Area: image.Rect(2, 0, 4, 1), Disabled: p.clicks%2 == 0},
	}
}

func (p *pair) Tick(e host.Event) host.Output {
	if e.Kind == host.Click {
		p.clicks++
	}
	return host.Output{}
}

func TestAControlThatItsNeighbourHasJustEnabledTakesAClick(t *testing.T) {
	for cols, want := range map[[2]int]int{{1, 2}: 2, {1, 1}: 1, {2, 3}: 1} {
		var p pair
		r := start(t, host.App{New: func(host.Env) (host.Program, error) { return &p, nil }})
		r.Tick(click(0, cols[0]))
		r.Tick(click(0, cols[1]))
		if p.clicks != want {
			t.Errorf("of clicks in columns %v the program had %d, want %d", cols, p.clicks, want)
		}
	}
}

func TestFind(t *testing.T) {
	r := start(t, testrig.Toy())
	for text, want := range map[string]bool{"Next": true, " nEXT ": true, "n  next": true, "Nex": false, "": false} {
		if e, found := r.Find(text); found != want || found && e != r.Resolve(click(12, 19)) {
			t.Errorf("%q: got %+v, %v", text, e, found)
		}
	}
}

// puppet puts out what it is told to, and counts its ticks.
type puppet struct {
	next         host.Output
	ticks, slept int
}

func (p *puppet) Slept(ticks int)             { p.slept += ticks }
func (p *puppet) Tick(host.Event) host.Output { p.ticks++; return p.next }
func (p *puppet) Screen() *screen.Screen      { return screen.New() }
func (p *puppet) Settled() bool               { return true }

func (p *puppet) app() host.App {
	return host.App{New: func(host.Env) (host.Program, error) { return p, nil }}
}

func TestASettledProgramTicksOnlyAtTheStartAndForEvents(t *testing.T) {
	var p puppet
	r := start(t, p.app())
	if r.Settled() {
		t.Error("settled before the first tick")
	}
	wait(r, 10)
	r.Tick(press('a'))
	wait(r, 10)
	if p.ticks != 2 || p.slept != 9 || !r.Settled() {
		t.Errorf("%d ticks, %d slept, settled %v", p.ticks, p.slept, r.Settled())
	}
}

func TestTunesQueueAndKeepTimeWhenMuted(t *testing.T) {
	var tune sound.Tune
	if err := tune.Pause(10); err != nil {
		t.Fatal(err)
	}
	const tick = sound.TickTStates
	for name, c := range map[string]struct {
		second, want host.Output
		ticks        int // until the run settles
	}{
		"queued":           {host.Output{Tune: tune}, host.Output{Tune: tune}, 19},
		"in place":         {host.Output{Tune: tune, Hush: true}, host.Output{Tune: tune, Hush: true}, 10},
		"exactly after":    {host.Output{Tune: tune, Delay: 9 * tick}, host.Output{Tune: tune}, 19},
		"after a gap":      {host.Output{Tune: tune, Delay: 9*tick + 5}, host.Output{Tune: tune, Delay: 5}, 20},
		"muted":            {host.Output{Tune: tune, Request: host.Mute}, host.Output{Hush: true}, 10},
		"after a long gap": {host.Output{Tune: tune, Delay: 61 * sound.ClockHz}, host.Output{}, 9},
	} {
		p := puppet{next: host.Output{Tune: tune, Hush: true}}
		r := start(t, p.app())
		if r.Tick(host.Event{}).Hush {
			t.Errorf("%s: hushed a silence", name)
		}
		p.next = c.second
		got, ticks := r.Tick(press('a')), 0
		for ; !r.Settled(); ticks++ {
			wait(r, 1)
		}
		if got.Hush != c.want.Hush || got.Delay != c.want.Delay || !slices.Equal(got.Tune, c.want.Tune) || ticks != c.ticks {
			t.Errorf("%s: got %+v, and settled after %d ticks", name, got, ticks)
		}
	}
}

func TestOnlyFlashChangesASettledFrame(t *testing.T) {
	flash, still := press('f'), host.Event{Kind: host.Adjust, Settings: host.Settings{Still: true}}
	for want, events := range map[int][][2]host.Event{0: {{}, {flash, still}}, 4: {{flash}}} {
		for _, pair := range events {
			r := start(t, testrig.Toy())
			r.Tick(pair[0])
			r.Tick(pair[1])
			changes := 0
			for range 4 * screen.FlashTicks {
				before, due := r.Frame(), r.UntilFlash() == 1
				wait(r, 1)
				if due {
					changes++
				}
				if r.Frame().Equal(before) == due {
					t.Fatalf("%v: UntilFlash was wrong", pair)
				}
			}
			if changes != want {
				t.Errorf("%v: %d changes, want %d", pair, changes, want)
			}
		}
	}
}

func TestAnErrorEndsTheRun(t *testing.T) {
	p := puppet{next: host.Output{Err: errors.New("broken")}}
	r := start(t, p.app())
	wait(r, 1)
	out := r.Tick(press('a'))
	if out.Err == nil || p.ticks != 1 {
		t.Errorf("the program had %d ticks", p.ticks)
	}
	if _, err := host.Start(host.App{Name: "empty"}, host.Env{}); err == nil {
		t.Error("started an app with no New")
	}
}

func TestAProgramIsNeverGivenBytesThatItRefuses(t *testing.T) {
	if _, err := host.Start(testrig.Toy(), host.Env{Saved: []byte("junk")}); err == nil {
		t.Error("started from junk")
	}
}

func TestNewEnvTakesOutTheSeed(t *testing.T) {
	for _, args := range [][]string{{"a", "--seed", "5", "b"}, {"a", "b", "--SEED= 5"}} {
		if env, err := host.NewEnv(args, 1); err != nil || env.Seed != 5 || !env.Seeded || !slices.Equal(env.Args, []string{"a", "b"}) {
			t.Errorf("%q: got %+v, %v", args, env, err)
		}
	}
	for _, arg := range []string{"--seed", "--seed=-1", "--seed=4294967296", "--seed=1.5"} {
		if _, err := host.NewEnv([]string{arg}, 1); err == nil {
			t.Errorf("accepted %s", arg)
		}
	}
}

func TestAMutedRunHasNoEdges(t *testing.T) {
	r := start(t, testrig.Toy())
	if loud, muted := r.Tick(press('o')).Edges, r.Tick(press('m')).Edges; len(loud) == 0 || len(muted) > 0 {
		t.Errorf("%d edges, and %d when muted", len(loud), len(muted))
	}
}
