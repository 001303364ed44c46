package machine

import (
	"cmp"
	"encoding/binary"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Point is POINT (x,y): whether that pixel is INK.
func (m *Machine) Point(x, y byte) (bool, Report) {
	if y > TopPixel {
		return false, OutOfRange
	}
	address, bit := pixel(x, y)
	return m.memory[address]&bit != 0, None
}

// cellAddress is the ROM's sum, which leads to other memory for a cell off the screen.
func cellAddress(row, column byte) uint16 { return RowAddress(row) ^ uint16(column) }

// Attr is ATTR (row,column).
func (m *Machine) Attr(row, column byte) byte { return m.memory[AttrAddress(cellAddress(row, column))] }

// Shape returns the pixels of a cell.
func (m *Machine) Shape(row, column byte) (g [8]byte) {
	for line := range g {
		g[line] = m.memory[cellAddress(row, column)+uint16(line)<<8]
	}
	return g
}

// Recognise is SCREEN$: it returns the first character of the font that has a shape,
// plain or inverse. It does not know the quarter blocks or the user graphics.
func (m *Machine) Recognise(shape [8]byte) (code byte, known bool) {
	return m.RecogniseIn(m.Word(Chars), shape)
}

// StandardChars is what CHARS holds for the font in the ROM.
const StandardChars = FontStart - 256

// RecogniseIn is Recognise with another value for CHARS.
func (m *Machine) RecogniseIn(font uint16, shape [8]byte) (code byte, known bool) {
	wanted := binary.LittleEndian.Uint64(shape[:])
	for code := byte(' '); code < token.FirstBlock; code++ {
		g := m.Glyph(font + 8*uint16(code))
		if bits := binary.LittleEndian.Uint64(g[:]); bits == wanted || bits == ^wanted {
			return code, true
		}
	}
	return 0, false
}

// UDGAddress is USR "a", for a letter from a to u in either case, or a user graphic itself.
func (m *Machine) UDGAddress(code byte) (uint16, Report) {
	index := code - token.FirstUDG
	if code < token.FirstBlock {
		index = code | 0x20 - 'a'
	}
	if index >= token.UDGs {
		return 0, InvalidArgument
	}
	return m.Word(UDG) + 8*uint16(index), None
}

// Randomize is RANDOMIZE seed. For 0 it takes the frame counter.
func (m *Machine) Randomize(seed uint16) { m.SetWord(Seed, cmp.Or(seed, m.Word(Frames))) }

// Rnd is RND: the next of the ROM's 65536 numbers from 0 to just under 1.
func (m *Machine) Rnd() calc.Number {
	seed := uint16(75*(int(m.Word(Seed))+1)%65537 - 1)
	m.SetWord(Seed, seed)
	return calc.Fraction(seed)
}
