//go:build !js && !linux

package window

import "github.com/zxnim/zxnim/screen"

const canListen = false

// listener does not exist away from X11, so all input is polled.
type listener struct{}

func listen(*display) *listener { return nil }

func (*listener) close() {}

func (*listener) flash(*screen.Frame, viewport) (done bool) { return false }
