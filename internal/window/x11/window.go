//go:build !js

// Package x11 hears a window's keys and clicks straight from the X server.
// Ebitengine keeps neither the order of a frame's keys nor the place of a click,
// and does not say when the window has been uncovered.
package x11

import (
	"image"
	"runtime"

	"github.com/zxnim/zxnim/internal/window/input"
)

// Native reports whether windows on this system belong to an X server.
const Native = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// Window is what Listen tells of its events, from a goroutine of its own.
type Window interface {
	Put(input.Event)
	// Cell returns the cell under a device pixel.
	Cell(at image.Point) input.Cell
	// Expose says that the window must be drawn again.
	Expose()
}
