package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

var (
	masthead, night      = named("masthead"), named("night")
	panorama, logo, icon = named("panorama"), named("logo"), named("icon")

	logoInks = [...]screen.Color{screen.White, screen.White, screen.Yellow, screen.Yellow, screen.Red, screen.Magenta}
)

const titleTipRow = 11

// Title starts the title screen. Its controls lie in rows 12 to 23, and with
// room for Continue, between the two opponents. Tips go in the top of its frame.
func Title(c *ui.Canvas, roomForContinue bool) {
	const floor, bottom, left = titleTipRow - 1, 22, 4
	Blank(c)
	c.TipRow, c.RefusalRow = titleTipRow, titleTipRow
	night().paint(c, 0, 0)
	masthead().paint(c, 0, left)
	for i, word := range [...]string{"STICKS", "AND", "STONES"} {
		c.Text(1+i, left+masthead().Cols+1, Note, word)
	}
	faceOff(c, floor, Nobody)
	if roomForContinue { // the matches stand on its button
		drawMatches(c, floor-2, matchRows-1)
	} else {
		drawMatches(c, floor, matchRows)
	}
	Forest.boxFront(c, floor)
	frame(c, titleTipRow, bottom, screen.Red)
}

// Masthead draws the game's name, five rows high, in the middle of a page.
func Masthead(c *ui.Canvas, row int) { masthead().paint(c, row, (screen.Cols-masthead().Cols)/2) }

// Loading draws the screen that shows while the game itself is loading.
func Loading(s *screen.Screen) {
	const floor = 21
	var c ui.Canvas
	c.Begin(s)
	c.Clear(screen.Black)
	logo().shade(&c, 0, (screen.Cols-logo().Cols)/2, logoInks[:])
	panorama().paint(&c, logo().Rows, 0)
	faceOff(&c, floor, Nobody)
	drawMatches(&c, floor, matchRows)
	Forest.boxFront(&c, floor)
	c.Centre(screen.Rows-1, Quiet, "Program: zxnim")
}

// Icon draws the program's icon in the top left corner of the screen.
func Icon(s *screen.Screen) {
	var c ui.Canvas
	c.Begin(s)
	c.Clear(screen.Black)
	icon().paint(&c, 0, 0)
}
