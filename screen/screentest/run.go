package screentest

import (
	"fmt"
	"testing"

	"github.com/zxnim/zxnim/internal/shot/golden"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// Run is a program that a test drives. Most of its methods do what the script
// command of the same name does, and each key or click takes one tick of 1/50 s.
//
// When a method fails, or the program returns an error, the test stops as it
// does with t.Fatal. Only [Run.Snap] lets it go on. A failing report, such as
// "B Integer out of range", also fails the test, unless [Run.Expect] names it.
type Run struct {
	t       testing.TB
	player  script.Player
	capture script.Capture
	goldens *golden.Folder // nil outside a test
	heard   golden.Sounds
	last    host.Output // of the latest tick
}

// Start starts a program with those arguments. Its seed is 1, unless they include
// --seed. The run is closed when the test ends.
//
// Outside a test, as in a tool that makes pictures for a manual, t may be nil.
// A failure then panics, there are no snaps, and the caller closes the run.
func Start(t testing.TB, app host.App, args ...string) *Run {
	r := &Run{t: noTest{}}
	if t != nil {
		t.Helper()
		r.t, r.goldens = t, folderOf(t, checker(app))
		t.Cleanup(r.finish)
	}
	warn(app.Warnings...)
	r.player = script.Player{App: app, OnTick: r.observe, OnWarning: func(warning error) { warn(warning) }, Patience: patience}
	env, err := host.NewEnv(args, 1)
	r.must(err)
	env.Settings = script.DefaultEnv().Settings
	r.Restart(env)
	return r
}

func (r *Run) observe(runner *host.Runner, out host.Output) error {
	r.last = out
	r.capture.Add(runner, out)
	r.heard.Hear(out)
	return nil
}

func (r *Run) must(err error) {
	if err != nil {
		r.t.Helper()
		r.t.Fatal(r.player.WithCause(err))
	}
}

func (r *Run) runner() *host.Runner {
	runner, err := r.player.Runner()
	if err != nil {
		r.t.Helper()
		r.t.Fatal(err)
	}
	return runner
}

// Restart closes the program and starts it again from env, which can give it a
// saved state or other settings. A GIF or WAV goes on across a restart.
func (r *Run) Restart(env host.Env) {
	r.t.Helper()
	if env.ReadFile == nil {
		env.ReadFile = script.DefaultEnv().ReadFile
	}
	r.must(r.player.Restart(env))
	r.runner()
}

// Close closes the program. It may be called more than once.
func (r *Run) Close() {
	r.t.Helper()
	r.must(r.player.Close())
}

// Send gives the program one tick with any event, and returns what it asked of its host.
func (r *Run) Send(e host.Event) host.Output {
	r.t.Helper()
	r.must(r.player.Send(e))
	return r.last
}

// Type presses the key for each character of text.
func (r *Run) Type(text string) {
	r.t.Helper()
	r.must(r.player.Type(text))
}

// Key presses each key in turn, such as 'a' or [host.Enter].
func (r *Run) Key(keys ...host.Key) {
	r.t.Helper()
	for _, key := range keys {
		r.Send(host.Event{Kind: host.Press, Key: key})
	}
}

// Hold presses a key, and keeps it down until [Run.Release].
func (r *Run) Hold(key host.Key) {
	r.t.Helper()
	r.Send(host.Event{Kind: host.Press, Key: key, Held: true})
}

// Release lets a held key come up.
func (r *Run) Release(key host.Key) {
	r.t.Helper()
	r.Send(host.Event{Kind: host.Release, Key: key})
}

// Click clicks the [host.Control] with that name or label. It is never taken
// for the second half of a double click.
func (r *Run) Click(text string) {
	r.t.Helper()
	r.must(r.player.Click(text))
}

// ClickAt clicks a cell, from 0, 0 at the top left to 23, 31.
func (r *Run) ClickAt(row, col int) {
	r.t.Helper()
	r.must(script.CheckCell("click", row, col))
	r.Send(host.Event{Kind: host.Click, Row: row, Col: col})
}

// Wait lets some ticks pass. It and [Run.Until] drive a program that never settles.
func (r *Run) Wait(ticks int) {
	r.t.Helper()
	r.must(r.player.Wait(ticks))
}

// Settle lets ticks pass until no pause, animation or tune remains. It fails if
// that takes more than a minute of the program's time.
func (r *Run) Settle() {
	r.t.Helper()
	r.must(r.player.Settle())
}

// Expect fails unless the screen has those whole words, in any letter case and
// across the ends of lines. A number is one word, with its sign and its fraction.
// A report is matched only from its code on, as by "0 OK", which also allows a failing one.
func (r *Run) Expect(text string) {
	r.t.Helper()
	r.must(r.player.Expect(text))
}

// Until lets ticks pass until the screen has those words, as [Run.Expect] finds them.
// It fails if that takes more than ten minutes of the program's time.
func (r *Run) Until(text string) {
	r.t.Helper()
	r.must(r.player.Until(text))
}

// Play plays a script file, such as a recording, from where the run is or from
// the script's own start line. It ignores the snaps, which [Scripts] checks.
func (r *Run) Play(path string) {
	r.t.Helper()
	s, err := script.Load(r.player.App, path)
	r.must(err)
	warn(s.Warnings()...)
	r.must(r.player.Play(s))
}

// Screen returns the program's display.
func (r *Run) Screen() *screen.Screen {
	r.t.Helper()
	return r.runner().Program().Screen()
}

// Saved returns the state that the program started with, as its own saves have
// changed it. Nothing is written to the disk.
func (r *Run) Saved() []byte { return r.player.Saved() }

// noTest stands in for a test. It has only the methods that a Run calls.
type noTest struct{ testing.TB }

func (noTest) Helper()           {}
func (noTest) Fatal(args ...any) { panic("screentest: " + fmt.Sprint(args...)) }
