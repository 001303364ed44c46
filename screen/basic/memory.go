package basic

import (
	"math"

	"github.com/zxnim/zxnim/screen"
)

// The addresses that mean something to this machine.
const (
	displayStart = 16384
	displayEnd   = displayStart + len(screen.Memory{})
	seedStart    = 23670 // two bytes, low first
	framesStart  = 23672 // three bytes, low first
	udgStart     = 65368 // eight bytes for each letter from a to u
)

// Usr is USR "a": the address of the user graphic 'a' to 'u', in either case.
func (m *Machine) Usr(letter rune) int {
	m.spend(lineTime)
	address := udgAddress(letter)
	if address < udgStart || address > math.MaxUint16 {
		m.check(screen.Report("A Invalid argument"))
	}
	return address
}

func udgAddress(letter rune) int { return udgStart + 8*(int(letter|0x20)-'a') }

func (m *Machine) storeUDG(letter rune, g screen.Glyph) {
	for line, bits := range g {
		m.ram[udgAddress(letter)+line] = bits
	}
}

// Peek is PEEK address. See [Machine.Poke] for what is where.
func (m *Machine) Peek(address int) int {
	m.spend(statementTime)
	switch {
	case address < 0 || address > math.MaxUint16:
		m.check(screen.ErrOutOfRange)
	case displayStart <= address && address < displayEnd:
		return int(m.screen.Frame().Memory[address-displayStart])
	case seedStart <= address && address < framesStart:
		return byteOf(int(m.seed), address-seedStart)
	case framesStart <= address && address < framesStart+3:
		return byteOf(m.frames, address-framesStart)
	}
	return int(m.ram[address])
}

// Poke is POKE address,value, for a value from -255 to 255.
//
// Display memory is at 16384 to 23295, the seed of RND at 23670 and 23671, the frame
// counter at 23672 to 23674, and the user graphics at [Machine.Usr]. Any other
// address from 16384 up keeps what is poked, to no effect, and starts as 0. The
// ROM's addresses are always 0.
func (m *Machine) Poke(address, value int) {
	m.spend(statementTime)
	b := byte(value)
	switch {
	case address < 0 || address > math.MaxUint16 || value < -255 || value > 255:
		m.check(screen.ErrOutOfRange)
	case address < displayStart:
	case address < displayEnd:
		memory := m.screen.Frame().Memory
		memory[address-displayStart] = b
		m.screen.Load(memory)
	case seedStart <= address && address < framesStart:
		m.seed = uint16(withByte(int(m.seed), address-seedStart, b))
	case framesStart <= address && address < framesStart+3:
		m.frames = withByte(m.frames, address-framesStart, b)
	case address < udgStart:
		m.ram[address] = b
	default:
		m.ram[address] = b
		m.refreshUDG('a' + rune(address-udgStart)/8)
	}
}

func (m *Machine) refreshUDG(letter rune) {
	var g screen.Glyph
	for line := range g {
		g[line] = m.ram[udgAddress(letter)+line]
	}
	m.check(m.screen.SetUDG(letter, g))
}

func byteOf(n, index int) int { return n >> (8 * index) & 0xFF }

func withByte(n, index int, b byte) int { return n&^(0xFF<<(8*index)) | int(b)<<(8*index) }
