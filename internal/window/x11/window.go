//go:build !js

// Package x11 hears a window's keys and clicks straight from the X server.
package x11

import (
	"image"

	"github.com/zxnim/zxnim/internal/window/input"
)

// Window is what a Listener tells of its events, from a goroutine of its own.
type Window interface {
	Put(input.Event)
	// Cell returns the cell under a device pixel.
	Cell(at image.Point) input.Cell
	// Expose says that the window must be drawn again.
	Expose()
}
