//go:build !js

package desktop

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/window/display"
	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// bench is a session with no window, in virtual time.
type bench struct {
	t     *testing.T
	in    *input.Inbox
	log   strings.Builder
	shown atomic.Pointer[display.Appearance]
	shows atomic.Int32
	stop  func() error
}

// inBubble runs a test in a folder of its own, which also holds the saved state.
func inBubble(t *testing.T, test func(t *testing.T)) {
	t.Chdir(t.TempDir())
	t.Setenv("TOY_HOME", ".")
	t.Setenv("ZXNIM_HOME", ".")
	synctest.Test(t, test)
}

func open(t *testing.T, app host.App, o loop.Options) (*bench, error) {
	b := &bench{t: t, in: input.NewInbox()}
	o.Log = &b.log
	s, err := newSession(app, host.Env{Args: o.Args, ReadFile: os.ReadFile, Settings: host.Settings{Muted: true}}, o, b.in,
		func(a display.Appearance) { b.shown.Store(&a); b.shows.Add(1) })
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error, 1)
	go func() { result <- s.run(ctx) }()
	b.stop = func() error { cancel(); return <-result }
	return b.pass(time.Second), nil
}

func mustOpen(t *testing.T, o loop.Options) *bench {
	t.Helper()
	b, err := open(t, testrig.Toy(), o)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *bench) mustStop() {
	b.t.Helper()
	if err := b.stop(); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) pass(d time.Duration) *bench {
	time.Sleep(d)
	synctest.Wait()
	return b
}

func (b *bench) down(key host.Key) *bench {
	b.in.Put(input.Event{Kind: input.KeyDown, Code: int(key), Stroke: input.Stroke{Typed: key}})
	return b
}

func (b *bench) up(key host.Key) *bench {
	b.in.Put(input.Event{Kind: input.KeyUp, Code: int(key)})
	return b
}

func (b *bench) tap(key host.Key) *bench { return b.down(key).up(key) }

func (b *bench) text() string {
	s := screen.New()
	s.Load(b.shown.Load().Frame.Memory)
	return s.Text()
}

func TestASettledSessionSleepsExceptToFlash(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := mustOpen(t, loop.Options{})
		b.tap('w').pass(time.Second / 2)
		if b.shown.Load().Asleep {
			t.Error("it sleeps while the program works")
		}
		before := b.pass(time.Second).shows.Load()
		b.pass(10 * time.Minute)
		if b.shows.Load() != before || !b.shown.Load().Asleep {
			t.Error("it woke the display for nothing")
		}
		before = b.tap('f').pass(time.Second).shows.Load()
		b.pass(100 * screen.FlashTicks * tickTime)
		if flashes := b.shows.Load() - before; flashes != 100 || !b.shown.Load().Asleep {
			t.Errorf("it flashed %d times, want 100", flashes)
		}
	})
}

func TestAnIdleWindowSeesAnothersSave(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		first, second := mustOpen(t, loop.Options{}), mustOpen(t, loop.Options{})
		first.tap('+').tap('+').pass(2 * lookEvery)
		testrig.Contains(t, second.text(), "Count 2")
		second.tap('+').pass(tickTime)
		if err := second.stop(); err != nil || testrig.Read(t, "save.json") != "3" {
			t.Errorf("saved %q, with %v", testrig.Read(t, "save.json"), err)
		}
	})
}

func TestKeysAreHeldRepeatedAndReleased(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := mustOpen(t, recorded)
		b.tap('a').down('b').down('b').pass(time.Second).down(host.Left).pass(28 * tickTime)
		b.in.Put(input.Event{Kind: input.Unfocused})
		b.pass(time.Second).up('b').pass(time.Second)
		var events []string
		for line := range strings.Lines(testrig.Read(t, "run.zxs")) {
			if !strings.HasPrefix(line, "wait") && line != "settle\n" {
				events = append(events, line)
			}
		}
		const want = "type \"a\"\nhold \"b\"\nhold left\nhold left\nrelease \"b\"\nrelease left\n"
		if got := strings.Join(events[2:], ""); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	})
}

