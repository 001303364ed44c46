package z80

// Jumps, loads and port transfers: the instructions that leave an address in MemPtr.

// jumpTo returns the new PC.
func (c *CPU) jumpTo(address uint16) uint16 {
	c.MemPtr = address
	return address
}

// branchIf returns PC and the clock after a relative jump, whose offset is at pc.
func (c *CPU) branchIf(condition bool, pc uint16, clock int64) (uint16, int64) {
	if condition {
		return c.jumpTo(pc + 1 + uint16(int8(c.Memory[pc]))), clock + 5
	}
	return pc + 1, clock
}

// conditionFlags are tested by NZ and Z, NC and C, PO and PE, and P and M.
var conditionFlags = [4]byte{FlagZ, FlagC, FlagPV, FlagS}

// holds tests the condition that bits 3 to 5 of an opcode name.
func (c *CPU) holds(opcode byte) bool {
	return (c.F&conditionFlags[opcode>>4&3] != 0) == (opcode&8 != 0)
}

func (c *CPU) loadA(address uint16) { c.A, c.MemPtr = c.Memory[address], address+1 }

func (c *CPU) storeA(address uint16) {
	c.write(address, c.A)
	c.MemPtr = join(c.A, byte(address+1))
}

func (c *CPU) loadWord(address uint16) uint16 {
	c.MemPtr = address + 1
	return c.readWord(address)
}

func (c *CPU) storeWord(address, word uint16) {
	c.MemPtr = address + 1
	c.writeWord(address, word)
}

func (c *CPU) exchangeWithStack() {
	c.MemPtr = c.readWord(c.SP)
	c.writeWord(c.SP, c.HL())
	c.SetHL(c.MemPtr)
}

func (c *CPU) in(port uint16) byte {
	c.MemPtr = port + 1
	return c.Ports.In(port)
}

func (c *CPU) outA(port byte) {
	c.MemPtr = join(c.A, port+1)
	c.Ports.Out(join(c.A, port), c.A)
}
