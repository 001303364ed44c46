//go:build !js

// Package desktop runs a program in a window: it keeps time, and joins the display,
// the speaker, the saved state and the recording to the loop.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/window/display"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen/host"
)

// used is set by the first run. Ebitengine cannot be started twice.
var used atomic.Bool

// Run has the main goroutine show the display, while the session ticks on
// another. So a slow frame delays neither the program nor its sound.
func Run(ctx context.Context, app host.App, o loop.Options) error {
	env, err := checkOptions(app, o)
	if err != nil {
		return err
	}
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" { // Ebitengine would speak of /dev/fb0
		return fmt.Errorf("%w: %w", loop.ErrCannotOpen, noDisplay())
	}
	usedBefore := used.Swap(true)
	if usedBefore {
		return fmt.Errorf("%w: a process can open only one", loop.ErrCannotOpen)
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d, result := display.New(app), make(chan error, 1)
	opened, err := d.Run(app, o.Scale, func() bool {
		s, err := newSession(app, env, o, d.Inputs, d.Show)
		if err != nil {
			result <- err
			return false
		}
		go func() {
			result <- s.run(ctx)
			d.End()
		}()
		return true
	})
	cancel()
	if opened {
		return errors.Join(<-result, err)
	}
	if err == nil { // it was closed before its first frame
		return nil
	}
	if strings.Contains(err.Error(), "failed to open display") {
		err = noDisplay()
	}
	return fmt.Errorf("%w: %w", loop.ErrCannotOpen, err)
}

// checkOptions returns the Env that a run starts from, without its saved state.
func checkOptions(app host.App, o loop.Options) (host.Env, error) {
	if strings.TrimSpace(app.Name) == "" {
		return host.Env{}, errors.New("the app has no Name, under which to keep its saved state")
	}
	if o.Scale < 0 || o.Scale > picture.MaxScale {
		return host.Env{}, loop.ArgumentError{Err: fmt.Errorf("the scale must be from 1 to %d, not %d", picture.MaxScale, o.Scale)}
	}
	env, err := host.NewEnv(o.Args, loop.RandomSeed())
	if err != nil {
		return env, loop.ArgumentError{Err: err}
	}
	env.Settings.Muted, env.ReadFile = o.Mute, listing.ReadFile
	return env, nil
}

// noDisplay says why there is no X server to talk to.
func noDisplay() error {
	switch display := os.Getenv("DISPLAY"); {
	case display == "" && os.Getenv("WAYLAND_DISPLAY") != "":
		return errors.New("this Wayland session has no XWayland, which the window needs")
	case display == "":
		return errors.New("there is no display")
	default:
		return fmt.Errorf("the X server at %q is not running, or has refused this user; see DISPLAY and XAUTHORITY", display)
	}
}
