package art

import (
	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

var (
	masthead, panorama, logo, icon = named("masthead"), named("panorama"), named("logo"), named("icon")

	logoInks = [...]screen.Color{screen.White, screen.White, screen.Yellow, screen.Yellow, screen.Red, screen.Magenta}
)

// Title starts the title screen. Its controls lie in rows 12 to 23, and with
// room for Continue, between the two opponents. Tips go under the logo.
func Title(c *ui.Canvas, roomForContinue bool) {
	const top, bottom = 11, 22
	Blank(c)
	c.TipRow, c.RefusalRow = masthead().Rows, masthead().Rows
	masthead().paint(c, 0, 0)
	faceOff(c, top, Nobody)
	if !roomForContinue {
		drawMatches(c, top)
	}
	frame(c, top, bottom, screen.Red)
	legend(c, top, 7, Note, "STICKS AND STONES")
}

// Loading draws the screen that shows while the game itself is loading.
func Loading(s *screen.Screen) {
	const floor = 21
	var c ui.Canvas
	c.Begin(s)
	c.Clear(screen.Black)
	logo().shade(&c, 0, (screen.Cols-logo().Cols)/2, logoInks[:])
	panorama().paint(&c, logo().Rows, 0)
	faceOff(&c, floor, Nobody)
	drawMatches(&c, floor)
	Forest.boxFront(&c, floor)
	c.Centre(screen.Rows-1, Quiet, "Program: zxnim")
}

// IconCells is the width and height of the icon.
const IconCells = 4

// Icon draws the program's icon in the top left corner of the screen.
func Icon(s *screen.Screen) {
	var c ui.Canvas
	c.Begin(s)
	c.Clear(screen.Black)
	icon().paint(&c, 0, 0)
}
