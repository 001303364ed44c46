package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

var (
	masthead             = named("masthead")
	panorama, logo, icon = named("panorama"), named("logo"), named("icon")

	logoInks = [...]screen.Color{screen.White, screen.White, screen.Yellow, screen.Yellow, screen.Red, screen.Magenta}
)

// Title starts the title screen: the game's name, over the place of a [Presenter].
func Title(c *ui.Canvas) {
	Blank(c, 0)
	masthead().paint(c, 0, presenterCol)
	c.CentreIn(ui.Cells(masthead().Rows, presenterCol, presenterCols, 1), Note, "STICKS AND STONES")
}

// Loading draws the screen that shows while the game itself is loading.
func Loading(s *screen.Screen) {
	const floor = 21
	var c ui.Canvas
	c.Begin(s)
	c.Clear()
	logo().shade(&c, 0, (screen.Cols-logo().Cols)/2, logoInks[:])
	panorama().paint(&c, logo().Rows, 0)
	faceOff(&c, floor, Nobody)
	drawMatches(&c, ui.Cells(floor-matchRows, betweenCol, betweenCols, matchRows))
	Forest.boxFront(&c, ui.Cells(floor, 0, screen.Cols, 1))
	c.Centre(screen.Rows-1, Quiet, "Program: zxnim")
}

// Icon draws the program's icon in the top left corner of the screen.
func Icon(s *screen.Screen) {
	var c ui.Canvas
	c.Begin(s)
	c.Clear()
	icon().paint(&c, 0, 0)
}
