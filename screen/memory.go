package screen

// The size of the display.
const (
	Cols   = 32  // character cells across
	Rows   = 24  // character cells down, the lower screen's two included
	Width  = 256 // pixels across
	Height = 192 // pixels down
)

const (
	bitmapSize = Cols * Height
	memorySize = bitmapSize + Cols*Rows
)

// Memory is the Spectrum's display memory, addresses 16384 to 23295: 6144
// bytes of pixels in the hardware's interleaved order, then 768 attributes.
type Memory [memorySize]byte

// lineOffset locates pixel line y, counted from the top. The hardware orders
// lines by third of the screen, then by line within the cell, then by row.
func lineOffset(y int) int { return y&0xC0<<5 | y&0x07<<8 | y&0x38<<2 }

func attrOffset(row, col int) int { return bitmapSize + row*Cols + col }

// Cell returns the pixels and the attribute of a character cell. Both are zero
// for a cell off the screen.
func (m *Memory) Cell(row, col int) (Glyph, Attr) {
	var g Glyph
	if row < 0 || row >= Rows || col < 0 || col >= Cols {
		return g, 0
	}
	for line := range g {
		g[line] = m[lineOffset(row*8+line)+col]
	}
	return g, Attr(m[attrOffset(row, col)])
}

// SetCell is the reverse of [Memory.Cell]. It ignores a cell off the screen.
func (m *Memory) SetCell(row, col int, g Glyph, a Attr) {
	if row < 0 || row >= Rows || col < 0 || col >= Cols {
		return
	}
	for line, pixels := range g {
		m[lineOffset(row*8+line)+col] = pixels
	}
	m[attrOffset(row, col)] = byte(a)
}
