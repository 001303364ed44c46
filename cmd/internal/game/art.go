package game

import (
	"sync"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/screen"
)

// art is the sprites, looked up once.
type art struct {
	logo, slope, stick, gone, pointer, die, pip assets.Sprite
	button, focusedButton, disabledButton       assets.Sprite
	stones, pebbles                             [3]assets.Sprite
}

var loadArt = sync.OnceValue(func() *art {
	get := func(name string) assets.Sprite {
		sprite, ok := assets.Picture(name)
		if !ok {
			panic("game: sprites.txt has no " + name)
		}
		return sprite
	}
	return &art{
		logo: get("logo"), slope: get("slope"), stick: get("stick"), gone: get("gone"), pointer: get("pointer"),
		die: get("die"), pip: get("pip"),
		button: get("button"), focusedButton: get("button-focused"), disabledButton: get("button-disabled"),
		stones:  [3]assets.Sprite{get("stone-a"), get("stone-b"), get("stone-c")},
		pebbles: [3]assets.Sprite{get("pebble-a"), get("pebble-b"), get("pebble-c")},
	}
})

// stripe draws one row of the four-colour stripe, five cells wide, clipped to the screen.
func (c *canvas) stripe(row, col int) {
	bands := [...]screen.Color{screen.Black, screen.Red, screen.Yellow, screen.Green, screen.Cyan, screen.Black}
	for i := 0; i < 5 && col+i < screen.Cols; i++ {
		c.sprite(row, col+i, colors{ink: bands[i+1], paper: bands[i]}, c.art.slope)
	}
}

// masthead draws the logo and the stripe, over seven rows.
func (c *canvas) masthead(top int) {
	logo := c.art.logo
	inks := [...]screen.Color{screen.White, screen.White, screen.Yellow, screen.Yellow, screen.Red, screen.Magenta}
	for i, cell := range logo.Cells {
		row := i / logo.Cols
		c.shape(top+row, 1+i%logo.Cols, on(inks[row%len(inks)]), cell)
	}
	for row := range 7 {
		c.stripe(top+row, 28-row)
	}
	c.text(top+6, 1, on(screen.Cyan), "STICKS AND STONES")
}

// DrawLoading draws the screen that shows while the game itself is loading.
func DrawLoading(s *screen.Screen) {
	var c canvas
	c.begin(s)
	c.clear(screen.Black)
	c.masthead(1)
	c.pile(12, pileView{size: 21, left: 21})
	c.centre(21, on(screen.White), "Program: zxnim")
}

// IconCells is the width and height of the icon.
const IconCells = 4

// DrawIcon draws the program's icon in the top left corner of the screen.
func DrawIcon(s *screen.Screen) {
	var c canvas
	c.begin(s)
	c.clear(screen.Black)
	for col, ink := range [IconCells]screen.Color{screen.Red, screen.Yellow, screen.Green, screen.Cyan} {
		c.sprite(0, col, on(ink), c.art.stick)
	}
}
