package art

import (
	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

var (
	logo     = named("logo")
	logoInks = [...]screen.Color{screen.White, screen.White, screen.Yellow, screen.Yellow, screen.Red, screen.Magenta}
)

// Title starts the title screen. Its controls lie in rows 9 to 23.
func Title(c *ui.Canvas) {
	c.Clear(screen.Black)
	logo().shade(c, 0, 6, logoInks[:])
	c.Centre(6, Note, "STICKS AND STONES")
	cast[Frog].faces[Waiting]().paint(c, 7, 0)
	cast[Robot].faces[Waiting]().paint(c, 7, opponentCol)
}

// Loading draws the screen that shows while the game itself is loading. Its top
// left corner is not the icon: see [Icon].
func Loading(s *screen.Screen) {
	var c ui.Canvas
	c.Begin(s)
	Title(&c)
	Pile{Size: 13, Left: 13, Chosen: 3, Raise: -8}.Draw(&c)
	c.Centre(21, Plain, "Program: zxnim")
}

// IconCells is the width and height of the icon.
const IconCells = 4

// Icon draws the program's icon in the top left corner of the screen.
func Icon(s *screen.Screen) {
	var c ui.Canvas
	c.Begin(s)
	c.Clear(screen.Black)
	matches[1][0]().paint(&c, 0, 0)
	matches[1][1]().paint(&c, 0, 2)
}
