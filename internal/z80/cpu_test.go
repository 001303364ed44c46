package z80

import (
	"bytes"
	"testing"
)

// start returns a CPU that is about to run code at 8000, with interrupt mode 1 and a stack.
func start(code ...byte) *CPU {
	d := dice(1)
	c := &CPU{Memory: new([65536]byte), Ports: &dicePorts{dice: &d}}
	c.PC, c.SP, c.IM = 0x8000, 0xF000, 1
	copy(c.Memory[c.PC:], code)
	return c
}

func TestRunStopsBeforeABreakpoint(t *testing.T) {
	c := start(0x3C, 0x3C, 0x18, 0xFC) // INC A twice, for ever
	c.Breakpoints = &[65536]bool{0x8001: true}
	for range 2 {
		if !c.Run(1000) || c.PC != 0x8001 || c.A != 1 || c.Clock != 4 {
			t.Fatalf("stopped at %04X after %d T-states", c.PC, c.Clock)
		}
	}
	c.Step()
	if c.Run(9) || c.PC != 0x8000 || c.Clock != 20 {
		t.Errorf("the JR should end the run, but it is at %04X after %d T-states", c.PC, c.Clock)
	}
}

func TestHaltWaitsForAnInterrupt(t *testing.T) {
	c := start(0xFB, 0x76) // EI, HALT
	c.R, c.Breakpoints = 0x80, &[65536]bool{0x8002: true}
	if c.Run(1<<50+9) || !c.Halted || c.Clock != 1<<50+12 || c.R != 0x83 {
		t.Fatalf("after %d T-states: %+v", c.Clock, c.Registers)
	}
	if !c.Interrupt() || c.Halted || c.PC != 0x38 || c.Pop() != 0x8002 {
		t.Errorf("after the interrupt: %+v", c.Registers)
	}
}

func TestAnInterruptWaitsAfterEIOrAPrefix(t *testing.T) {
	for name, test := range map[string]struct {
		code    []byte
		refused int // after this many steps
	}{
		"EI":             {[]byte{0xFB, 0x00}, 1},
		"EI three times": {[]byte{0xFB, 0xFB, 0xFB, 0x00}, 3},
		"DD EI":          {[]byte{0xDD, 0xFB, 0x00}, 1},
		"prefixes":       {[]byte{0xDD, 0xFD, 0xDD, 0x23}, 2},
		"DI":             {[]byte{0xF3, 0x00, 0xFB, 0x00}, 3},
	} {
		c := start(test.code...)
		c.IFF1 = true
		for step := 1; step <= test.refused+1; step++ {
			c.Step()
			if taken := c.Interrupt(); taken != (step > test.refused) {
				t.Errorf("%s: after step %d, taken is %v", name, step, taken)
			}
		}
	}
}

// clockPorts note when they are reached.
type clockPorts struct {
	c     *CPU
	times []byte
}

func (p *clockPorts) In(uint16) byte   { p.Out(0, 0); return 0 }
func (p *clockPorts) Out(uint16, byte) { p.times = append(p.times, byte(p.c.Clock)) }

func TestPortsSeeTheEndOfTheTransfer(t *testing.T) {
	c := start(0x06, 2, 0xD3, 0, 0xDB, 0, 0xED, 0x78, 0xED, 0x79, 0xED, 0xB3) // LD B,2, OUT, IN, IN (C), OUT (C), OTIR
	ports := &clockPorts{c: c}
	c.Ports = ports
	c.Run(100)
	if want := []byte{18, 29, 41, 53, 69, 90}; !bytes.Equal(ports.times, want) {
		t.Errorf("reached at %v, want %v", ports.times, want)
	}
}

func TestFlagsThatAreNotRecorded(t *testing.T) {
	for name, test := range map[string]struct {
		code []byte
		r    Registers
		time int64
		want byte
	}{
		"SCF keeps X and Y":       {[]byte{0x00, 0x37}, Registers{F: flagsXY}, 8, flagsXY | FlagC},
		"but not after CP":        {[]byte{0xFE, 0x28, 0x37}, Registers{}, 11, FlagS | FlagC},
		"unless a prefix is next": {[]byte{0xFE, 0x28, 0xDD, 0x37}, Registers{}, 15, FlagS | flagsXY | FlagC},
		"CCF takes them from A":   {[]byte{0xB7, 0x3F}, Registers{A: 0x20}, 8, FlagY | FlagC},
		"LDIR takes them from PC": {[]byte{0xED, 0xB0}, Registers{C: 2}, 21, flagsXY | FlagPV},
		"so does CPDR":            {[]byte{0xED, 0xB9}, Registers{A: 1, C: 2}, 21, flagsXY | FlagPV | FlagN},
		"OTIR of 00":              {[]byte{0xED, 0xB3}, Registers{B: 2}, 21, flagsXY},
		"OTIR of 7F, with carry":  {[]byte{0xED, 0xB3}, Registers{B: 0x10, L: 0xF0}, 21, FlagX | FlagY | FlagH | FlagPV | FlagC},
		"OTIR of FF, with carry":  {[]byte{0xED, 0xB3}, Registers{B: 0x10, L: 0xF1}, 21, flagsXY | FlagN | FlagC},
	} {
		c := start()
		c.Registers, c.Memory[0xF0], c.Memory[0xF1] = test.r, 0x7F, 0xFF
		c.PC, c.Clock = 0xA800, 1000
		copy(c.Memory[c.PC:], test.code)
		if c.Run(1000 + test.time); c.F != test.want {
			t.Errorf("%s: F is %08b, want %08b", name, c.F, test.want)
		}
	}
}

