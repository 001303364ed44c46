//go:build !js && !linux

package x11

// Listen reports false: anywhere but on Linux, all input is polled.
func Listen(Window) (ok bool) { return false }
