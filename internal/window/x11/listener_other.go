//go:build !js && !linux

package x11

import (
	"runtime"
)

// Native reports whether windows on this system belong to an X server.
const Native = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// Listener exists only on Linux, so all input is polled.
type Listener struct{}

func Listen(Window) *Listener { return nil }

func (*Listener) Close() {}
