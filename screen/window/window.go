// Package window runs a program for a person: in a window on a desktop, and in a
// page when it is built for js/wasm. [Main] is the whole of a main function.
//
// The program gets a crisp picture at any size, the keyboard and the mouse, sound
// if there is a device to play it, and saved state that is kept under its name.
// The window has a few keys of its own, which the program is never sent:
//
//	F4   save the run so far as a script, on a desktop
//	F8   switch the sound off or on
//	F9   save a picture of the screen
//	F11  enter or leave fullscreen
package window

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen/host"
)

// ErrCannotOpen is wrapped by the error from [Run] when no window appeared.
// Nothing has then been read or written.
var ErrCannotOpen = loop.ErrCannotOpen

// Options configure [Run]. The zero Options are ready to use.
type Options struct {
	// Args are the program's arguments. "--seed N" among them sets its seed.
	Args []string
	// Scale is the window's first size, from 1 to 16 times 320×240. With 0 it
	// suits the monitor. A page ignores it.
	Scale int
	// Fullscreen fills the monitor from the start.
	Fullscreen bool
	// Mute starts with the sound off.
	Mute bool
	// Record is the path of a script to write as the run goes on, or "". It
	// replaces an earlier recording that nobody has edited, but no other file.
	// A page ignores it.
	Record string
	// Log is given a line for each notice, for each [host.Output] that has a Log,
	// and for why there is no sound. It starts with the app's Warnings. It may be nil.
	Log io.Writer

	// File is the path of the BASIC program that the app was loaded from, or
	// [NoFile]. A recording then starts by loading it, and what it SAVEs is kept
	// on a tape beside that file. A page ignores it.
	File string
	// Reload brings new versions of the app. Each replaces the one that is running,
	// with the same arguments and saved state, and the recording starts afresh.
	// A page ignores it.
	Reload <-chan host.App
}

// NoFile is the File of a run that starts at BASIC's prompt, with no program.
const NoFile = loop.NoFile

// Main runs an app, and then ends the process. On a desktop it takes --scale,
// --fullscreen, --mute, --record, --seed and --help from the command line, and gives
// the other arguments to the program. An interrupt closes the window in good order.
// The exit code is 1 after a failure, and 2 after a mistake in the arguments.
func Main(app host.App) { runMain(app) }

// Run shows an app until the program quits, the window is closed or ctx is done.
// What the program has saved is written by the time that it returns. Unlike [Main],
// it leaves the command line, signals and standard error alone.
//
// A process can open one window, once, and must call Run from its main goroutine.
// In a process that "zxnim web" has started to learn about the app, Run answers and exits.
func Run(ctx context.Context, app host.App, o Options) error {
	page.Answer(app)
	if len(app.Warnings) > 0 && o.Log != nil {
		_, _ = fmt.Fprintln(o.Log, errors.Join(app.Warnings...))
	}
	return run(ctx, app, loop.Options(o))
}
