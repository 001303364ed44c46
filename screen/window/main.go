//go:build !js

package window

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/window/console"
	"github.com/zxnim/zxnim/internal/window/desktop"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen/host"
)

const usage = `Options:
  --scale 1..16    the window's size, in multiples of 320×240
  --fullscreen     fill the monitor
  --mute           start with the sound off
  --record SCRIPT  write what is played to a script that replays it
  --seed N         start from this seed, from 0 to 4294967295
  --help           show this help

Keys:
  F4   save the run so far as a script
  F8   switch the sound off or on
  F9   save a picture of the screen
  F11  enter or leave fullscreen
`

var errHelp = errors.New("help was asked for")

var run = desktop.Run

func runMain(app host.App) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second interrupt ends a program that is stuck
	o, err := parseArgs(os.Args[1:])
	if err == nil {
		o.Log = os.Stderr
		err = Run(ctx, app, o)
	}
	console.Exit(report(app, err, console.Stdout, console.Stderr))
}

// report tells how a run ended, and returns the exit code.
func report(app host.App, err error, stdout, stderr io.Writer) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, errHelp) {
		_, _ = io.WriteString(stdout, help(app))
		return 0
	}
	_, _ = fmt.Fprintf(stderr, "%s: %v\n", app.Name, err)
	if _, mistake := errors.AsType[loop.ArgumentError](err); mistake {
		return 2
	}
	return 1
}

func help(app host.App) string {
	text := strings.TrimSuffix(app.Name+": "+app.Description, ": ") + "\n\n" + usage
	if len(app.Options) > 0 {
		text += "\nThe program's own options: --" + strings.Join(app.Options, ", --") + "\n"
	}
	return text
}

// parseArgs takes the window's options out of a command line.
func parseArgs(args []string) (o Options, err error) {
	if slices.ContainsFunc(args, func(arg string) bool { return arg == "-h" || strings.EqualFold(arg, "--help") }) {
		return o, errHelp
	}
	record := func(path string) error {
		if path == "" {
			return errors.New("--record needs the name of a file to write")
		}
		o.Record = path
		return nil
	}
	o.Args, err = flags.Take(args,
		flags.Number("scale", 1, picture.MaxScale, func(n uint32) { o.Scale = int(n) }),
		flags.Switch("fullscreen", &o.Fullscreen),
		flags.Switch("mute", &o.Mute),
		flags.Flag{Name: "record", Set: record})
	if err != nil {
		return o, loop.ArgumentError{Err: err}
	}
	return o, nil
}
