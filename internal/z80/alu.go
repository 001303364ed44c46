package z80

import "math/bits"

// plainFlags are S, Z, Y and X for each result. parityFlags add PV as its parity.
var plainFlags, parityFlags = func() (plain, parity [256]byte) {
	for n := range 256 {
		plain[n] = byte(n)&(FlagS|flagsXY) | flagIf(n == 0, FlagZ)
		parity[n] = plain[n] | flagIf(bits.OnesCount8(byte(n))%2 == 0, FlagPV)
	}
	return plain, parity
}()

func flagIf(condition bool, flag byte) byte {
	if condition {
		return flag
	}
	return 0
}

// setFlags ends every instruction that works out flags. Its time must have been charged.
func (c *CPU) setFlags(flags byte) { c.F, c.flagsSetAt = flags, c.Clock }

// carryFlags gives H, PV and C for the nine bits of a^b^result, which are the carries into each
// bit of a sum or a difference. It is indexed by the top five of them.
var carryFlags = func() (flags [32]byte) {
	for n := range flags {
		intoSign, outOfSign := n&8 != 0, n&16 != 0
		flags[n] = flagIf(n&1 != 0, FlagH) | flagIf(intoSign != outOfSign, FlagPV) | flagIf(outOfSign, FlagC)
	}
	return flags
}()

func (c *CPU) add(value, carry byte) {
	sum := uint(c.A) + uint(value) + uint(carry)
	c.setFlags(plainFlags[byte(sum)] | carryFlags[(uint(c.A^value)^sum)>>4&31])
	c.A = byte(sum)
}

func (c *CPU) sub(value, borrow byte) {
	difference := uint(c.A) - uint(value) - uint(borrow)
	c.setFlags(plainFlags[byte(difference)] | carryFlags[(uint(c.A^value)^difference)>>4&31] | FlagN)
	c.A = byte(difference)
}

// compare takes X and Y from the operand, not from the result.
func (c *CPU) compare(value byte) {
	difference := uint(c.A) - uint(value)
	c.setFlags(plainFlags[byte(difference)]&^flagsXY | value&flagsXY | carryFlags[(uint(c.A^value)^difference)>>4&31] | FlagN)
}

func (c *CPU) and(value byte) { c.A &= value; c.setFlags(parityFlags[c.A] | FlagH) }
func (c *CPU) xor(value byte) { c.A ^= value; c.setFlags(parityFlags[c.A]) }
func (c *CPU) or(value byte)  { c.A |= value; c.setFlags(parityFlags[c.A]) }

// arithmetic does the operation on A that bits 3 to 5 of an opcode name.
func (c *CPU) arithmetic(opcode, value byte) {
	switch operation := opcode >> 3 & 7; operation {
	case 0, 1: // ADD, ADC
		c.add(value, c.F&FlagC&operation)
	case 2, 3: // SUB, SBC
		c.sub(value, c.F&FlagC&operation)
	case 4:
		c.and(value)
	case 5:
		c.xor(value)
	case 6:
		c.or(value)
	case 7:
		c.compare(value)
	}
}

// incFlags and decFlags are all but C, for each operand.
var incFlags, decFlags = func() (inc, dec [256]byte) {
	for n := range 256 {
		inc[n] = plainFlags[byte(n+1)] | flagIf(n&15 == 15, FlagH) | flagIf(n == 0x7F, FlagPV)
		dec[n] = plainFlags[byte(n-1)] | flagIf(n&15 == 0, FlagH) | flagIf(n == 0x80, FlagPV) | FlagN
	}
	return inc, dec
}()

func (c *CPU) inc(value byte) byte { c.setFlags(c.F&FlagC | incFlags[value]); return value + 1 }
func (c *CPU) dec(value byte) byte { c.setFlags(c.F&FlagC | decFlags[value]); return value - 1 }

// addWords is ADD HL. It returns the sum.
func (c *CPU) addWords(hl, word uint16) uint16 {
	sum := uint(hl) + uint(word)
	c.setFlags(c.F&flagsSZPV | byte(sum>>8)&flagsXY | carryFlags[(uint(hl^word)^sum)>>12&31]&^FlagPV)
	c.MemPtr = hl + 1
	return uint16(sum)
}

// carryHL is ADC HL if sign is 1, and SBC HL if it is -1.
func (c *CPU) carryHL(sign int, word uint16) {
	hl := c.HL()
	result := int(hl) + sign*(int(word)+int(c.F&FlagC))
	c.MemPtr = hl + 1
	c.SetHL(uint16(result))
	c.setFlags(c.H&(FlagS|flagsXY) | flagIf(c.H|c.L == 0, FlagZ) | carryFlags[(int(hl^word)^result)>>12&31] | flagIf(sign < 0, FlagN))
}

// rotateA ends RLCA, RRCA, RLA and RRA, which keep S, Z and PV.
func (c *CPU) rotateA(result, carry byte) {
	c.A = result
	c.setFlags(c.F&flagsSZPV | result&flagsXY | carry)
}

// shift does the rotation or shift that bits 3 to 5 of an opcode name. The even ones go left.
func (c *CPU) shift(opcode, value byte) byte {
	operation := opcode >> 3 & 7
	var entering byte
	switch operation {
	case 0, 5: // RLC, SRA
		entering = value >> 7
	case 1: // RRC
		entering = value & 1
	case 2, 3: // RL, RR
		entering = c.F & FlagC
	case 6: // SLL, which is undocumented
		entering = 1
	}
	result, carry := value<<1|entering, value>>7
	if operation&1 != 0 {
		result, carry = value>>1|entering<<7, value&1
	}
	c.setFlags(parityFlags[result] | carry)
	return result
}

func (c *CPU) daa() {
	carry := c.F&FlagC != 0 || c.A > 0x99
	correction := flagIf(c.F&FlagH != 0 || c.A&15 > 9, 0x06) | flagIf(carry, 0x60)
	if c.F&FlagN != 0 {
		correction = -correction
	}
	result := c.A + correction
	c.setFlags(parityFlags[result] | (c.A^result)&FlagH | c.F&FlagN | flagIf(carry, FlagC))
	c.A = result
}

func (c *CPU) cpl() {
	c.A = ^c.A
	c.setFlags(c.F&(flagsSZPV|FlagC) | c.A&flagsXY | FlagH | FlagN)
}

// setCarry ends SCF and CCF, given their H and C. X and Y come from A, and also
// stay set unless the instruction just before worked out flags.
func (c *CPU) setCarry(flags byte) {
	kept := flagIf(c.flagsSetAt != c.Clock-fetchTime, c.F)
	c.setFlags(c.F&flagsSZPV | (c.A|kept)&flagsXY | flags)
}
