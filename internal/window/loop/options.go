package loop

import (
	"errors"
	"io"
	"math/rand/v2"

	"github.com/zxnim/zxnim/screen/host"
)

// ErrCannotOpen is wrapped by the error of a run for which no window appeared.
var ErrCannotOpen = errors.New("cannot open a window")

// ArgumentError is a mistake in the arguments, for exit code 2.
type ArgumentError struct{ Err error }

func (e ArgumentError) Error() string { return e.Err.Error() }
func (e ArgumentError) Unwrap() error { return e.Err }

// Options are those of package screen/window, which describes them.
type Options struct {
	Args       []string
	Scale      int
	Fullscreen bool
	Mute       bool
	Record     string
	Log        io.Writer
	File       string
	Reload     <-chan host.App
}

// NoFile is a File that no path can be.
const NoFile = "\x00"

// RandomSeed returns a seed that is short enough to read out or type.
func RandomSeed() uint32 { return rand.Uint32N(1_000_000) }
