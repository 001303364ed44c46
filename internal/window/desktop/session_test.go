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
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen"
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
	synctest.Test(t, test)
}

func open(t *testing.T, record string) (*bench, error) {
	b := &bench{t: t, in: input.NewInbox()}
	s, err := newSession(testrig.Toy(), host.Env{Settings: host.Settings{Muted: true}}, loop.Options{Record: record, Log: &b.log}, b.in,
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

func mustOpen(t *testing.T, record string) *bench {
	t.Helper()
	b, err := open(t, record)
	if err != nil {
		t.Fatal(err)
	}
	return b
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
		b := mustOpen(t, "")
		if b.tap('w').pass(time.Second / 2); b.shown.Load().Asleep {
			t.Error("it sleeps while the program works")
		}
		before := b.pass(time.Second).shows.Load()
		if b.pass(10 * time.Minute); b.shows.Load() != before || !b.shown.Load().Asleep {
			t.Error("it woke the display for nothing")
		}
		before = b.tap('f').pass(time.Second).shows.Load()
		if flashes := b.pass(100*screen.FlashTicks*tickTime).shows.Load() - before; flashes != 100 || !b.shown.Load().Asleep {
			t.Errorf("it flashed %d times, want 100", flashes)
		}
	})
}

func TestAnIdleWindowSeesAnothersSave(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		first, second := mustOpen(t, ""), mustOpen(t, "")
		first.tap('+').tap('+').pass(2 * store.LookEvery)
		testrig.Contains(t, second.text(), "Count 2")
		second.tap('+').pass(tickTime)
		if err := second.stop(); err != nil || testrig.Read(t, "save.json") != "3" {
			t.Errorf("saved %q, with %v", testrig.Read(t, "save.json"), err)
		}
	})
}

func TestKeysAreHeldRepeatedAndReleased(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := mustOpen(t, "run.zxs")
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
		b := mustOpen(t, "")
		for range 300 {
			b.tap('n')
		}
		testrig.Contains(t, b.tap('+').pass(7*time.Second).text(), "Count 1", "Page 301")
	})
}

func TestAKeySavesTheRunSoFar(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := mustOpen(t, "")
		b.tap('n').pass(time.Second).tap(input.ScriptKey).pass(time.Second)
		_, path, _ := strings.Cut(strings.TrimSpace(b.log.String()), "toy: Script saved as ")
		testrig.InOrder(t, testrig.Read(t, path), "start ", `type "n"`, "snap end\n")
	})
}

func TestARecordingReplacesOnlyARecordingThatHasEnded(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		refused := func(path, why string) {
			t.Helper()
			before, _ := os.ReadFile(path)
			_, err := open(t, path)
			if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), why) || string(after) != string(before) {
				t.Errorf("%s: got %v, want %q and no change", path, err, why)
			}
		}
		first := mustOpen(t, "run.zxs")
		refused("run.zxs", "another window is recording")
		refused(testrig.Write(t, "mine.zxs", "start\n"), "something other than a recording")
		refused(filepath.Join("missing", "run.zxs"), "cannot record to missing")
		if err := first.stop(); err != nil {
			t.Fatal(err)
		}
		testrig.Write(t, "run.zxs", "\uFEFF"+testrig.Read(t, "run.zxs")+strings.Repeat("wait 1\r\n", 1<<18))
		if mustOpen(t, "run.zxs"); len(testrig.Read(t, "run.zxs")) > 200 {
			t.Error("a long recording was not replaced")
		}
	})
}

func TestAFailingRecordingIsToldAtOnce(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		if _, err := os.Stat("/dev/full"); err == nil {
			if _, err := open(t, "/dev/full"); err == nil || !strings.Contains(err.Error(), "no space left") {
				t.Errorf("on a full disk: %v", err)
			}
		}
		b := mustOpen(t, "run.zxs")
		testrig.Write(t, "save.json", strings.Repeat("0", 1<<20)) // too much for a script to hold
		testrig.Contains(t, b.pass(2*store.LookEvery).log.String(), "Recording has stopped: a script holds only 1048576 bytes.")
		testrig.Contains(t, b.tap('n').pass(time.Second).text(), "Page 2")
		if err := b.stop(); err == nil || !strings.Contains(err.Error(), "the recording is incomplete") {
			t.Errorf("at the end: %v", err)
		}
	})
}
