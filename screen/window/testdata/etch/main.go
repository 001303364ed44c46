// Etch is a drawing toy. The window's tests build it as a module of its own, so it
// can use only what anyone's program can.
package main

import (
	"os"

	"example.com/etch/pad"

	"github.com/zxnim/zxnim/screen/window"
)

func main() {
	pad.App.WholeKeyboard = os.Getenv("ETCH_WHOLE_KEYBOARD") != ""
	window.Main(pad.App)
}
