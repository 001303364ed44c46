package z80

// Jumps, loads and port transfers: the instructions that leave an address in MemPtr.

func (c *CPU) jump(address uint16) { c.PC, c.MemPtr = address, address }

func (c *CPU) call(address uint16) {
	c.Push(c.PC)
	c.jump(address)
}

func (c *CPU) jumpIf(condition bool) {
	c.MemPtr = c.nextWord()
	if condition {
		c.PC = c.MemPtr
	}
}

func (c *CPU) branchIf(condition bool) {
	offset := int8(c.nextByte())
	if condition {
		c.Clock += 5
		c.jump(c.PC + uint16(offset))
	}
}

func (c *CPU) callIf(condition bool) {
	c.MemPtr = c.nextWord()
	if condition {
		c.Clock += 7
		c.call(c.MemPtr)
	}
}

func (c *CPU) returnIf(condition bool) {
	if condition {
		c.Clock += 6
		c.jump(c.Pop())
	}
}

func (c *CPU) loadA(address uint16) { c.A, c.MemPtr = c.Memory[address], address+1 }

func (c *CPU) storeA(address uint16) {
	c.write(address, c.A)
	c.MemPtr = join(c.A, byte(address+1))
}

// loadWord reads the word at the address that follows the opcode.
func (c *CPU) loadWord() uint16 {
	address := c.nextWord()
	c.MemPtr = address + 1
	return c.readWord(address)
}

// storeWord writes a word at the address that follows the opcode.
func (c *CPU) storeWord(word uint16) {
	address := c.nextWord()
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
