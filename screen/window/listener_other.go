//go:build !js && !linux

package window

import (
	"runtime"

	"github.com/zxnim/zxnim/screen"
)

const onX11 = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// listener exists only on Linux, so all input is polled.
type listener struct{}

func listen(*display) *listener { return nil }

func (*listener) close() {}

func (*listener) flash(*screen.Frame, viewport) (done bool) { return false }
