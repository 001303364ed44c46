//go:build !js && !linux

package x11

import (
	"image"
	"runtime"

	"github.com/zxnim/zxnim/screen"
)

// Native reports whether windows on this system belong to an X server.
const Native = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// Listener exists only on Linux, so all input is polled.
type Listener struct{}

func Listen(Window) *Listener { return nil }

func (*Listener) Close() {}

func (*Listener) Flash(*screen.Frame, image.Point, int) (done bool) { return false }