func TestMemPtrThatIsNotRecorded(t *testing.T) {
	for opcode, want := range map[byte]uint16{0x40: 0x1300, 0x48: 0x1300, 0xB2: 0x8001, 0xBB: 0x8001} {
		c := start(0xED, opcode)
		c.SetBC(0x12FF)
		if c.Step(); c.MemPtr != want {
			t.Errorf("ED %02X leaves %04X, want %04X", opcode, c.MemPtr, want)
		}
	}
}

// FuzzRun fills memory with any code. Run must end on time, spare the ROM, and agree with Step.
func FuzzRun(f *testing.F) {
	for seed := range uint32(40) {
		d := dice(seed + 1)
		noise := d.memory()
		f.Add(seed, noise[:1+seed*seed])
	}
	for _, code := range []string{"\xDD", "\xFD\xDD", "\xED", "\xCB", "\xFB", "\x76", "\xDD\x76", "\xDD\xCB", "\xED\xB0", "\xFF"} {
		f.Add(uint32(0), []byte(code))
	}
	f.Fuzz(func(t *testing.T, seed uint32, code []byte) {
		if len(code) == 0 {
			return
		}
		const frame, longest = 20_000, 23
		filled := [65536]byte(bytes.Repeat(code, 65536/len(code)+1))
		newCPU := func() *CPU {
			d, memory := dice(seed|1), filled
			return &CPU{Registers: d.registers(), Memory: &memory, RAMStart: 0x4000, Ports: &dicePorts{dice: &d}}
		}
		run, stepped := newCPU(), newCPU()
		for until := int64(frame); until <= 10*frame; until += frame {
			run.Run(until)
			for stepped.Clock < until {
				stepped.Step()
			}
			if run.Clock >= until+longest || run.Clock != stepped.Clock || run.Registers != stepped.Registers || run.Interrupt() != stepped.Interrupt() {
				t.Fatalf("until %d:\nRun  %d %+v\nStep %d %+v", until, run.Clock, run.Registers, stepped.Clock, stepped.Registers)
			}
		}
		if *run.Memory != *stepped.Memory || !bytes.Equal(run.Memory[:0x4000], filled[:0x4000]) {
			t.Error("memory differs, or the ROM was written")
		}
	})
}

// workloads are endless loops.
var workloads = map[string][]byte{
	// LD A,(HL); XOR E; RLCA; LD E,A; INC HL; EXX; ADD HL,DE; EXX; PUSH HL; POP BC; JR back
	"plain": {0x7E, 0xAB, 0x07, 0x5F, 0x23, 0xD9, 0x19, 0xD9, 0xE5, 0xC1, 0x18, 0xF4},
	// LD A,(IX+1); RL C; SBC HL,DE; INC IY; BIT 0,(IY+2); OUT (FE),A; JR back
	"prefixed": {0xDD, 0x7E, 1, 0xCB, 0x11, 0xED, 0x52, 0xFD, 0x23, 0xFD, 0xCB, 2, 0x46, 0xD3, 0xFE, 0x18, 0xEF},
	// LDIR; JR back
	"block": {0xED, 0xB0, 0x18, 0xFC},
}

func TestRunAllocatesNothing(t *testing.T) {
	for name, code := range workloads {
		c := start(code...)
		if n := testing.AllocsPerRun(5, func() { c.Run(c.Clock + 1000) }); n > 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for name, code := range workloads {
		b.Run(name, func(b *testing.B) {
			c := start(code...)
			for b.Loop() {
				c.Run(c.Clock + 70_000)
			}
			b.ReportMetric(float64(c.Clock)/1e6/b.Elapsed().Seconds(), "MHz")
		})
	}
}
