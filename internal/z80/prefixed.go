package z80

// The instructions after CB, DD and FD. The first prefix has been fetched and charged.

// bitwise runs an instruction after CB.
func (c *CPU) bitwise() {
	opcode := c.fetch()
	if opcode&7 == atHL {
		c.Clock += 8
		c.bitwiseAt(opcode, c.HL())
		return
	}
	c.Clock += 4
	if register := c.register(opcode); isBitTest(opcode) {
		c.testBit(opcode, *register, *register)
	} else {
		*register = c.changeBits(opcode, *register)
	}
}

// bitwiseAt works on memory, and charges the time of a write. After DD CB or FD CB
// the opcode may name a register too, which gets a copy of the result.
func (c *CPU) bitwiseAt(opcode byte, address uint16) {
	if isBitTest(opcode) {
		c.testBit(opcode, c.Memory[address], byte(c.MemPtr>>8))
		return
	}
	c.Clock += 3
	result := c.changeBits(opcode, c.Memory[address])
	c.write(address, result)
	if opcode&7 != atHL {
		*c.register(opcode) = result
	}
}

func isBitTest(opcode byte) bool { return opcode>>6 == 1 }
func bitOf(opcode byte) byte     { return 1 << (opcode >> 3 & 7) }

func (c *CPU) testBit(opcode, value, xy byte) {
	c.setFlags(c.F&FlagC | parityFlags[value&bitOf(opcode)]&flagsSZPV | xy&flagsXY | FlagH)
}

func (c *CPU) changeBits(opcode, value byte) byte {
	switch opcode >> 6 {
	case 2: // RES
		return value &^ bitOf(opcode)
	case 3: // SET
		return value | bitOf(opcode)
	}
	return c.shift(opcode, value)
}

// indexed runs an instruction after DD or FD. The index register and an offset stand for (HL)
// where that appears, and otherwise the register stands for HL and its halves for H and L.
func (c *CPU) indexed(index *uint16) {
	switch opcode := c.Memory[c.PC]; opcode {
	case 0xDD, 0xED, 0xFD, 0xD9, 0xEB: // another prefix, EXX and EX DE,HL take no notice
		c.delayInterrupt()
	case 0x34: // INC (IX+d)
		address := c.offset(*index, 19)
		c.write(address, c.inc(c.Memory[address]))
	case 0x35: // DEC (IX+d)
		address := c.offset(*index, 19)
		c.write(address, c.dec(c.Memory[address]))
	case 0x36: // LD (IX+d),n
		c.write(c.offset(*index, 15), c.nextByte())
	case 0x46, 0x4E, 0x56, 0x5E, 0x66, 0x6E, 0x7E: // LD r,(IX+d)
		*c.register(opcode >> 3) = c.Memory[c.offset(*index, 15)]
	case 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x77: // LD (IX+d),r
		c.write(c.offset(*index, 15), *c.register(opcode))
	case 0x86, 0x8E, 0x96, 0x9E, 0xA6, 0xAE, 0xB6, 0xBE: // ADD A,(IX+d) to CP (IX+d)
		c.arithmetic(opcode, c.Memory[c.offset(*index, 15)])
	case 0xCB: // the opcode follows the offset, and R does not count it
		address := c.offset(*index, 16)
		c.bitwiseAt(c.nextByte(), address)
	default:
		exchange(&c.H, &c.L, index)
		c.executeOne()
		exchange(&c.H, &c.L, index)
	}
}

// offset passes the opcode and d, charges the rest of the instruction's time, and returns index+d.
func (c *CPU) offset(index uint16, time int64) uint16 {
	c.fetch()
	c.Clock += time
	c.MemPtr = index + uint16(int8(c.nextByte()))
	return c.MemPtr
}
