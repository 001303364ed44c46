package z80

// times are the T-states of each opcode. A branch that is taken adds to them, and so does what follows a prefix.
var times = [256]byte{
	4, 10, 7, 6, 4, 4, 7, 4, 4, 11, 7, 6, 4, 4, 7, 4, // 00
	8, 10, 7, 6, 4, 4, 7, 4, 7, 11, 7, 6, 4, 4, 7, 4, // 10
	7, 10, 16, 6, 4, 4, 7, 4, 7, 11, 16, 6, 4, 4, 7, 4, // 20
	7, 10, 13, 6, 11, 11, 10, 4, 7, 11, 13, 6, 4, 4, 7, 4, // 30
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // 40
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // 50
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // 60
	7, 7, 7, 7, 7, 7, 4, 7, 4, 4, 4, 4, 4, 4, 7, 4, // 70
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // 80
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // 90
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // A0
	4, 4, 4, 4, 4, 4, 7, 4, 4, 4, 4, 4, 4, 4, 7, 4, // B0
	5, 10, 10, 10, 10, 11, 7, 11, 5, 10, 10, 4, 10, 17, 7, 11, // C0
	5, 10, 10, 11, 10, 11, 7, 11, 5, 4, 10, 11, 10, 4, 7, 11, // D0
	5, 10, 10, 19, 10, 11, 7, 11, 5, 4, 10, 4, 10, 4, 7, 11, // E0
	5, 10, 10, 4, 10, 11, 7, 11, 5, 6, 10, 4, 10, 4, 7, 11, // F0
}