func TestABurstOfKeysIsPlayedWhole(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := mustOpen(t, loop.Options{})
		for range 300 {
			b.tap('n')
		}
		testrig.Contains(t, b.tap('+').pass(7*time.Second).text(), "Count 1", "Page 301")
	})
}

func TestTheDateChangesAtMidnightInASleepingWindow(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		year, month, day := time.Now().Date()
		time.Sleep(time.Until(time.Date(year, month, day, 23, 59, 0, 0, time.Local)))
		today := host.DateOf(time.Now())
		b := mustOpen(t, recorded)
		testrig.Contains(t, b.pass(58*time.Second).text(), today.String())
		testrig.Contains(t, b.pass(3*time.Second).text(), (today + 1).String())
		b.replays()
	})
}

func TestAReloadKeepsTheSavedStateAndTheSettings(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		reload := make(chan host.App)
		b := mustOpen(t, loop.Options{Record: "run.zxs", Reload: reload})
		b.tap('n').tap('+').tap(input.MuteKey).pass(time.Second)
		reload <- host.App{Name: "broken"}
		testrig.Contains(t, b.pass(time.Second).text(), "Count 1", "Page 2")
		testrig.Contains(t, b.log.String(), "The new version cannot start: the app \"broken\" has no New")

		reload <- testrig.Toy()
		close(reload)
		testrig.Contains(t, b.pass(time.Second).text(), "Count 1", "Page 1", "{false ")
		b.tap('n').tap('n').pass(time.Second).replays()
		if script := testrig.Read(t, "run.zxs"); strings.Count(script, "start") != 1 || strings.Contains(script, "+") {
			t.Errorf("the recording did not start afresh:\n%s", script)
		}
	})
}

func TestEachBASICProgramHasSavedStateOfItsOwn(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const counts = `10 DIM n(1): LOAD "n" DATA n(): LET n(1)=n(1)+1: SAVE "n" DATA n(): CLS: PRINT "Count ";n(1)`
		app, err := basic.Load("game.bas", []byte(counts))
		if err != nil {
			t.Fatal(err)
		}
		here, _ := os.Getwd()
		for _, c := range [][2]string{
			{"game.bas", "1"}, {"game.tap", "1"}, {"old/game.bas", "1"}, {loop.NoFile, "1"},
			{filepath.Join(here, "game.bas"), "2"}, {loop.NoFile, "2"},
		} {
			b, err := open(t, app, loop.Options{File: c[0]})
			if err != nil {
				t.Fatal(err)
			}
			testrig.Contains(t, b.pass(5*time.Second).text(), "Count "+c[1])
			if c[0] == "game.tap" {
				if err := os.Remove("game.tap.saved.tap"); err != nil {
					t.Fatal(err)
				}
			}
			b.mustStop()
		}
		if tapes, _ := filepath.Glob("*.tap"); len(tapes) != 1 || tapes[0] != "game.bas.saved.tap" {
			t.Errorf("the folder holds %v", tapes)
		}
	})
}

// asker is the toy, but it answers any key with an Output.
type asker struct {
	host.Program
	out host.Output
}

func (a asker) Tick(e host.Event) (out host.Output) {
	if e.Kind == host.Press {
		return a.out
	}
	return out
}

func TestALogLineIsPrintedAndALinkIsSavedAsACommand(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		out := host.Output{Log: "game.bas:3: 2 Variable not found", Request: host.CopyLink, Link: []string{"--day", "3"}, LinkText: "Solved!"}
		b, err := open(t, host.App{Name: "toy", New: func(env host.Env) (host.Program, error) {
			toy, err := testrig.Toy().New(env)
			return asker{toy, out}, err
		}}, loop.Options{})
		if err != nil {
			t.Fatal(err)
		}
		b.tap('a').pass(time.Second)
		logged, path, _ := strings.Cut(strings.TrimSpace(b.log.String()), "\ntoy: Text saved as ")
		if text := testrig.Read(t, path); logged != out.Log || text != "Solved!\ntoy --day 3\n" {
			t.Errorf("logged %q, and saved %q", logged, text)
		}
	})
}
