package host_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// typewriter prints each character that is typed, with a click.
type typewriter struct{ display *screen.Screen }

func (t typewriter) Tick(e host.Event) (out host.Output) {
	if key := e.Pressed(); key > 0 {
		t.display.Print(screen.Text(string(rune(key))))
		out.Err = out.Tune.Beep(0.01, 20)
	}
	return out
}

func (t typewriter) Screen() *screen.Screen { return t.display }
func (t typewriter) Settled() bool          { return true }

func Example() {
	app := host.App{
		Name: "Typewriter",
		New:  func(host.Env) (host.Program, error) { return typewriter{screen.New()}, nil },
	}

	// window.Main(app) would now open a window. This steps the program as a window does.
	run, err := host.Start(app, host.Env{})
	if err != nil {
		log.Fatal(err)
	}
	for _, char := range "Hi!" {
		run.Tick(host.Event{Kind: host.Press, Key: host.Key(char)})
	}
	fmt.Println(strings.TrimSpace(run.Program().Screen().Text()))
	// Output: Hi!
}
