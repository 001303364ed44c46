package screentest_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"strings"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

// stopwatch counts the ticks for which a key is held.
type stopwatch struct {
	screen  *screen.Screen
	running bool
	ticks   int
}

func (s *stopwatch) Screen() *screen.Screen { return s.screen }
func (s *stopwatch) Settled() bool          { return !s.running }

func (s *stopwatch) Tick(e host.Event) host.Output {
	s.running = e.Held || s.running && e.Kind != host.Release
	if s.running {
		s.ticks++
	}
	return host.Output{Err: s.screen.Print(screen.At(0, 0), screen.Text(fmt.Sprint(s.ticks, " ticks")))}
}

var app = host.App{
	Name: "stopwatch",
	New:  func(host.Env) (host.Program, error) { return &stopwatch{screen: screen.New()}, nil },
}

func Example() {
	run := screentest.Start(nil, app) // a test passes its t, and needs no Close
	defer run.Close()

	run.Hold(' ')
	run.Wait(24)
	run.Release(' ')
	run.Expect("25 ticks")

	film, err := gif.DecodeAll(bytes.NewReader(run.GIF(2)))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(strings.TrimSpace(run.Screen().Text()))
	fmt.Println(len(film.Image), "frames of", film.Config.Width, "by", film.Config.Height)
	// Output:
	// 25 ticks
	// 25 frames of 640 by 480
}
