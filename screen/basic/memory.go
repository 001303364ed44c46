package basic

import (
	"unicode"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// Usr is USR "a": the address of the user graphic 'a' to 'u', in either case.
func (m *Machine) Usr(letter rune) int {
	m.spend(lineTime)
	address, r := m.machine.UDGAddress(byte(min(max(letter, 0), unicode.MaxASCII)))
	m.checkReport(r)
	return int(address)
}

// Peek is PEEK address. See [Machine.Poke] for what is where.
func (m *Machine) Peek(address int) int {
	m.spend(statementTime)
	return int(m.machine.Peek(m.word(address)))
}

// Poke is POKE address,value, for a value from -255 to 255. It means what it does in a
// listing: the display, the user graphics and the system variables are where a 48K has
// them. Of the ROM there is only the font, at 15616.
func (m *Machine) Poke(address, value int) {
	m.spend(statementTime)
	b, r := machine.ToValue(calc.FromInt(value))
	m.checkReport(r)
	m.machine.Poke(m.word(address), b)
}

// word stops the program unless n is from 0 to 65535.
func (m *Machine) word(n int) uint16 {
	word, r := machine.ToWord(calc.FromInt(n))
	m.checkReport(r)
	return word
}
