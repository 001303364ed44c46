package machine

import "github.com/zxnim/zxnim/internal/spectrum/token"

// The parts of an attribute.
const (
	inkBits   = 0x07
	paperBits = 0x38
	brightBit = 0x40
	flashBit  = 0x80
)

const (
	white       = 7
	transparent = 8
	contrast    = 9
)

// temporaryBits are those of P FLAG. Each has its permanent twin one place higher.
const temporaryBits = 0x55

// ResetColours ends the temporary colours. The upper screen then has the permanent
// ones, and the lower screen the border's.
func (m *Machine) ResetColours() {
	permanent := m.memory[pFlag] &^ temporaryBits
	if m.is(toLower) {
		m.SetWord(AttrT, uint16(m.memory[BordCR]))
		m.memory[pFlag] = permanent
		return
	}
	m.SetWord(AttrT, m.Word(attrP))
	m.memory[pFlag] = permanent | permanent>>1
}

// BeginColour begins a statement such as INK 2, which then prints its control code.
func (m *Machine) BeginColour() {
	m.set(toLower, false)
	m.ResetColours()
}

// KeepColours makes the temporary colours permanent.
func (m *Machine) KeepColours() {
	temporary := m.memory[pFlag] & temporaryBits
	m.SetWord(attrP, m.Word(AttrT))
	m.memory[pFlag] = temporary | temporary<<1
}

// BeginGraphics begins PLOT, DRAW or CIRCLE, which change only the INK of a cell
// unless they name another colour.
func (m *Machine) BeginGraphics() {
	m.BeginColour()
	m.memory[maskT] |= ^byte(inkBits)
	m.set(contrastPaper, false)
}

// Colour carries out a colour's control code.
func (m *Machine) Colour(control, value byte) Report {
	switch control {
	case token.InkControl:
		return m.hue(inkBits, contrastInk, value)
	case token.PaperControl:
		return m.hue(paperBits, contrastPaper, value)
	case token.FlashControl:
		return m.effect(flashBit, value)
	case token.BrightControl:
		return m.effect(brightBit, value)
	case token.InverseControl:
		return m.toggle(inverseOn, value)
	default:
		return m.toggle(overOn, value)
	}
}

func (m *Machine) hue(bits byte, contrasting flag, value byte) Report {
	const light = 0x24 // the green bit, of INK and of PAPER
	attr := m.memory[AttrT]
	switch {
	case value > contrast:
		return InvalidColour
	case value < transparent:
		attr = value | value<<3
	case value == contrast && attr&light&^bits == 0:
		attr = bits
	case value == contrast:
		attr = 0
	}
	m.blend(AttrT, bits, attr)
	m.set(flag{maskT, bits}, value >= transparent)
	m.set(contrasting, value == contrast)
	return None
}

func (m *Machine) effect(bit, value byte) Report {
	if value > 1 && value != transparent {
		return InvalidColour
	}
	m.set(flag{AttrT, bit}, value == 1)
	m.set(flag{maskT, bit}, value == transparent)
	return None
}

func (m *Machine) toggle(f flag, value byte) Report {
	if value > 1 {
		return InvalidColour
	}
	m.set(f, value == 1)
	return None
}

// blend replaces some of the bits at an address.
func (m *Machine) blend(address uint16, bits, value byte) {
	m.memory[address] = m.memory[address]&^bits | value&bits
}

// Paint gives the temporary colours to the cell that holds an address of pixels.
func (m *Machine) Paint(pixels uint16) {
	cell, kept := AttrAddress(pixels), m.memory[maskT]
	attr := m.memory[AttrT]&^kept | m.memory[cell]&kept
	if m.is(contrastPaper) {
		attr = attr&^paperBits | against(attr&inkBits)<<3
	}
	if m.is(contrastInk) {
		attr = attr&^inkBits | against(attr&paperBits>>3)
	}
	m.memory[cell] = attr
}

// against returns white for the four dark colours, and black for the rest.
func against(colour byte) byte {
	if colour < 4 {
		return white
	}
	return 0
}

// Border returns the colour of the border.
func (m *Machine) Border() byte { return m.border }

// SetBorder is BORDER colour. The lower screen takes the colour when it is next cleared.
func (m *Machine) SetBorder(colour byte) Report {
	if colour > white {
		return InvalidColour
	}
	m.border, m.memory[BordCR] = colour, colour<<3|against(colour)
	return None
}

// ShowBorder sets the border to the low three bits of a value, as OUT does.
func (m *Machine) ShowBorder(value byte) { m.border = value & white }

// RestoreBorder undoes an OUT, as the end of a tone or of a LOAD does.
func (m *Machine) RestoreBorder() { m.border = m.memory[BordCR] & paperBits >> 3 }
