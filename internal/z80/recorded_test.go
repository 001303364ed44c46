package z80

import (
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"
)

// dice make the same numbers as testdata/record.c.
type dice uint32

func (d *dice) next() uint32 {
	*d ^= *d << 13
	*d ^= *d >> 17
	*d ^= *d << 5
	return uint32(*d)
}

func (d *dice) byte() byte {
	n := d.next()
	if n&256 != 0 {
		return [...]byte{0x00, 0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0xFF}[n&7]
	}
	return byte(n)
}

func (d *dice) word() uint16 { return join(d.byte(), d.byte()) }

func (d *dice) memory() (memory [65536]byte) {
	for i := range memory {
		memory[i] = d.byte()
	}
	return memory
}

func (d *dice) registers() (r Registers) {
	r.MemPtr = d.word()
	for _, set := range []func(uint16){r.SetAF, r.SetBC, r.SetDE, r.SetHL} {
		set(d.word())
	}
	for _, word := range []*uint16{&r.AltAF, &r.AltBC, &r.AltDE, &r.AltHL, &r.IX, &r.IY, &r.SP, &r.PC} {
		*word = d.word()
	}
	r.I, r.R, r.IM, r.IFF1, r.IFF2 = d.byte(), d.byte(), byte(d.next()%3), d.next()&1 != 0, d.next()&1 != 0
	return r
}

// dicePorts answer at random, and remember the last transfer.
type dicePorts struct {
	*dice
	traffic uint32
}

func (p *dicePorts) In(port uint16) byte {
	p.traffic = 1<<24 | uint32(port)<<8
	return p.byte()
}

func (p *dicePorts) Out(port uint16, value byte) { p.traffic = 2<<24 | uint32(port)<<8 | uint32(value) }

// trial runs code once from a random state, or offers an interrupt if there is none, and describes the outcome.
func trial(d *dice, memory *[65536]byte, code []byte) string {
	ports := dicePorts{dice: d}
	c := CPU{Registers: d.registers(), Memory: memory, RAMStart: 0x1000, Ports: &ports}
	for i, b := range code {
		memory[c.PC+uint16(i)] = b
	}
	if len(code) == 4 {
		memory[c.PC+2] = d.byte()
	}
	if len(code) == 0 {
		c.Interrupt()
	} else if c.Step(); len(code) > 1 && c.Clock == fetchTime {
		c.Step() // the prefix stood alone
	}
	unknown := unknownFlags(code, c.Clock)
	c.F &^= unknown
	if unknown&FlagH != 0 || string(code) == "\xED\x40" || string(code) == "\xED\x48" {
		c.MemPtr = 0
	}
	return fmt.Sprintf("%04X %04X %04X %04X %04X %04X %04X %04X %04X %04X %04X %04X I=%02X R=%02X IM=%d IFF=%d%d halted=%d time=%d ports=%07X memptr=%02X\n",
		c.AF(), c.BC(), c.DE(), c.HL(), c.AltAF, c.AltBC, c.AltDE, c.AltHL, c.IX, c.IY, c.SP, c.PC, c.I, c.R, c.IM,
		flagIf(c.IFF1, 1), flagIf(c.IFF2, 1), flagIf(c.Halted, 1), c.Clock, ports.traffic, byte(c.MemPtr>>8)&flagsXY)
}

// unknownFlags are those whose rules were found after libz80ex was written. cpu_test.go checks them.
func unknownFlags(code []byte, time int64) byte {
	switch fmt.Sprintf("%X", code) {
	case "37", "3F", "DD37", "DD3F", "FD37", "FD3F":
		return flagsXY
	case "EDB0", "EDB1", "EDB8", "EDB9":
		return flagIf(time == 21, flagsXY)
	case "EDB2", "EDB3", "EDBA", "EDBB":
		return flagIf(time == 21, flagsXY|FlagH|FlagPV)
	}
	return 0
}

func TestEveryOpcodeAsRecorded(t *testing.T) {
	recorded, err := os.ReadFile("testdata/opcodes.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(recorded)), "\n")
	if want := 1 + 3*252 + 4*256; len(lines) != want {
		t.Fatalf("%d opcodes are recorded, want %d", len(lines), want)
	}
	d := dice(1)
	noise := d.memory()
	for _, line := range lines {
		name, want, _ := strings.Cut(line, " ")
		code, _ := hex.DecodeString(name) // none for INT
		memory := noise
		d = dice(crc32.ChecksumIEEE([]byte(name)))
		var trials []byte
		for range 64 {
			trials = append(trials, trial(&d, &memory, code)...)
		}
		if got := fmt.Sprintf("%08X", crc32.Update(crc32.ChecksumIEEE(trials), crc32.IEEETable, memory[:])); got != want {
			t.Errorf("%s sums to %s, want %s; with -v, compare its trials with those of `record %[1]s`", name, got, want)
			if testing.Verbose() {
				t.Logf("\n%s", trials)
			}
		}
	}
}
