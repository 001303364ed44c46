package z80

// extended runs an instruction after ED. An opcode with no meaning does nothing in 8 T-states.
func (c *CPU) extended() {
	opcode := c.fetch()
	c.Clock += fetchTime // so the times below are what each takes beyond 8
	switch opcode {
	case 0x40, 0x48, 0x50, 0x58, 0x60, 0x68, 0x70, 0x78: // IN r,(C); 70 only sets the flags
		c.Clock += 4
		value := c.in(c.BC())
		c.setFlags(c.F&FlagC | parityFlags[value])
		if opcode != 0x70 {
			*c.register(opcode >> 3) = value
		}
	case 0x41, 0x49, 0x51, 0x59, 0x61, 0x69, 0x79: // OUT (C),r
		c.out(*c.register(opcode >> 3))
	case 0x71: // OUT (C),0
		c.out(0)
	case 0x42, 0x52, 0x62, 0x72: // SBC HL,rr
		c.Clock += 7
		c.carryHL(-1, c.pair(opcode))
	case 0x4A, 0x5A, 0x6A, 0x7A: // ADC HL,rr
		c.Clock += 7
		c.carryHL(1, c.pair(opcode))
	case 0x43, 0x53, 0x63, 0x73: // LD (nn),rr
		c.Clock += 12
		c.storeWord(c.nextWord(), c.pair(opcode))
	case 0x4B, 0x5B, 0x6B, 0x7B: // LD rr,(nn)
		c.Clock += 12
		c.setPair(opcode, c.loadWord(c.nextWord()))
	case 0x44, 0x4C, 0x54, 0x5C, 0x64, 0x6C, 0x74, 0x7C: // NEG
		value := c.A
		c.A = 0
		c.sub(value, 0)
	case 0x45, 0x4D, 0x55, 0x5D, 0x65, 0x6D, 0x75, 0x7D: // RETN, RETI
		c.Clock += 6
		c.IFF1, c.PC = c.IFF2, c.jumpTo(c.Pop())
	case 0x46, 0x4E, 0x66, 0x6E:
		c.IM = 0
	case 0x56, 0x76:
		c.IM = 1
	case 0x5E, 0x7E:
		c.IM = 2
	case 0x47: // LD I,A
		c.Clock++
		c.I = c.A
	case 0x4F: // LD R,A
		c.Clock++
		c.R = c.A
	case 0x57: // LD A,I; an interrupt that follows does not clear PV, as it does on some chips
		c.loadSpecial(c.I)
	case 0x5F: // LD A,R
		c.loadSpecial(c.R)
	case 0x67: // RRD
		value := c.Memory[c.HL()]
		c.rotateDigits(c.A<<4|value>>4, value&15)
	case 0x6F: // RLD
		value := c.Memory[c.HL()]
		c.rotateDigits(value<<4|c.A&15, value>>4)
	case 0xA0, 0xA8, 0xB0, 0xB8: // LDI, LDD, LDIR, LDDR
		c.blockLoad(c.startBlock(opcode))
	case 0xA1, 0xA9, 0xB1, 0xB9: // CPI, CPD, CPIR, CPDR
		c.blockCompare(c.startBlock(opcode))
	case 0xA2, 0xAA, 0xB2, 0xBA: // INI, IND, INIR, INDR
		c.blockIn(c.startBlock(opcode))
	case 0xA3, 0xAB, 0xB3, 0xBB: // OUTI, OUTD, OTIR, OTDR
		c.blockOut(c.startBlock(opcode))
	}
}

func (c *CPU) out(value byte) {
	c.Clock += 4
	c.MemPtr = c.BC() + 1
	c.Ports.Out(c.BC(), value)
}

func (c *CPU) loadSpecial(value byte) {
	c.Clock++
	c.A = value
	c.setFlags(c.F&FlagC | plainFlags[value] | flagIf(c.IFF2, FlagPV))
}

// rotateDigits ends RLD and RRD, given the new (HL) and the new low digit of A.
func (c *CPU) rotateDigits(value, digit byte) {
	c.Clock += 10
	c.write(c.HL(), value)
	c.MemPtr = c.HL() + 1
	c.A = c.A&0xF0 | digit
	c.setFlags(c.F&FlagC | parityFlags[c.A])
}

// startBlock begins one round of a block instruction. It returns HL, and moves that on by step, which is 1 or -1.
func (c *CPU) startBlock(opcode byte) (address, step uint16, repeats bool) {
	c.Clock += 8
	address, step = c.HL(), 1-uint16(opcode>>2&2)
	c.SetHL(address + step)
	return address, step, opcode&0x10 != 0
}

// endBlock sets the flags, and goes back for another round if asked. X and Y then come from PC.
func (c *CPU) endBlock(flags byte, again bool) {
	if again {
		c.Clock += 5
		c.PC -= 2
		c.MemPtr = c.PC + 1
		flags = flags&^flagsXY | byte(c.PC>>8)&flagsXY
	}
	c.setFlags(flags)
}

// blockXY makes X and Y from bits 3 and 1.
func blockXY(n byte) byte { return n&FlagX | n<<4&FlagY }

func (c *CPU) blockLoad(address, step uint16, repeats bool) {
	value, left := c.Memory[address], c.BC()-1
	c.write(c.DE(), value)
	c.SetDE(c.DE() + step)
	c.SetBC(left)
	c.endBlock(c.F&(FlagS|FlagZ|FlagC)|blockXY(c.A+value)|flagIf(left != 0, FlagPV), repeats && left != 0)
}

func (c *CPU) blockCompare(address, step uint16, repeats bool) {
	value, left := c.Memory[address], c.BC()-1
	difference := c.A - value
	half := (c.A ^ value ^ difference) & FlagH
	c.SetBC(left)
	c.MemPtr += step
	flags := c.F&FlagC | plainFlags[difference]&^flagsXY | half | blockXY(difference-half>>4) | flagIf(left != 0, FlagPV) | FlagN
	c.endBlock(flags, repeats && left != 0 && difference != 0)
}

func (c *CPU) blockIn(address, step uint16, repeats bool) {
	value := c.Ports.In(c.BC())
	c.write(address, value)
	c.MemPtr = c.BC() + step
	c.B--
	c.endPortBlock(value, c.C+byte(step), repeats)
}

func (c *CPU) blockOut(address, step uint16, repeats bool) {
	value := c.Memory[address]
	c.B--
	c.MemPtr = c.BC() + step
	c.Ports.Out(c.BC(), value)
	c.endPortBlock(value, c.L, repeats)
}

// endPortBlock works out the undocumented flags, which come from adding another byte to the one that was moved.
func (c *CPU) endPortBlock(value, other byte, repeats bool) {
	sum, negative := value+other, value&0x80 != 0
	carry := sum < value
	half, parityOf := carry, sum&7^c.B
	again := repeats && c.B != 0
	if again { // going back puts B through the adder once more, and the result is lost
		count := c.B
		if carry && negative {
			count--
		} else if carry {
			count++
		}
		half, parityOf = (count^c.B)&0x10 != 0, parityOf^count&7
	}
	c.endBlock(plainFlags[c.B]|parityFlags[parityOf]&FlagPV|flagIf(half, FlagH)|flagIf(negative, FlagN)|flagIf(carry, FlagC), again)
}
