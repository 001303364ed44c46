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
		case 0x04: // INC B
			c.B = c.inc(c.B)
		case 0x05: // DEC B
			c.B = c.dec(c.B)
		case 0x06: // LD B,n
			c.B, pc = memory[pc], pc+1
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
		case 0x0C: // INC C
			c.C = c.inc(c.C)
		case 0x0D: // DEC C
			c.C = c.dec(c.C)
		case 0x0E: // LD C,n
			c.C, pc = memory[pc], pc+1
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
		case 0x14: // INC D
			c.D = c.inc(c.D)
		case 0x15: // DEC D
			c.D = c.dec(c.D)
		case 0x16: // LD D,n
			c.D, pc = memory[pc], pc+1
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
		case 0x1C: // INC E
			c.E = c.inc(c.E)
		case 0x1D: // DEC E
			c.E = c.dec(c.E)
		case 0x1E: // LD E,n
			c.E, pc = memory[pc], pc+1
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
		case 0x24: // INC H
			c.H = c.inc(c.H)
		case 0x25: // DEC H
			c.H = c.dec(c.H)
		case 0x26: // LD H,n
			c.H, pc = memory[pc], pc+1
		case 0x28: // JR Z,d
			pc, clock = c.branchIf(c.F&FlagZ != 0, pc, clock)
		case 0x29: // ADD HL,HL
			c.SetHL(c.addWords(c.HL(), c.HL()))
		case 0x2A: // LD HL,(nn)
			c.SetHL(c.loadWord(c.readWord(pc)))
			pc += 2
		case 0x2B: // DEC HL
			c.SetHL(c.HL() - 1)
		case 0x2C: // INC L
			c.L = c.inc(c.L)
		case 0x2D: // DEC L
			c.L = c.dec(c.L)
		case 0x2E: // LD L,n
			c.L, pc = memory[pc], pc+1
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
		case 0x3C: // INC A
			c.A = c.inc(c.A)
		case 0x3D: // DEC A
			c.A = c.dec(c.A)
		case 0x3E: // LD A,n
			c.A, pc = memory[pc], pc+1
		case 0x3F: // CCF
			c.setCarry(c.F<<4&FlagH | ^c.F&FlagC)
		case 0x41: // LD B,C
			c.B = c.C
		case 0x42: // LD B,D
			c.B = c.D
		case 0x43: // LD B,E
			c.B = c.E
		case 0x44: // LD B,H
			c.B = c.H
		case 0x45: // LD B,L
			c.B = c.L
		case 0x46: // LD B,(HL)
			c.B = memory[c.HL()]
		case 0x47: // LD B,A
			c.B = c.A
		case 0x48: // LD C,B
			c.C = c.B
		case 0x4A: // LD C,D
			c.C = c.D
		case 0x4B: // LD C,E
			c.C = c.E
		case 0x4C: // LD C,H
			c.C = c.H
		case 0x4D: // LD C,L
			c.C = c.L
		case 0x4E: // LD C,(HL)
			c.C = memory[c.HL()]
		case 0x4F: // LD C,A
			c.C = c.A
		case 0x50: // LD D,B
			c.D = c.B
		case 0x51: // LD D,C
			c.D = c.C
		case 0x53: // LD D,E
			c.D = c.E
		case 0x54: // LD D,H
			c.D = c.H
		case 0x55: // LD D,L
			c.D = c.L
		case 0x56: // LD D,(HL)
			c.D = memory[c.HL()]
		case 0x57: // LD D,A
			c.D = c.A
		case 0x58: // LD E,B
			c.E = c.B
		case 0x59: // LD E,C
			c.E = c.C
		case 0x5A: // LD E,D
			c.E = c.D
		case 0x5C: // LD E,H
			c.E = c.H
		case 0x5D: // LD E,L
			c.E = c.L
		case 0x5E: // LD E,(HL)
			c.E = memory[c.HL()]
		case 0x5F: // LD E,A
			c.E = c.A
		case 0x60: // LD H,B
			c.H = c.B
		case 0x61: // LD H,C
			c.H = c.C
		case 0x62: // LD H,D
			c.H = c.D
		case 0x63: // LD H,E
			c.H = c.E
		case 0x65: // LD H,L
			c.H = c.L
		case 0x66: // LD H,(HL)
			c.H = memory[c.HL()]
		case 0x67: // LD H,A
			c.H = c.A
		case 0x68: // LD L,B
			c.L = c.B
		case 0x69: // LD L,C
			c.L = c.C
		case 0x6A: // LD L,D
			c.L = c.D
		case 0x6B: // LD L,E
			c.L = c.E
		case 0x6C: // LD L,H
			c.L = c.H
		case 0x6E: // LD L,(HL)
			c.L = memory[c.HL()]
		case 0x6F: // LD L,A
			c.L = c.A
		case 0x70: // LD (HL),B
			c.write(c.HL(), c.B)
		case 0x71: // LD (HL),C
			c.write(c.HL(), c.C)
		case 0x72: // LD (HL),D
			c.write(c.HL(), c.D)
		case 0x73: // LD (HL),E
			c.write(c.HL(), c.E)
		case 0x74: // LD (HL),H
			c.write(c.HL(), c.H)
		case 0x75: // LD (HL),L
			c.write(c.HL(), c.L)
		case 0x77: // LD (HL),A
			c.write(c.HL(), c.A)
		case 0x78: // LD A,B
			c.A = c.B
		case 0x79: // LD A,C
			c.A = c.C
		case 0x7A: // LD A,D
			c.A = c.D
		case 0x7B: // LD A,E
			c.A = c.E
		case 0x7C: // LD A,H
			c.A = c.H
		case 0x7D: // LD A,L
			c.A = c.L
		case 0x7E: // LD A,(HL)
			c.A = memory[c.HL()]
		case 0x80: // ADD A,B
			c.add(c.B, 0)
		case 0x81: // ADD A,C
			c.add(c.C, 0)
		case 0x82: // ADD A,D
			c.add(c.D, 0)
		case 0x83: // ADD A,E
			c.add(c.E, 0)
		case 0x84: // ADD A,H
			c.add(c.H, 0)
		case 0x85: // ADD A,L
			c.add(c.L, 0)
		case 0x86: // ADD A,(HL)
			c.add(memory[c.HL()], 0)
		case 0x87: // ADD A,A
			c.add(c.A, 0)
		case 0x88: // ADC A,B
			c.add(c.B, c.F&FlagC)
		case 0x89: // ADC A,C
			c.add(c.C, c.F&FlagC)
		case 0x8A: // ADC A,D
			c.add(c.D, c.F&FlagC)
		case 0x8B: // ADC A,E
			c.add(c.E, c.F&FlagC)
		case 0x8C: // ADC A,H
			c.add(c.H, c.F&FlagC)
		case 0x8D: // ADC A,L
			c.add(c.L, c.F&FlagC)
		case 0x8E: // ADC A,(HL)
			c.add(memory[c.HL()], c.F&FlagC)
		case 0x8F: // ADC A,A
			c.add(c.A, c.F&FlagC)
		case 0x90: // SUB B
			c.sub(c.B, 0)
		case 0x91: // SUB C
			c.sub(c.C, 0)
		case 0x92: // SUB D
			c.sub(c.D, 0)
		case 0x93: // SUB E
			c.sub(c.E, 0)
		case 0x94: // SUB H
			c.sub(c.H, 0)
		case 0x95: // SUB L
			c.sub(c.L, 0)
		case 0x96: // SUB (HL)
			c.sub(memory[c.HL()], 0)
		case 0x97: // SUB A
			c.sub(c.A, 0)
		case 0x98: // SBC A,B
			c.sub(c.B, c.F&FlagC)
		case 0x99: // SBC A,C
			c.sub(c.C, c.F&FlagC)
		case 0x9A: // SBC A,D
			c.sub(c.D, c.F&FlagC)
		case 0x9B: // SBC A,E
			c.sub(c.E, c.F&FlagC)
		case 0x9C: // SBC A,H
			c.sub(c.H, c.F&FlagC)
		case 0x9D: // SBC A,L
			c.sub(c.L, c.F&FlagC)
		case 0x9E: // SBC A,(HL)
			c.sub(memory[c.HL()], c.F&FlagC)
		case 0x9F: // SBC A,A
			c.sub(c.A, c.F&FlagC)
		case 0xA0: // AND B
			c.and(c.B)
		case 0xA1: // AND C
			c.and(c.C)
		case 0xA2: // AND D
			c.and(c.D)
		case 0xA3: // AND E
			c.and(c.E)
		case 0xA4: // AND H
			c.and(c.H)
		case 0xA5: // AND L
			c.and(c.L)
		case 0xA6: // AND (HL)
			c.and(memory[c.HL()])
		case 0xA7: // AND A
			c.and(c.A)
		case 0xA8: // XOR B
			c.xor(c.B)
		case 0xA9: // XOR C
			c.xor(c.C)
		case 0xAA: // XOR D
			c.xor(c.D)
		case 0xAB: // XOR E
			c.xor(c.E)
		case 0xAC: // XOR H
			c.xor(c.H)
		case 0xAD: // XOR L
			c.xor(c.L)
		case 0xAE: // XOR (HL)
			c.xor(memory[c.HL()])
		case 0xAF: // XOR A
			c.xor(c.A)
		case 0xB0: // OR B
			c.or(c.B)
		case 0xB1: // OR C
			c.or(c.C)
		case 0xB2: // OR D
			c.or(c.D)
		case 0xB3: // OR E
			c.or(c.E)
		case 0xB4: // OR H
			c.or(c.H)
		case 0xB5: // OR L
			c.or(c.L)
		case 0xB6: // OR (HL)
			c.or(memory[c.HL()])
		case 0xB7: // OR A
			c.or(c.A)
		case 0xB8: // CP B
			c.compare(c.B)
		case 0xB9: // CP C
			c.compare(c.C)
		case 0xBA: // CP D
			c.compare(c.D)
		case 0xBB: // CP E
			c.compare(c.E)
		case 0xBC: // CP H
			c.compare(c.H)
		case 0xBD: // CP L
			c.compare(c.L)
		case 0xBE: // CP (HL)
			c.compare(memory[c.HL()])
		case 0xBF: // CP A
			c.compare(c.A)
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
		case 0xD9: // EXX
			c.Exx()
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
			c.refresh(fetches)
			return opcode
		}
	}
	c.PC, c.Clock = pc, clock
	c.refresh(fetches)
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
