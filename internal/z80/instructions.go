package z80

type instruction struct {
	time int64 // in T-states, charged first; a branch that is taken and a prefix charge more
	run  func(*CPU)
}

func nop(*CPU) {}

// instructions holds every opcode but DD and FD, which prefixed.go adds. They are functions, not the cases
// of a switch, because Go inlines little into a very large function, and has no jump tables in WebAssembly.
var instructions = [256]instruction{
	0x00: {4, nop},                                                        // NOP
	0x01: {10, func(c *CPU) { c.SetBC(c.nextWord()) }},                    // LD BC,nn
	0x02: {7, func(c *CPU) { c.storeA(c.BC()) }},                          // LD (BC),A
	0x03: {6, func(c *CPU) { c.SetBC(c.BC() + 1) }},                       // INC BC
	0x04: {4, func(c *CPU) { c.B = c.inc(c.B) }},                          // INC B
	0x05: {4, func(c *CPU) { c.B = c.dec(c.B) }},                          // DEC B
	0x06: {7, func(c *CPU) { c.B = c.nextByte() }},                        // LD B,n
	0x07: {4, func(c *CPU) { c.rotateA(c.A<<1|c.A>>7, c.A>>7) }},          // RLCA
	0x08: {4, func(c *CPU) { exchange(&c.A, &c.F, &c.AltAF) }},            // EX AF,AF'
	0x09: {11, func(c *CPU) { c.addHL(c.BC()) }},                          // ADD HL,BC
	0x0A: {7, func(c *CPU) { c.loadA(c.BC()) }},                           // LD A,(BC)
	0x0B: {6, func(c *CPU) { c.SetBC(c.BC() - 1) }},                       // DEC BC
	0x0C: {4, func(c *CPU) { c.C = c.inc(c.C) }},                          // INC C
	0x0D: {4, func(c *CPU) { c.C = c.dec(c.C) }},                          // DEC C
	0x0E: {7, func(c *CPU) { c.C = c.nextByte() }},                        // LD C,n
	0x0F: {4, func(c *CPU) { c.rotateA(c.A>>1|c.A<<7, c.A&1) }},           // RRCA
	0x10: {8, func(c *CPU) { c.B--; c.branchIf(c.B != 0) }},               // DJNZ d
	0x11: {10, func(c *CPU) { c.SetDE(c.nextWord()) }},                    // LD DE,nn
	0x12: {7, func(c *CPU) { c.storeA(c.DE()) }},                          // LD (DE),A
	0x13: {6, func(c *CPU) { c.SetDE(c.DE() + 1) }},                       // INC DE
	0x14: {4, func(c *CPU) { c.D = c.inc(c.D) }},                          // INC D
	0x15: {4, func(c *CPU) { c.D = c.dec(c.D) }},                          // DEC D
	0x16: {7, func(c *CPU) { c.D = c.nextByte() }},                        // LD D,n
	0x17: {4, func(c *CPU) { c.rotateA(c.A<<1|c.F&FlagC, c.A>>7) }},       // RLA
	0x18: {7, func(c *CPU) { c.branchIf(true) }},                          // JR d
	0x19: {11, func(c *CPU) { c.addHL(c.DE()) }},                          // ADD HL,DE
	0x1A: {7, func(c *CPU) { c.loadA(c.DE()) }},                           // LD A,(DE)
	0x1B: {6, func(c *CPU) { c.SetDE(c.DE() - 1) }},                       // DEC DE
	0x1C: {4, func(c *CPU) { c.E = c.inc(c.E) }},                          // INC E
	0x1D: {4, func(c *CPU) { c.E = c.dec(c.E) }},                          // DEC E
	0x1E: {7, func(c *CPU) { c.E = c.nextByte() }},                        // LD E,n
	0x1F: {4, func(c *CPU) { c.rotateA(c.A>>1|c.F<<7, c.A&1) }},           // RRA
	0x20: {7, func(c *CPU) { c.branchIf(c.F&FlagZ == 0) }},                // JR NZ,d
	0x21: {10, func(c *CPU) { c.SetHL(c.nextWord()) }},                    // LD HL,nn
	0x22: {16, func(c *CPU) { c.storeWord(c.HL()) }},                      // LD (nn),HL
	0x23: {6, func(c *CPU) { c.SetHL(c.HL() + 1) }},                       // INC HL
	0x24: {4, func(c *CPU) { c.H = c.inc(c.H) }},                          // INC H
	0x25: {4, func(c *CPU) { c.H = c.dec(c.H) }},                          // DEC H
	0x26: {7, func(c *CPU) { c.H = c.nextByte() }},                        // LD H,n
	0x27: {4, func(c *CPU) { c.daa() }},                                   // DAA
	0x28: {7, func(c *CPU) { c.branchIf(c.F&FlagZ != 0) }},                // JR Z,d
	0x29: {11, func(c *CPU) { c.addHL(c.HL()) }},                          // ADD HL,HL
	0x2A: {16, func(c *CPU) { c.SetHL(c.loadWord()) }},                    // LD HL,(nn)
	0x2B: {6, func(c *CPU) { c.SetHL(c.HL() - 1) }},                       // DEC HL
	0x2C: {4, func(c *CPU) { c.L = c.inc(c.L) }},                          // INC L
	0x2D: {4, func(c *CPU) { c.L = c.dec(c.L) }},                          // DEC L
	0x2E: {7, func(c *CPU) { c.L = c.nextByte() }},                        // LD L,n
	0x2F: {4, func(c *CPU) { c.cpl() }},                                   // CPL
	0x30: {7, func(c *CPU) { c.branchIf(c.F&FlagC == 0) }},                // JR NC,d
	0x31: {10, func(c *CPU) { c.SP = c.nextWord() }},                      // LD SP,nn
	0x32: {13, func(c *CPU) { c.storeA(c.nextWord()) }},                   // LD (nn),A
	0x33: {6, func(c *CPU) { c.SP++ }},                                    // INC SP
	0x34: {11, func(c *CPU) { c.write(c.HL(), c.inc(c.Memory[c.HL()])) }}, // INC (HL)
	0x35: {11, func(c *CPU) { c.write(c.HL(), c.dec(c.Memory[c.HL()])) }}, // DEC (HL)
	0x36: {10, func(c *CPU) { c.write(c.HL(), c.nextByte()) }},            // LD (HL),n
	0x37: {4, func(c *CPU) { c.setCarry(FlagC) }},                         // SCF
	0x38: {7, func(c *CPU) { c.branchIf(c.F&FlagC != 0) }},                // JR C,d
	0x39: {11, func(c *CPU) { c.addHL(c.SP) }},                            // ADD HL,SP
	0x3A: {13, func(c *CPU) { c.loadA(c.nextWord()) }},                    // LD A,(nn)
	0x3B: {6, func(c *CPU) { c.SP-- }},                                    // DEC SP
	0x3C: {4, func(c *CPU) { c.A = c.inc(c.A) }},                          // INC A
	0x3D: {4, func(c *CPU) { c.A = c.dec(c.A) }},                          // DEC A
	0x3E: {7, func(c *CPU) { c.A = c.nextByte() }},                        // LD A,n
	0x3F: {4, func(c *CPU) { c.setCarry(c.F<<4&FlagH | ^c.F&FlagC) }},     // CCF

	0x40: {4, nop},                                     // LD B,B
	0x41: {4, func(c *CPU) { c.B = c.C }},              // LD B,C
	0x42: {4, func(c *CPU) { c.B = c.D }},              // LD B,D
	0x43: {4, func(c *CPU) { c.B = c.E }},              // LD B,E
	0x44: {4, func(c *CPU) { c.B = c.H }},              // LD B,H
	0x45: {4, func(c *CPU) { c.B = c.L }},              // LD B,L
	0x46: {7, func(c *CPU) { c.B = c.Memory[c.HL()] }}, // LD B,(HL)
	0x47: {4, func(c *CPU) { c.B = c.A }},              // LD B,A
	0x48: {4, func(c *CPU) { c.C = c.B }},              // LD C,B
	0x49: {4, nop},                                     // LD C,C
	0x4A: {4, func(c *CPU) { c.C = c.D }},              // LD C,D
	0x4B: {4, func(c *CPU) { c.C = c.E }},              // LD C,E
	0x4C: {4, func(c *CPU) { c.C = c.H }},              // LD C,H
	0x4D: {4, func(c *CPU) { c.C = c.L }},              // LD C,L
	0x4E: {7, func(c *CPU) { c.C = c.Memory[c.HL()] }}, // LD C,(HL)
	0x4F: {4, func(c *CPU) { c.C = c.A }},              // LD C,A
	0x50: {4, func(c *CPU) { c.D = c.B }},              // LD D,B
	0x51: {4, func(c *CPU) { c.D = c.C }},              // LD D,C
	0x52: {4, nop},                                     // LD D,D
	0x53: {4, func(c *CPU) { c.D = c.E }},              // LD D,E
	0x54: {4, func(c *CPU) { c.D = c.H }},              // LD D,H
	0x55: {4, func(c *CPU) { c.D = c.L }},              // LD D,L
	0x56: {7, func(c *CPU) { c.D = c.Memory[c.HL()] }}, // LD D,(HL)
	0x57: {4, func(c *CPU) { c.D = c.A }},              // LD D,A
	0x58: {4, func(c *CPU) { c.E = c.B }},              // LD E,B
	0x59: {4, func(c *CPU) { c.E = c.C }},              // LD E,C
	0x5A: {4, func(c *CPU) { c.E = c.D }},              // LD E,D
	0x5B: {4, nop},                                     // LD E,E
	0x5C: {4, func(c *CPU) { c.E = c.H }},              // LD E,H
	0x5D: {4, func(c *CPU) { c.E = c.L }},              // LD E,L
	0x5E: {7, func(c *CPU) { c.E = c.Memory[c.HL()] }}, // LD E,(HL)
	0x5F: {4, func(c *CPU) { c.E = c.A }},              // LD E,A
	0x60: {4, func(c *CPU) { c.H = c.B }},              // LD H,B
	0x61: {4, func(c *CPU) { c.H = c.C }},              // LD H,C
	0x62: {4, func(c *CPU) { c.H = c.D }},              // LD H,D
	0x63: {4, func(c *CPU) { c.H = c.E }},              // LD H,E
	0x64: {4, nop},                                     // LD H,H
	0x65: {4, func(c *CPU) { c.H = c.L }},              // LD H,L
	0x66: {7, func(c *CPU) { c.H = c.Memory[c.HL()] }}, // LD H,(HL)
	0x67: {4, func(c *CPU) { c.H = c.A }},              // LD H,A
	0x68: {4, func(c *CPU) { c.L = c.B }},              // LD L,B
	0x69: {4, func(c *CPU) { c.L = c.C }},              // LD L,C
	0x6A: {4, func(c *CPU) { c.L = c.D }},              // LD L,D
	0x6B: {4, func(c *CPU) { c.L = c.E }},              // LD L,E
	0x6C: {4, func(c *CPU) { c.L = c.H }},              // LD L,H
	0x6D: {4, nop},                                     // LD L,L
	0x6E: {7, func(c *CPU) { c.L = c.Memory[c.HL()] }}, // LD L,(HL)
	0x6F: {4, func(c *CPU) { c.L = c.A }},              // LD L,A
	0x70: {7, func(c *CPU) { c.write(c.HL(), c.B) }},   // LD (HL),B
	0x71: {7, func(c *CPU) { c.write(c.HL(), c.C) }},   // LD (HL),C
	0x72: {7, func(c *CPU) { c.write(c.HL(), c.D) }},   // LD (HL),D
	0x73: {7, func(c *CPU) { c.write(c.HL(), c.E) }},   // LD (HL),E
	0x74: {7, func(c *CPU) { c.write(c.HL(), c.H) }},   // LD (HL),H
	0x75: {7, func(c *CPU) { c.write(c.HL(), c.L) }},   // LD (HL),L
	0x76: {4, func(c *CPU) { c.halt() }},               // HALT
	0x77: {7, func(c *CPU) { c.write(c.HL(), c.A) }},   // LD (HL),A
	0x78: {4, func(c *CPU) { c.A = c.B }},              // LD A,B
	0x79: {4, func(c *CPU) { c.A = c.C }},              // LD A,C
	0x7A: {4, func(c *CPU) { c.A = c.D }},              // LD A,D
	0x7B: {4, func(c *CPU) { c.A = c.E }},              // LD A,E
	0x7C: {4, func(c *CPU) { c.A = c.H }},              // LD A,H
	0x7D: {4, func(c *CPU) { c.A = c.L }},              // LD A,L
	0x7E: {7, func(c *CPU) { c.A = c.Memory[c.HL()] }}, // LD A,(HL)
	0x7F: {4, nop},                                     // LD A,A

	0x80: {4, func(c *CPU) { c.add(c.B, 0) }},                      // ADD A,B
	0x81: {4, func(c *CPU) { c.add(c.C, 0) }},                      // ADD A,C
	0x82: {4, func(c *CPU) { c.add(c.D, 0) }},                      // ADD A,D
	0x83: {4, func(c *CPU) { c.add(c.E, 0) }},                      // ADD A,E
	0x84: {4, func(c *CPU) { c.add(c.H, 0) }},                      // ADD A,H
	0x85: {4, func(c *CPU) { c.add(c.L, 0) }},                      // ADD A,L
	0x86: {7, func(c *CPU) { c.add(c.Memory[c.HL()], 0) }},         // ADD A,(HL)
	0x87: {4, func(c *CPU) { c.add(c.A, 0) }},                      // ADD A,A
	0x88: {4, func(c *CPU) { c.add(c.B, c.F&FlagC) }},              // ADC A,B
	0x89: {4, func(c *CPU) { c.add(c.C, c.F&FlagC) }},              // ADC A,C
	0x8A: {4, func(c *CPU) { c.add(c.D, c.F&FlagC) }},              // ADC A,D
	0x8B: {4, func(c *CPU) { c.add(c.E, c.F&FlagC) }},              // ADC A,E
	0x8C: {4, func(c *CPU) { c.add(c.H, c.F&FlagC) }},              // ADC A,H
	0x8D: {4, func(c *CPU) { c.add(c.L, c.F&FlagC) }},              // ADC A,L
	0x8E: {7, func(c *CPU) { c.add(c.Memory[c.HL()], c.F&FlagC) }}, // ADC A,(HL)
	0x8F: {4, func(c *CPU) { c.add(c.A, c.F&FlagC) }},              // ADC A,A
	0x90: {4, func(c *CPU) { c.sub(c.B, 0) }},                      // SUB B
	0x91: {4, func(c *CPU) { c.sub(c.C, 0) }},                      // SUB C
	0x92: {4, func(c *CPU) { c.sub(c.D, 0) }},                      // SUB D
	0x93: {4, func(c *CPU) { c.sub(c.E, 0) }},                      // SUB E
	0x94: {4, func(c *CPU) { c.sub(c.H, 0) }},                      // SUB H
	0x95: {4, func(c *CPU) { c.sub(c.L, 0) }},                      // SUB L
	0x96: {7, func(c *CPU) { c.sub(c.Memory[c.HL()], 0) }},         // SUB (HL)
	0x97: {4, func(c *CPU) { c.sub(c.A, 0) }},                      // SUB A
	0x98: {4, func(c *CPU) { c.sub(c.B, c.F&FlagC) }},              // SBC A,B
	0x99: {4, func(c *CPU) { c.sub(c.C, c.F&FlagC) }},              // SBC A,C
	0x9A: {4, func(c *CPU) { c.sub(c.D, c.F&FlagC) }},              // SBC A,D
	0x9B: {4, func(c *CPU) { c.sub(c.E, c.F&FlagC) }},              // SBC A,E
	0x9C: {4, func(c *CPU) { c.sub(c.H, c.F&FlagC) }},              // SBC A,H
	0x9D: {4, func(c *CPU) { c.sub(c.L, c.F&FlagC) }},              // SBC A,L
	0x9E: {7, func(c *CPU) { c.sub(c.Memory[c.HL()], c.F&FlagC) }}, // SBC A,(HL)
	0x9F: {4, func(c *CPU) { c.sub(c.A, c.F&FlagC) }},              // SBC A,A
	0xA0: {4, func(c *CPU) { c.and(c.B) }},                         // AND B
	0xA1: {4, func(c *CPU) { c.and(c.C) }},                         // AND C
	0xA2: {4, func(c *CPU) { c.and(c.D) }},                         // AND D
	0xA3: {4, func(c *CPU) { c.and(c.E) }},                         // AND E
	0xA4: {4, func(c *CPU) { c.and(c.H) }},                         // AND H
	0xA5: {4, func(c *CPU) { c.and(c.L) }},                         // AND L
	0xA6: {7, func(c *CPU) { c.and(c.Memory[c.HL()]) }},            // AND (HL)
	0xA7: {4, func(c *CPU) { c.and(c.A) }},                         // AND A
	0xA8: {4, func(c *CPU) { c.xor(c.B) }},                         // XOR B
	0xA9: {4, func(c *CPU) { c.xor(c.C) }},                         // XOR C
	0xAA: {4, func(c *CPU) { c.xor(c.D) }},                         // XOR D
	0xAB: {4, func(c *CPU) { c.xor(c.E) }},                         // XOR E
	0xAC: {4, func(c *CPU) { c.xor(c.H) }},                         // XOR H
	0xAD: {4, func(c *CPU) { c.xor(c.L) }},                         // XOR L
	0xAE: {7, func(c *CPU) { c.xor(c.Memory[c.HL()]) }},            // XOR (HL)
	0xAF: {4, func(c *CPU) { c.xor(c.A) }},                         // XOR A
	0xB0: {4, func(c *CPU) { c.or(c.B) }},                          // OR B
	0xB1: {4, func(c *CPU) { c.or(c.C) }},                          // OR C
	0xB2: {4, func(c *CPU) { c.or(c.D) }},                          // OR D
	0xB3: {4, func(c *CPU) { c.or(c.E) }},                          // OR E
	0xB4: {4, func(c *CPU) { c.or(c.H) }},                          // OR H
	0xB5: {4, func(c *CPU) { c.or(c.L) }},                          // OR L
	0xB6: {7, func(c *CPU) { c.or(c.Memory[c.HL()]) }},             // OR (HL)
	0xB7: {4, func(c *CPU) { c.or(c.A) }},                          // OR A
	0xB8: {4, func(c *CPU) { c.compare(c.B) }},                     // CP B
	0xB9: {4, func(c *CPU) { c.compare(c.C) }},                     // CP C
	0xBA: {4, func(c *CPU) { c.compare(c.D) }},                     // CP D
	0xBB: {4, func(c *CPU) { c.compare(c.E) }},                     // CP E
	0xBC: {4, func(c *CPU) { c.compare(c.H) }},                     // CP H
	0xBD: {4, func(c *CPU) { c.compare(c.L) }},                     // CP L
	0xBE: {7, func(c *CPU) { c.compare(c.Memory[c.HL()]) }},        // CP (HL)
	0xBF: {4, func(c *CPU) { c.compare(c.A) }},                     // CP A

	0xC0: {5, func(c *CPU) { c.returnIf(c.F&FlagZ == 0) }},                      // RET NZ
	0xC1: {10, func(c *CPU) { c.SetBC(c.Pop()) }},                               // POP BC
	0xC2: {10, func(c *CPU) { c.jumpIf(c.F&FlagZ == 0) }},                       // JP NZ,nn
	0xC3: {10, func(c *CPU) { c.jump(c.nextWord()) }},                           // JP nn
	0xC4: {10, func(c *CPU) { c.callIf(c.F&FlagZ == 0) }},                       // CALL NZ,nn
	0xC5: {11, func(c *CPU) { c.Push(c.BC()) }},                                 // PUSH BC
	0xC6: {7, func(c *CPU) { c.add(c.nextByte(), 0) }},                          // ADD A,n
	0xC7: {11, func(c *CPU) { c.call(0x00) }},                                   // RST 00
	0xC8: {5, func(c *CPU) { c.returnIf(c.F&FlagZ != 0) }},                      // RET Z
	0xC9: {10, func(c *CPU) { c.jump(c.Pop()) }},                                // RET
	0xCA: {10, func(c *CPU) { c.jumpIf(c.F&FlagZ != 0) }},                       // JP Z,nn
	0xCB: {4, (*CPU).bitwise},                                                   // a prefix
	0xCC: {10, func(c *CPU) { c.callIf(c.F&FlagZ != 0) }},                       // CALL Z,nn
	0xCD: {17, func(c *CPU) { c.call(c.nextWord()) }},                           // CALL nn
	0xCE: {7, func(c *CPU) { c.add(c.nextByte(), c.F&FlagC) }},                  // ADC A,n
	0xCF: {11, func(c *CPU) { c.call(0x08) }},                                   // RST 08
	0xD0: {5, func(c *CPU) { c.returnIf(c.F&FlagC == 0) }},                      // RET NC
	0xD1: {10, func(c *CPU) { c.SetDE(c.Pop()) }},                               // POP DE
	0xD2: {10, func(c *CPU) { c.jumpIf(c.F&FlagC == 0) }},                       // JP NC,nn
	0xD3: {11, func(c *CPU) { c.outA(c.nextByte()) }},                           // OUT (n),A
	0xD4: {10, func(c *CPU) { c.callIf(c.F&FlagC == 0) }},                       // CALL NC,nn
	0xD5: {11, func(c *CPU) { c.Push(c.DE()) }},                                 // PUSH DE
	0xD6: {7, func(c *CPU) { c.sub(c.nextByte(), 0) }},                          // SUB n
	0xD7: {11, func(c *CPU) { c.call(0x10) }},                                   // RST 10
	0xD8: {5, func(c *CPU) { c.returnIf(c.F&FlagC != 0) }},                      // RET C
	0xD9: {4, func(c *CPU) { c.exx() }},                                         // EXX
	0xDA: {10, func(c *CPU) { c.jumpIf(c.F&FlagC != 0) }},                       // JP C,nn
	0xDB: {11, func(c *CPU) { c.A = c.in(join(c.A, c.nextByte())) }},            // IN A,(n)
	0xDC: {10, func(c *CPU) { c.callIf(c.F&FlagC != 0) }},                       // CALL C,nn
	0xDE: {7, func(c *CPU) { c.sub(c.nextByte(), c.F&FlagC) }},                  // SBC A,n
	0xDF: {11, func(c *CPU) { c.call(0x18) }},                                   // RST 18
	0xE0: {5, func(c *CPU) { c.returnIf(c.F&FlagPV == 0) }},                     // RET PO
	0xE1: {10, func(c *CPU) { c.SetHL(c.Pop()) }},                               // POP HL
	0xE2: {10, func(c *CPU) { c.jumpIf(c.F&FlagPV == 0) }},                      // JP PO,nn
	0xE3: {19, func(c *CPU) { c.exchangeWithStack() }},                          // EX (SP),HL
	0xE4: {10, func(c *CPU) { c.callIf(c.F&FlagPV == 0) }},                      // CALL PO,nn
	0xE5: {11, func(c *CPU) { c.Push(c.HL()) }},                                 // PUSH HL
	0xE6: {7, func(c *CPU) { c.and(c.nextByte()) }},                             // AND n
	0xE7: {11, func(c *CPU) { c.call(0x20) }},                                   // RST 20
	0xE8: {5, func(c *CPU) { c.returnIf(c.F&FlagPV != 0) }},                     // RET PE
	0xE9: {4, func(c *CPU) { c.PC = c.HL() }},                                   // JP (HL)
	0xEA: {10, func(c *CPU) { c.jumpIf(c.F&FlagPV != 0) }},                      // JP PE,nn
	0xEB: {4, func(c *CPU) { c.D, c.E, c.H, c.L = c.H, c.L, c.D, c.E }},         // EX DE,HL
	0xEC: {10, func(c *CPU) { c.callIf(c.F&FlagPV != 0) }},                      // CALL PE,nn
	0xED: {4, (*CPU).extended},                                                  // a prefix
	0xEE: {7, func(c *CPU) { c.xor(c.nextByte()) }},                             // XOR n
	0xEF: {11, func(c *CPU) { c.call(0x28) }},                                   // RST 28
	0xF0: {5, func(c *CPU) { c.returnIf(c.F&FlagS == 0) }},                      // RET P
	0xF1: {10, func(c *CPU) { c.SetAF(c.Pop()) }},                               // POP AF
	0xF2: {10, func(c *CPU) { c.jumpIf(c.F&FlagS == 0) }},                       // JP P,nn
	0xF3: {4, func(c *CPU) { c.IFF1, c.IFF2 = false, false }},                   // DI
	0xF4: {10, func(c *CPU) { c.callIf(c.F&FlagS == 0) }},                       // CALL P,nn
	0xF5: {11, func(c *CPU) { c.Push(c.AF()) }},                                 // PUSH AF
	0xF6: {7, func(c *CPU) { c.or(c.nextByte()) }},                              // OR n
	0xF7: {11, func(c *CPU) { c.call(0x30) }},                                   // RST 30
	0xF8: {5, func(c *CPU) { c.returnIf(c.F&FlagS != 0) }},                      // RET M
	0xF9: {6, func(c *CPU) { c.SP = c.HL() }},                                   // LD SP,HL
	0xFA: {10, func(c *CPU) { c.jumpIf(c.F&FlagS != 0) }},                       // JP M,nn
	0xFB: {4, func(c *CPU) { c.IFF1, c.IFF2 = true, true; c.delayInterrupt() }}, // EI
	0xFC: {10, func(c *CPU) { c.callIf(c.F&FlagS != 0) }},                       // CALL M,nn
	0xFE: {7, func(c *CPU) { c.compare(c.nextByte()) }},                         // CP n
	0xFF: {11, func(c *CPU) { c.call(0x38) }},                                   // RST 38
}
