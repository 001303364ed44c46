package art

import (
	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

var (
	masthead, panorama, logo, icon = named("masthead"), named("panorama"), named("logo"), named("icon")

	logoInks = [...]screen.Color{screen.White, screen.White, screen.Yellow, screen.Yellow, screen.Red, screen.Magenta}
)

// Title starts the title screen. Its controls lie in rows 12 to 22, and with
// room for Continue, between the two opponents in rows 8 to 10.
func Title(c *ui.Canvas, roomForContinue bool) {
	const top, bottom = 11, 21
	c.Clear(screen.Black)
	masthead().paint(c, 0, 0)
	c.Centre(masthead().Rows, Note, "STICKS AND STONES")
	faceOff(c, top, !roomForContinue)
	frame(c, top, bottom, screen.Red)
}

// faceOff stands the two opponents on a row, with or without matches between them.
func faceOff(c *ui.Canvas, floor int, withMatches bool) {
	frog, robot := cast[Frog].faces[Waiting](), cast[Robot].faces[Waiting]()
	frog.paint(c, floor-frog.Rows, 0)
	robot.paint(c, floor-robot.Rows, opponentCol)
	for col := frog.Cols + 1; withMatches && col < opponentCol-1; col++ {
		matches[0][bit(col >= opponentCol-4)]().extend(c, ui.Cells(floor-4, col, 1, 4))
	}
}

// Loading draws the screen that shows while the game itself is loading.
func Loading(s *screen.Screen) {
	const floor = 21
	var c ui.Canvas
	c.Begin(s)
	c.Clear(screen.Black)
	logo().shade(&c, 0, (screen.Cols-logo().Cols)/2, logoInks[:])
	panorama().paint(&c, logo().Rows, 0)
	faceOff(&c, floor, true)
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
