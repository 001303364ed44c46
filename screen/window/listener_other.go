//go:build !js && !linux

package window

const canListen = false

// listener does not exist away from X11, so all input is polled.
type listener struct{}

func listen(*display) *listener { return nil }

func (*listener) close() {}
