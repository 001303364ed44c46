//go:build !js

package window

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen/host"
)

// used is set by the first run. Ebitengine cannot be started twice.
var used atomic.Bool

// run has the main goroutine show the display, while the sitting ticks on
// another. So a slow frame delays neither the program nor its sound.
func run(ctx context.Context, app host.App, o Options) error {
	env, err := checkOptions(app, o)
	if err != nil {
		return err
	}
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" { // Ebitengine would speak of /dev/fb0
		return fmt.Errorf("%w: %w", ErrCannotOpen, noDisplay())
	}
	if used.Swap(true) {
		return fmt.Errorf("%w: a process can open only one", ErrCannotOpen)
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	setUp(app, o.Scale)
	d, result := newDisplay(app), make(chan error, 1)
	d.start = func() bool {
		s, err := newSitting(app, env, o, d.inputs, d.show)
		if err != nil {
			result <- err
			return false
		}
		go func() {
			result <- s.run(ctx)
			d.end()
		}()
		return true
	}
	defer d.close()
	err = ebiten.RunGameWithOptions(d, &ebiten.RunGameOptions{X11ClassName: app.Name, X11InstanceName: app.Name})
	if cancel(); d.opened {
		return errors.Join(<-result, err)
	}
	if err == nil { // it was closed before its first frame
		return nil
	}
	if strings.Contains(err.Error(), "failed to open display") {
		err = noDisplay()
	}
	return fmt.Errorf("%w: %w", ErrCannotOpen, err)
}

// checkOptions returns the Env that a run starts from, without its saved state.
func checkOptions(app host.App, o Options) (host.Env, error) {
	if strings.TrimSpace(app.Name) == "" {
		return host.Env{}, errors.New("the app has no Name, under which to keep its saved state")
	}
	if o.Scale < 0 || o.Scale > picture.MaxScale {
		return host.Env{}, argumentError{badScale(strconv.Itoa(o.Scale))}
	}
	env, err := host.NewEnv(o.Args, randomSeed())
	if err != nil {
		return env, argumentError{err}
	}
	env.Settings.Muted = o.Mute
	return env, nil
}

// noDisplay says why there is no X server to talk to.
func noDisplay() error {
	switch display := os.Getenv("DISPLAY"); {
	case os.Getenv("WAYLAND_DISPLAY") != "":
		return errors.New("this Wayland sitting has no XWayland, which the window needs")
	case display == "":
		return errors.New("there is no display")
	default:
		return fmt.Errorf("there is no display at %q", display)
	}
}
