// Package z80 is Zilog's NMOS Z80: every instruction, documented or not, with its flags and its
// time in T-states. It knows nothing of the computer around it, and allocates nothing.
package z80

// Ports are the devices that IN and OUT reach. When one is called, CPU.Clock is at the end of the transfer.
type Ports interface {
	In(port uint16) byte
	Out(port uint16, value byte)
}

// A CPU needs Memory and Ports to run. Its fields may be changed between calls.
type CPU struct {
	Registers
	Memory      *[65536]byte
	RAMStart    uint16 // writes below this address are ignored
	Ports       Ports
	Clock       int64        // in T-states; it may be moved on, but not back
	Breakpoints *[65536]bool // the addresses at which Run stops, or nil

	numbered   [8]*byte // the registers, as opcodes number them
	flagsSetAt int64    // when the last instruction that worked out flags ended
	deafBefore int64    // no interrupt is taken before this time
}

// fetchTime is the T-states of an opcode's fetch, and so of the shortest instruction.
const fetchTime = 4

var noBreakpoints [65536]bool

// Run runs whole instructions until Clock reaches until. It stops early, and returns true, before an
// instruction at a breakpoint, even the first: Step gets past it. A halted CPU is at no breakpoint.
func (c *CPU) Run(until int64) (atBreakpoint bool) {
	breakpoints := c.Breakpoints
	if breakpoints == nil {
		breakpoints = &noBreakpoints
	}
	c.numberRegisters()
	for !c.Halted {
		opcode := c.executeQuick(until, breakpoints)
		if opcode == 0 {
			return c.Clock < until
		}
		c.executeSlow(opcode)
	}
	if c.Clock < until {
		c.idle((until - c.Clock + fetchTime - 1) / fetchTime)
	}
	return false
}

// Step runs one instruction, whatever the breakpoints. A DD or FD that has no effect on
// the opcode after it may count as an instruction of its own.
func (c *CPU) Step() {
	c.numberRegisters()
	if c.Halted {
		c.idle(1)
	} else {
		c.executeOne()
	}
}

func (c *CPU) executeOne() { c.executeSlow(c.executeQuick(c.Clock+1, &noBreakpoints)) }

// Interrupt offers a maskable interrupt, with FF on the data bus. It is refused while interrupts
// are disabled, and straight after EI or a prefix.
func (c *CPU) Interrupt() (taken bool) {
	if !c.IFF1 || c.Clock < c.deafBefore {
		return false
	}
	c.IFF1, c.IFF2, c.Halted = false, false, false
	c.Refresh(1)
	c.Push(c.PC)
	if c.IM == 2 {
		c.Clock += 19
		c.PC = c.jumpTo(c.readWord(join(c.I, 0xFF)))
	} else { // in mode 0 the FF is run, and it is RST 38
		c.Clock += 13
		c.PC = c.jumpTo(0x38)
	}
	return true
}

// Push puts a word on the stack. It takes no time.
func (c *CPU) Push(word uint16) {
	c.SP -= 2
	c.writeWord(c.SP, word)
}

// Pop takes a word off the stack. It takes no time.
func (c *CPU) Pop() uint16 {
	c.SP += 2
	return c.readWord(c.SP - 2)
}

// Refresh counts fetches in the low seven bits of R.
func (c *CPU) Refresh(fetches byte) { c.R = c.R&0x80 | (c.R+fetches)&0x7F }

// idle runs the NOPs of a halted processor.
func (c *CPU) idle(nops int64) {
	c.Clock += nops * fetchTime
	c.Refresh(byte(nops))
}

// delayInterrupt lets one more instruction run before an interrupt.
func (c *CPU) delayInterrupt() { c.deafBefore = c.Clock + 1 }

// fetch reads an opcode or a prefix.
func (c *CPU) fetch() byte {
	c.Refresh(1)
	return c.nextByte()
}

func (c *CPU) nextByte() byte {
	c.PC++
	return c.Memory[c.PC-1]
}

func (c *CPU) nextWord() uint16 {
	c.PC += 2
	return c.readWord(c.PC - 2)
}

func (c *CPU) readWord(address uint16) uint16 { return join(c.Memory[address+1], c.Memory[address]) }

func (c *CPU) write(address uint16, value byte) {
	if address >= c.RAMStart {
		c.Memory[address] = value
	}
}

func (c *CPU) writeWord(address, word uint16) {
	c.write(address, byte(word))
	c.write(address+1, byte(word>>8))
}
