package machine

import "github.com/zxnim/zxnim/internal/spectrum/calc"

// TopPixel is the highest y that graphics can reach.
const TopPixel = 175

// Plot is PLOT x,y, after [Machine.BeginGraphics] and any colours.
func (m *Machine) Plot(x, y calc.Number) Report {
	across, up, r := ToPair(x, y)
	if r != None {
		return r
	}
	return m.endGraphics(m.PlotPixel(across, up))
}

// Draw is DRAW dx,dy: a line from the last point plotted, which it leaves out.
// A line that runs off the screen is drawn as far as the edge.
func (m *Machine) Draw(dx, dy calc.Number) Report { return m.endGraphics(m.Line(dx, dy)) }

func (m *Machine) endGraphics(r Report) Report {
	if r == None {
		m.ResetColours()
	}
	return r
}

// pixel locates a point: its byte of memory, and its bit within that.
func pixel(x, y byte) (address uint16, bit byte) {
	down := TopPixel - y
	return RowAddress(down/8) | uint16(down%8)<<8 | uint16(x/8), 0x80 >> (x % 8)
}

// PlotPixel plots a point in the temporary colours.
func (m *Machine) PlotPixel(x, y byte) Report {
	m.Charge(pixelTime)
	m.memory[coords], m.memory[coords+1] = x, y
	if y > TopPixel {
		return OutOfRange
	}
	address, bit := pixel(x, y)
	pixels := m.memory[address]
	if !m.is(overOn) {
		pixels &^= bit
	}
	if !m.is(inverseOn) {
		pixels ^= bit
	}
	m.memory[address] = pixels
	m.Paint(address)
	return None
}

// Line is Bresenham's, with an error term that starts at half the longer side.
func (m *Machine) Line(dx, dy calc.Number) Report {
	up, downwards, r := toSigned(dy)
	if r != None {
		return r
	}
	across, leftwards, r := toSigned(dx)
	if r != None {
		return r
	}
	diagonalX, diagonalY := direction(leftwards), direction(downwards)
	long, short, straightX, straightY := int(across), int(up), diagonalX, 0
	if across < up {
		long, short, straightX, straightY = short, long, 0, diagonalY
	}
	drift := long / 2
	for range long {
		stepX, stepY := straightX, straightY
		drift += short
		if drift >= long {
			drift -= long
			stepX, stepY = diagonalX, diagonalY
		}
		x, y := int(m.memory[coords])+stepX, int(m.memory[coords+1])+stepY
		if x < 0 || x > 255 {
			return OutOfRange
		}
		if r := m.PlotPixel(byte(x), byte(y)); r != None {
			return r
		}
	}
	return None
}

func direction(negative bool) int {
	if negative {
		return -1
	}
	return 1
}
