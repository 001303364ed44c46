//go:build !js

package window_test

import (
	"context"
	"fmt"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/window"
)

// typewriter prints each character that is typed, with a click.
type typewriter struct{ display *screen.Screen }

func (t typewriter) Screen() *screen.Screen { return t.display }
func (t typewriter) Settled() bool          { return true }

func (t typewriter) Tick(e host.Event) (out host.Output) {
	if key := e.Pressed(); key > 0 {
		t.display.Print(screen.Text(string(rune(key))))
		out.Err = out.Tune.Beep(0.01, 24)
	}
	return out
}

var app = host.App{
	Name: "Typewriter",
	New:  func(host.Env) (host.Program, error) { return typewriter{screen.New()}, nil },
}

// This is the whole of a main function, for a desktop or a browser.
func ExampleMain() {
	window.Main(app)
}

// Run suits a command that has its own flags, and reports its own errors.
func ExampleRun() {
	err := window.Run(context.Background(), app, window.Options{Scale: 2, Args: []string{"--seed", "soon"}})
	fmt.Println(err)
	// Output: seed cannot be "soon": use a whole number from 0 to 4294967295
}
