package z80

// The bits of F.
const (
	FlagC  = 1 << iota // carry
	FlagN              // the last operation was a subtraction
	FlagPV             // even parity, or overflow
	FlagX              // undocumented: usually bit 3 of the result
	FlagH              // carry out of the low four bits
	FlagY              // undocumented: usually bit 5 of the result
	FlagZ              // zero
	FlagS              // sign

	flagsXY   = FlagX | FlagY
	flagsSZPV = FlagS | FlagZ | FlagPV
)

// Registers are what a program can see of the processor.
type Registers struct {
	// The halves of a pair lie apart. Go would otherwise read both in one load, and that
	// stalls the host's processor when either has just been written.
	A, B, D, H byte
	F, C, E, L byte

	AltAF, AltBC, AltDE, AltHL uint16
	IX, IY, SP, PC             uint16
	MemPtr                     uint16 // an inner address latch, which shows in the flags of BIT n,(HL)
	I, R, IM                   byte
	IFF1, IFF2                 bool
	Halted                     bool // waiting for an interrupt, with PC after the HALT
}

func join(high, low byte) uint16         { return uint16(high)<<8 | uint16(low) }
func split(word uint16) (high, low byte) { return byte(word >> 8), byte(word) }

// AF returns A and F as a pair.
func (r *Registers) AF() uint16 { return join(r.A, r.F) }

// BC returns B and C as a pair.
func (r *Registers) BC() uint16 { return join(r.B, r.C) }

// DE returns D and E as a pair.
func (r *Registers) DE() uint16 { return join(r.D, r.E) }

// HL returns H and L as a pair.
func (r *Registers) HL() uint16 { return join(r.H, r.L) }

// SetAF sets A and F as a pair.
func (r *Registers) SetAF(word uint16) { r.A, r.F = byte(word>>8), byte(word) }

// SetBC sets B and C as a pair.
func (r *Registers) SetBC(word uint16) { r.B, r.C = byte(word>>8), byte(word) }

// SetDE sets D and E as a pair.
func (r *Registers) SetDE(word uint16) { r.D, r.E = byte(word>>8), byte(word) }

// SetHL sets H and L as a pair.
func (r *Registers) SetHL(word uint16) { r.H, r.L = byte(word>>8), byte(word) }

// Exx exchanges BC, DE and HL with the other set.
func (r *Registers) Exx() {
	exchange(&r.B, &r.C, &r.AltBC)
	exchange(&r.D, &r.E, &r.AltDE)
	exchange(&r.H, &r.L, &r.AltHL)
}

// exchange swaps a pair of registers with a word.
func exchange(high, low *byte, word *uint16) {
	*high, *low, *word = byte(*word>>8), byte(*word), join(*high, *low)
}

// atHL is the number that stands for memory where an opcode numbers a register.
const atHL = 6

// numberRegisters must be called before register, and again if the CPU has been copied.
func (c *CPU) numberRegisters() { c.numbered = [8]*byte{&c.B, &c.C, &c.D, &c.E, &c.H, &c.L, nil, &c.A} }

// register returns the register that the low three bits of n name. They must not be atHL.
func (c *CPU) register(n byte) *byte { return c.numbered[n&7] }

// pair returns BC, DE, HL or SP, as bits 4 and 5 of an opcode name them.
func (c *CPU) pair(opcode byte) uint16 {
	if n := opcode >> 3 & 6; n != 6 {
		return join(*c.register(n), *c.register(n + 1))
	}
	return c.SP
}

func (c *CPU) setPair(opcode byte, word uint16) {
	if n := opcode >> 3 & 6; n != 6 {
		*c.register(n), *c.register(n + 1) = split(word)
	} else {
		c.SP = word
	}
}
