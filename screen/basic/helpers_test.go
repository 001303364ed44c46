package basic

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen/host"
)

// testRun is a program under the runner that every host uses.
type testRun struct {
	*Program
	t       *testing.T
	runner  *host.Runner
	outputs []host.Output // one a tick
}

func start(t *testing.T, code func(*Machine)) *testRun {
	t.Helper()
	return startApp(t, App("Test", code), host.Env{Seed: 1})
}

// load starts the program in a file called game.bas.
func load(t *testing.T, file string, args ...string) *testRun {
	t.Helper()
	return startApp(t, mustLoad(t, file), host.Env{Seed: 1, Args: args})
}

func mustLoad(t testing.TB, file string) host.App {
	t.Helper()
	app, err := Load("game.bas", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func startApp(t *testing.T, app host.App, env host.Env) *testRun {
	t.Helper()
	runner, err := host.Start(app, env)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := runner.Close(); err != nil {
			t.Error(err)
		}
	})
	return &testRun{Program: runner.Program().(*Program), t: t, runner: runner}
}

func (r *testRun) send(events ...host.Event) *testRun {
	r.t.Helper()
	for _, e := range events {
		out := r.runner.Tick(e)
		if out.Err != nil {
			r.t.Fatal(out.Err)
		}
		r.outputs = append(r.outputs, out)
	}
	return r
}

func (r *testRun) wait(ticks int) *testRun { return r.send(make([]host.Event, ticks)...) }

func (r *testRun) settle() *testRun {
	r.t.Helper()
	for ticks := 0; !r.Settled(); ticks++ {
		if ticks == 100_000 {
			r.t.Fatal("the program does not settle")
		}
		r.wait(1)
	}
	return r
}

// typing presses a key for each character, and Enter for "\n".
func (r *testRun) typing(text string) *testRun {
	for _, char := range text {
		if char == '\n' {
			char = rune(host.Enter)
		}
		r.send(tap(host.Key(char)))
	}
	return r
}

func tap(key host.Key) host.Event     { return host.Event{Kind: host.Press, Key: key} }
func hold(key host.Key) host.Event    { return host.Event{Kind: host.Press, Key: key, Held: true} }
func release(key host.Key) host.Event { return host.Event{Kind: host.Release, Key: key} }

// rows returns those of the screen that are not blank.
func (r *testRun) rows() string {
	return strings.Join(strings.FieldsFunc(r.Screen().Text(), func(c rune) bool { return c == '\n' }), "\n")
}

// lowerScreen returns the text of the last two rows.
func lowerScreen(p *Program) string {
	return strings.TrimSpace(strings.Join(strings.Split(p.Screen().Text(), "\n")[22:], ""))
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %#v, want %#v", what, got, want)
	}
}
