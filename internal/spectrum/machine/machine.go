// Package machine is a 48K Spectrum without its processor: the memory, and the
// routines by which the ROM prints, draws and edits a line in it. The display, the
// graphics and the system variables in that memory are the state itself, so a POKE
// means what it means on the real machine.
//
// Nothing here waits. Each routine returns at once with its [Report], and adds the
// time that the ROM would have taken to the machine's clock.
package machine

import "encoding/binary"

// Font is the eight rows of each character from the space to ©.
type Font [96 * 8]byte

// Machine is one plain value, and a copy of it is another machine.
type Machine struct {
	memory [MemorySize]byte
	border byte
	clock  int64

	asks     bool // whether it asks before it scrolls
	question question
	diverted []byte // see TakeDiverted
	overran  bool   // see Overran

	activity    Activity
	firstReport Report
}

// New returns a machine as it is at power-on, with a font in place of the ROM's.
func New(font *Font) *Machine {
	m := &Machine{}
	m.SetFont(font)
	m.PowerOn()
	return m
}

// PowerOn clears all of RAM, and sets it up as the ROM does.
func (m *Machine) PowerOn() {
	clear(m.memory[DisplayStart:])
	copy(m.memory[udgStart:], m.memory[FontStart+('A'-' ')*8:])
	m.SetWord(UDG, udgStart)
	m.SetWord(PRAMT, MemorySize-1)
	m.SetWord(RAMTop, udgStart-1)
	m.memory[Rasp] = 64
	m.Reset()
}

// Reset is NEW. It clears all of memory up to RAMTOP, but for a few system variables.
func (m *Machine) Reset() {
	sounds, udg, last, top := m.Word(Rasp), m.Word(UDG), m.Word(PRAMT), m.Word(RAMTop)
	clear(m.memory[DisplayStart:max(top, programStart)])
	m.SetWord(Rasp, sounds)
	m.SetWord(UDG, udg)
	m.SetWord(PRAMT, last)
	m.SetWord(RAMTop, top)
	m.Poke(top, StackEnd)

	m.SetWord(Chars, StandardChars)
	m.SetWord(Mem, MemBot)
	m.memory[Flags], m.memory[KState], m.memory[KState2] = runningFlags, NoKey, NoKey
	m.SetWord(DatAdd, programStart-1)
	m.SetWord(Prog, programStart)
	m.SetWord(Vars, programStart)
	m.SetWord(ELine, programStart+1)
	m.memory[programStart] = VarsEnd
	m.memory[ErrNr], m.memory[NSPPC] = 255, 255
	m.memory[RepDel], m.memory[RepPer] = 35, 5
	m.makeChannels()

	m.border, m.question = white, question{}
	m.memory[attrP], m.memory[BordCR], m.memory[DfSz] = white<<3, white<<3, lowerRows
	m.ClearPrinter()
	m.Cls()
}

// runningFlags is FLAGS while a program runs: no syntax is being checked, and keys give letters.
const runningFlags = 0xCC

// The bytes that mark the end of the variables, and the end of the GO SUB stack.
const (
	VarsEnd  = 0x80
	StackEnd = 0x3E
)

// Memory returns all of memory. Only [Machine.Poke] keeps a write out of the ROM.
func (m *Machine) Memory() *[MemorySize]byte { return &m.memory }

// Display returns the display memory.
func (m *Machine) Display() *[DisplaySize]byte { return (*[DisplaySize]byte)(m.memory[DisplayStart:]) }

// Peek is PEEK address.
func (m *Machine) Peek(address uint16) byte { return m.memory[address] }

// Poke is POKE address,value.
func (m *Machine) Poke(address uint16, value byte) {
	if address >= DisplayStart {
		m.memory[address] = value
	}
}

// PeekWord returns the two bytes at any address.
func (m *Machine) PeekWord(address uint16) uint16 {
	return uint16(m.memory[address]) | uint16(m.memory[address+1])<<8
}

// PokeWord is Poke for two bytes.
func (m *Machine) PokeWord(address, value uint16) {
	m.Poke(address, byte(value))
	m.Poke(address+1, byte(value>>8))
}

// Word returns a system variable of two bytes.
func (m *Machine) Word(address int) uint16 { return binary.LittleEndian.Uint16(m.memory[address:]) }

// SetWord sets a system variable of two bytes.
func (m *Machine) SetWord(address int, value uint16) {
	binary.LittleEndian.PutUint16(m.memory[address:], value)
}

// SetFont puts a font in the ROM's place, and points CHARS at it.
func (m *Machine) SetFont(font *Font) {
	copy(m.memory[FontStart:], font[:])
	m.SetWord(Chars, StandardChars)
}

// Glyph returns the eight bytes at an address.
func (m *Machine) Glyph(address uint16) (g [8]byte) {
	if int(address) <= MemorySize-len(g) {
		return [8]byte(m.memory[address:])
	}
	for i := range g {
		g[i] = m.memory[address+uint16(i)]
	}
	return g
}

// Clock returns the T-states that have been charged since power-on.
func (m *Machine) Clock() int64 { return m.clock }

// SetClock lets idle time pass, or takes back what has been charged.
func (m *Machine) SetClock(tStates int64) { m.clock = tStates }

// Charge adds to the clock.
func (m *Machine) Charge(tStates int) { m.clock += int64(tStates) }

// CountFrames adds to FRAMES, as the ROM's interrupt does fifty times a second.
func (m *Machine) CountFrames(n int) {
	frames := int(m.Word(Frames)) + int(m.memory[Frames+2])<<16 + n
	m.SetWord(Frames, uint16(frames))
	m.memory[Frames+2] = byte(frames >> 16)
}

// Activity counts what has been done to the screen, so that a watcher need not compare it.
type Activity struct{ Prints, Clears, LowerClears int }

// Activity returns the counts since power-on.
func (m *Machine) Activity() Activity { return m.activity }

// NoteReport remembers a report if it is the first, and returns the first.
func (m *Machine) NoteReport(r Report) Report {
	if m.firstReport == None {
		m.firstReport = r
	}
	return m.firstReport
}