// executeQuick runs instructions until a time or a breakpoint, and then returns 0. Each is charged before it acts.
// It stops sooner to return an opcode that it has fetched and charged, but leaves to executeSlow.
//
// Nearly all of a program's time is spent here. Every call in it is inlined, so that PC, the clock and the
// count for R stay in the host's registers. Check that with -gcflags=-m, and BenchmarkRun, after a change.
func (c *CPU) executeQuick(until int64, breakpoints *[65536]bool) (slowOpcode byte) {
	memory, pc, clock, fetches := c.Memory, c.PC, c.Clock, byte(0)
	for clock < until && !breakpoints[pc] {
		opcode := memory[pc]
		pc++
		fetches++
		clock += int64(times[opcode])
		c.Clock = clock
		switch opcode {
		case 0x00, 0x40, 0x49, 0x52, 0x5B, 0x64, 0x6D, 0x7F: // NOP, LD B,B and the like
		case 0x01: // LD BC,nn
			c.SetBC(c.readWord(pc))
			pc += 2
		case 0x02: // LD (BC),A
			c.storeA(c.BC())
		case 0x03: // INC BC
			c.SetBC(c.BC() + 1)
		case 0x04, 0x0C, 0x14, 0x1C, 0x24, 0x2C, 0x3C: // INC r
			r := c.register(opcode >> 3)
			*r = c.inc(*r)
		case 0x05, 0x0D, 0x15, 0x1D, 0x25, 0x2D, 0x3D: // DEC r
			r := c.register(opcode >> 3)
			*r = c.dec(*r)
		case 0x06, 0x0E, 0x16, 0x1E, 0x26, 0x2E, 0x3E: // LD r,n
			*c.register(opcode >> 3), pc = memory[pc], pc+1
		case 0x07: // RLCA
			c.rotateA(c.A<<1|c.A>>7, c.A>>7)
		case 0x08: // EX AF,AF'
			exchange(&c.A, &c.F, &c.AltAF)
		case 0x09: // ADD HL,BC
			c.SetHL(c.addWords(c.HL(), c.BC()))
		case 0x0A: // LD A,(BC)
			c.loadA(c.BC())
		case 0x0B: // DEC BC
			c.SetBC(c.BC() - 1)
		case 0x0F: // RRCA
			c.rotateA(c.A>>1|c.A<<7, c.A&1)
		case 0x10: // DJNZ d
			c.B--
			pc, clock = c.branchIf(c.B != 0, pc, clock)
		case 0x11: // LD DE,nn
			c.SetDE(c.readWord(pc))
			pc += 2
		case 0x12: // LD (DE),A
			c.storeA(c.DE())
		case 0x13: // INC DE
			c.SetDE(c.DE() + 1)
		case 0x17: // RLA
			c.rotateA(c.A<<1|c.F&FlagC, c.A>>7)
		case 0x18: // JR d
			pc, clock = c.branchIf(true, pc, clock)
		case 0x19: // ADD HL,DE
			c.SetHL(c.addWords(c.HL(), c.DE()))
		case 0x1A: // LD A,(DE)
			c.loadA(c.DE())
		case 0x1B: // DEC DE
			c.SetDE(c.DE() - 1)
		case 0x1F: // RRA
			c.rotateA(c.A>>1|c.F<<7, c.A&1)
		case 0x20: // JR NZ,d
			pc, clock = c.branchIf(c.F&FlagZ == 0, pc, clock)
		case 0x21: // LD HL,nn
			c.SetHL(c.readWord(pc))
			pc += 2
		case 0x22: // LD (nn),HL
			c.storeWord(c.readWord(pc), c.HL())
			pc += 2
		case 0x23: // INC HL
			c.SetHL(c.HL() + 1)
		case 0x28: // JR Z,d
			pc, clock = c.branchIf(c.F&FlagZ != 0, pc, clock)
		case 0x29: // ADD HL,HL
			c.SetHL(c.addWords(c.HL(), c.HL()))
		case 0x2A: // LD HL,(nn)
			c.SetHL(c.loadWord(c.readWord(pc)))
			pc += 2
		case 0x2B: // DEC HL
			c.SetHL(c.HL() - 1)
		case 0x2F: // CPL
			c.cpl()
		case 0x30: // JR NC,d
			pc, clock = c.branchIf(c.F&FlagC == 0, pc, clock)
		case 0x31: // LD SP,nn
			c.SP = c.readWord(pc)
			pc += 2
		case 0x32: // LD (nn),A
			c.storeA(c.readWord(pc))
			pc += 2
		case 0x33: // INC SP
			c.SP++
		case 0x34: // INC (HL)
			c.write(c.HL(), c.inc(memory[c.HL()]))
		case 0x35: // DEC (HL)
			c.write(c.HL(), c.dec(memory[c.HL()]))
		case 0x36: // LD (HL),n
			c.write(c.HL(), memory[pc])
			pc++
		case 0x37: // SCF
			c.setCarry(FlagC)
		case 0x38: // JR C,d
			pc, clock = c.branchIf(c.F&FlagC != 0, pc, clock)
		case 0x39: // ADD HL,SP
			c.SetHL(c.addWords(c.HL(), c.SP))
		case 0x3A: // LD A,(nn)
			c.loadA(c.readWord(pc))
			pc += 2
		case 0x3B: // DEC SP
			c.SP--
		case 0x3F: // CCF
			c.setCarry(c.F<<4&FlagH | ^c.F&FlagC)
		case 0x41, 0x42, 0x43, 0x44, 0x45, 0x47, 0x48, 0x4A, 0x4B, 0x4C, 0x4D, 0x4F, 0x50, 0x51,
			0x53, 0x54, 0x55, 0x57, 0x58, 0x59, 0x5A, 0x5C, 0x5D, 0x5F, 0x60, 0x61, 0x62, 0x63,
			0x65, 0x67, 0x68, 0x69, 0x6A, 0x6B, 0x6C, 0x6F, 0x78, 0x79, 0x7A, 0x7B, 0x7C, 0x7D: // LD r,r'
			*c.register(opcode >> 3) = *c.register(opcode)
		case 0x46, 0x4E, 0x56, 0x5E, 0x66, 0x6E, 0x7E: // LD r,(HL)
			*c.register(opcode >> 3) = memory[c.HL()]
		case 0x70, 0x71, 0x72, 0x73, 0x74, 0x75, 0x77: // LD (HL),r
			c.write(c.HL(), *c.register(opcode))
		case 0x80, 0x81, 0x82, 0x83, 0x84, 0x85, 0x87: // ADD A,r
			c.add(*c.register(opcode), 0)
		case 0x86: // ADD A,(HL)
			c.add(memory[c.HL()], 0)
		case 0x88, 0x89, 0x8A, 0x8B, 0x8C, 0x8D, 0x8F: // ADC A,r
			c.add(*c.register(opcode), c.F&FlagC)
		case 0x8E: // ADC A,(HL)
			c.add(memory[c.HL()], c.F&FlagC)
		case 0x90, 0x91, 0x92, 0x93, 0x94, 0x95, 0x97: // SUB r
			c.sub(*c.register(opcode), 0)
		case 0x96: // SUB (HL)
			c.sub(memory[c.HL()], 0)
		case 0x98, 0x99, 0x9A, 0x9B, 0x9C, 0x9D, 0x9F: // SBC A,r
			c.sub(*c.register(opcode), c.F&FlagC)
		case 0x9E: // SBC A,(HL)
			c.sub(memory[c.HL()], c.F&FlagC)
		case 0xA0, 0xA1, 0xA2, 0xA3, 0xA4, 0xA5, 0xA7: // AND r
			c.and(*c.register(opcode))
		case 0xA6: // AND (HL)
			c.and(memory[c.HL()])
		case 0xA8, 0xA9, 0xAA, 0xAB, 0xAC, 0xAD, 0xAF: // XOR r
			c.xor(*c.register(opcode))
		case 0xAE: // XOR (HL)
			c.xor(memory[c.HL()])
		case 0xB0, 0xB1, 0xB2, 0xB3, 0xB4, 0xB5, 0xB7: // OR r
			c.or(*c.register(opcode))
		case 0xB6: // OR (HL)
			c.or(memory[c.HL()])
		case 0xB8, 0xB9, 0xBA, 0xBB, 0xBC, 0xBD, 0xBF: // CP r
			c.compare(*c.register(opcode))
		case 0xBE: // CP (HL)
			c.compare(memory[c.HL()])
		case 0xC0, 0xC8, 0xD0, 0xD8, 0xE0, 0xE8, 0xF0, 0xF8: // RET cc
			if c.holds(opcode) {
				pc, clock = c.jumpTo(c.Pop()), clock+6
			}
		case 0xC1: // POP BC
			c.SetBC(c.Pop())
		case 0xC2, 0xCA, 0xD2, 0xDA, 0xE2, 0xEA, 0xF2, 0xFA: // JP cc,nn
			c.MemPtr, pc = c.readWord(pc), pc+2
			if c.holds(opcode) {
				pc = c.MemPtr
			}
		case 0xC3: // JP nn
			pc = c.jumpTo(c.readWord(pc))
		case 0xC4, 0xCC, 0xD4, 0xDC, 0xE4, 0xEC, 0xF4, 0xFC: // CALL cc,nn
			c.MemPtr, pc = c.readWord(pc), pc+2
			if c.holds(opcode) {
				c.Push(pc)
				pc, clock = c.MemPtr, clock+7
			}
		case 0xC5: // PUSH BC
			c.Push(c.BC())
		case 0xC6: // ADD A,n
			c.add(memory[pc], 0)
			pc++
		case 0xC7, 0xCF, 0xD7, 0xDF, 0xE7, 0xEF, 0xF7, 0xFF: // RST
			c.Push(pc)
			pc = c.jumpTo(uint16(opcode & 0x38))
		case 0xC9: // RET
			pc = c.jumpTo(c.Pop())
		case 0xCD: // CALL nn
			c.MemPtr = c.readWord(pc)
			c.Push(pc + 2)
			pc = c.MemPtr
		case 0xCE: // ADC A,n
			c.add(memory[pc], c.F&FlagC)
			pc++
		case 0xD1: // POP DE
			c.SetDE(c.Pop())
		case 0xD5: // PUSH DE
			c.Push(c.DE())
		case 0xD6: // SUB n
			c.sub(memory[pc], 0)
			pc++
		case 0xD9: // EXX, written out since Exx is too long to be inlined
			exchange(&c.B, &c.C, &c.AltBC)
			exchange(&c.D, &c.E, &c.AltDE)
			exchange(&c.H, &c.L, &c.AltHL)
		case 0xDE: // SBC A,n
			c.sub(memory[pc], c.F&FlagC)
			pc++
		case 0xE1: // POP HL
			c.SetHL(c.Pop())
		case 0xE5: // PUSH HL
			c.Push(c.HL())
		case 0xE6: // AND n
			c.and(memory[pc])
			pc++
		case 0xE9: // JP (HL)
			pc = c.HL()
		case 0xEB: // EX DE,HL
			c.D, c.E, c.H, c.L = c.H, c.L, c.D, c.E
		case 0xEE: // XOR n
			c.xor(memory[pc])
			pc++
		case 0xF1: // POP AF
			c.SetAF(c.Pop())
		case 0xF3: // DI
			c.IFF1, c.IFF2 = false, false
		case 0xF5: // PUSH AF
			c.Push(c.AF())
		case 0xF6: // OR n
			c.or(memory[pc])
			pc++
		case 0xF9: // LD SP,HL
			c.SP = c.HL()
		case 0xFB: // EI
			c.IFF1, c.IFF2 = true, true
			c.delayInterrupt()
		case 0xFE: // CP n
			c.compare(memory[pc])
			pc++
		default:
			c.PC = pc
			c.Refresh(fetches)
			return opcode
		}
	}
	c.PC, c.Clock = pc, clock
	c.Refresh(fetches)
	return 0
}

// executeSlow finishes the instructions that need a call.
func (c *CPU) executeSlow(opcode byte) {
	switch opcode {
	case 0x27:
		c.daa()
	case 0x76: // HALT
		c.Halted = true
	case 0xCB:
		c.bitwise()
	case 0xD3: // OUT (n),A
		c.outA(c.nextByte())
	case 0xDB: // IN A,(n)
		c.A = c.in(join(c.A, c.nextByte()))
	case 0xDD:
		c.indexed(&c.IX)
	case 0xE3: // EX (SP),HL
		c.exchangeWithStack()
	case 0xED:
		c.extended()
	case 0xFD:
		c.indexed(&c.IY)
	}
}
