package screen

import "strconv"

// Color is a BASIC colour number.
type Color int

// The eight colours, and the two special values that INK and PAPER accept.
const (
	Black Color = iota
	Blue
	Red
	Magenta
	Green
	Cyan
	Yellow
	White
	Transparent // leave each cell's colour as it is
	Contrast    // black or white, whichever shows against the cell's other colour
)

// String returns the colour's name in lower case.
func (c Color) String() string {
	names := [...]string{"black", "blue", "red", "magenta", "green", "cyan", "yellow", "white", "transparent", "contrast"}
	if c < 0 || int(c) >= len(names) {
		return "colour " + strconv.Itoa(int(c))
	}
	return names[c]
}

// Attr is the attribute byte of a cell: FLASH×128 + BRIGHT×64 + PAPER×8 + INK.
type Attr byte

const (
	inkBits   Attr = 0x07
	paperBits Attr = 0x38
	brightBit Attr = 0x40
	flashBit  Attr = 0x80
)

// Ink returns the colour of the cell's set pixels.
func (a Attr) Ink() Color { return Color(a & inkBits) }

// Paper returns the colour of the cell's clear pixels.
func (a Attr) Paper() Color { return Color(a & paperBits >> 3) }

// Bright reports whether both colours are at full intensity.
func (a Attr) Bright() bool { return a&brightBit != 0 }

// Flash reports whether the two colours swap every [FlashTicks].
func (a Attr) Flash() bool { return a&flashBit != 0 }
