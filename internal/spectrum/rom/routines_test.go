package rom_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/testrig"
)

// contract is an entry's address, what it is given, and what callers may rely on afterwards. A
// register is given as "B<24", a number below that, or as "H=64". Any other is given at random.
type contract struct {
	address      uint16
	takes, gives string
}

var contracts = []contract{
	{0x0010, "A<165", "B C D E H L"}, {0x0010, "", "B C D E H L"}, {0x15EF, "A<10", "B C D H L"},
	{0x09F4, "A=65", "B C H L"}, {0x0B03, "", "A B C D E H L"}, {0x0DD9, "B=20 C=9", "B C H L"},
	{0x0C55, "B=9 C=33", "B C H L"}, {0x0A9B, "B<23 C<34", ""}, {0x200A, "B<23 C<34", "B C"}, {0x0C10, "A<91", ""},
	{0x1601, "A<5", ""}, {0x1642, "", ""}, {0x1634, "", ""}, {0x1FF8, "", "B C D E H L"},
	{0x192A, "B=255 C=156 H<4", "H L"}, {0x1A1B, "B<39", "D E H L"}, {0x1A1B, "B=0", "D E H L"}, {0x1A28, "H=128 L=3", "D E H L"},
	{0x203C, "B=0 C<9 D=61 E=0", "B C D E"}, {0x2DE3, "", ""},
	{0x0BDB, "H=72", "A B C D E H L"}, {0x0D4D, "", "B C D E"}, {0x0D6B, "", "B C H L"}, {0x0D6E, "", "B C H L"}, {0x0DAF, "", "B C H L"},
	{0x0CD0, "", "B C"}, {0x0DFE, "", "B C"}, {0x0E00, "B=11", "B C"}, {0x0E44, "B=17", "B C"},
	{0x0E9B, "B<24", "A B C D E H L"}, {0x0E9E, "A<24", "A B C D E H L"}, {0x1CAD, "", "B C D E"},
	{0x2211, "A=16 D<11", ""}, {0x2211, "A=19 D<3", ""}, {0x2297, "A<9", "A B C D E H L"}, {0x229B, "", "A B C D E H L"},
	{0x22AA, "", "A B C D E H L"}, {0x22AC, "A=191", "A B C D E H L"}, {0x22B0, "A<192", "A B C D E H L"},
	{0x22CE, "", ""}, {0x22DC, "", ""}, {0x22DF, "", ""}, {0x22E5, "", "H L"}, {0x24B7, "", ""}, {0x24BA, "B<99 C<99 D=1 E=255", ""},
	{0x2477, "", ""}, {0x232D, "", ""}, {0x2394, "", ""}, {0x2583, "B<32 C<24", ""},
	{0x1E94, "", "A"}, {0x1E99, "", "A B C"}, {0x2307, "", "B C D E"}, {0x2314, "", "A C"}, {0x0B38, "", "H L"}, {0x247D, "", "B"}, {0x2DA2, "", "A B C D E H L carry zero"}, {0x2DD5, "", "A carry"},
	{0x2AB1, "", "A B C D E H L"}, {0x2AB6, "", "A B C D E H L"}, {0x2BF1, "", "A B C D E H L"}, {0x2D28, "", "D E H L carry"},
	{0x2D2B, "", "D E H L carry"}, {0x33B4, "H=61", "B C D E H L"}, {0x34E9, "H=61", "A B C D E H L carry"}, {0x35BF, "", "A B C D E H L"},
	{0x33C0, "H=61 D=72", "B C D E H L"}, {0x343C, "H=64 L<9 D=72", "D E H L"}, {0x35D0, "", "D"}, {0x1E52, "B=1", "B C"},
	{0x0030, "B=0 C=9", "B C D E H L"}, {0x16BF, "", "H L"}, {0x16B0, "", "H L"}, {0x1F05, "", "D E"},
	{0x196E, "H=0 L<30", "B C H L zero"}, {0x19B8, "H=92 L=203", "B C D E H L"}, {0x0018, "", "A B C D E H L"},
	{0x028E, "", "D E zero"}, {0x031E, "D=39 E<41", "A B D E carry"}, {0x031E, "D=255 E<41", "A B D E carry"},
	{0x0333, "B=24 C=0 D=8 E=80", "A"}, {0x0333, "B=39 C=0 D=8 E=53", "A"}, {0x0333, "B=255 C=0 D=0 E=80", "A"}, {0x1F54, "", "carry"},
	{0x2D1B, "A<70", "A carry"}, {0x2C8D, "", "A carry"}, {0x2530, "", "zero"}, {0x03B5, "D=0 E<9 H<3", "D E"},
	{0x19DD, "", "B C D E H L"}, {0x0A90, "L=22 H<23 A<33", ""}, {0x0A90, "L=23", ""}, {0x0A90, "L=17 A<11", ""},
}

const registerNames = "FACBEDLH" // as they lie on the stack

// results is where the caller leaves the registers. It then marks the byte after them.
const results = origin + 256

// call runs an entry from a USR, with three numbers on the calculator's stack. It
// returns what the caller is promised, and a checksum of the screen and the system variables.
func (c contract) call(t *testing.T, image *[rom.Size]byte, random *rand.Rand) string {
	var registers [len(registerNames)]byte
	binary.LittleEndian.PutUint64(registers[:], random.Uint64())
	for given := range strings.FieldsSeq(c.takes) {
		var n int
		_, _ = fmt.Sscan(given[2:], &n)
		if given[1] == '<' {
			n = random.IntN(n)
		}
		registers[strings.IndexByte(registerNames, given[0])] = byte(n)
	}
	// Each LD and PUSH is followed by the POPs, the CALL, four PUSHes into results, and a loop.
	code := fmt.Sprintf("21%x E5 21%x E5 21%x E5 21%x E5 F1 C1 D1 E1 CD%02x%02x 310881 E5 D5 C5 F5 3E01 320881 F3 18FE",
		registers[6:], registers[4:6], registers[2:4], registers[:2], byte(c.address), c.address>>8)
	program := fmt.Sprintf(`1 CLS : PLOT 99,70: PRINT "Spectrum"'INK 2;PAPER 9;%d+(%d+(%d.5+USR 32768))`,
		30+random.IntN(20), 30+random.IntN(20), random.IntN(30))
	r := start(t, image, "Auto 1\n"+program+"\n10 REM\n20 REM", bytesOf(t, code))
	for ticks := 0; ticks < 80 && r.Peek(results+8) == 0 && !r.Stopped(); ticks++ {
		r.wait(1)
	}
	if r.Peek(results+8) == 0 {
		return strings.ReplaceAll(r.wait(5).rows()[strings.LastIndex(r.rows(), "\n")+1:], " ", "_")
	}
	memory, got := r.Memory(), ""
	for name := range strings.FieldsSeq(c.gives) {
		switch name {
		case "carry":
			got += fmt.Sprint(memory[results] & 1)
		case "zero":
			got += fmt.Sprint(memory[results] >> 6 & 1)
		default:
			got += fmt.Sprintf("%02X", memory[results+strings.Index(registerNames, name)])
		}
	}
	sum := crc32.NewIEEE()
	for _, span := range [][2]int{{machine.DisplayStart, machine.DisplayStart + machine.DisplaySize}, {23670, 23672},
		{23677, 23679}, {23684, 23698}, {23624, 23625}, {machine.CurChl, machine.Prog + 2},
		{int(r.Word(machine.StkBot)), int(r.Word(machine.StkEnd))}} {
		_, _ = sum.Write(memory[span[0]:max(span[0], span[1])])
	}
	return fmt.Sprintf("%s:%d:%08x", got, int(r.Word(machine.StkEnd))-int(r.Word(machine.StkBot)), sum.Sum32())
}

// With ZXNIM_ROM set to a 48K ROM image, this records the cases afresh from that.
func TestRoutinesKeepTheROMsContracts(t *testing.T) {
	const path, turns = "testdata/routines.txt", 4
	record := func(image *[rom.Size]byte) (lines []string) {
		for _, c := range contracts {
			line := fmt.Sprintf("%04X", c.address)
			random := rand.New(rand.NewPCG(uint64(c.address), uint64(len(c.takes))))
			for range turns {
				line += " " + c.call(t, image, random)
			}
			lines = append(lines, line)
		}
		return lines
	}
	if image := realROM(t); image != nil {
		if err := os.WriteFile(path, []byte(strings.Join(record(image), "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.Split(testrig.Read(t, path), "\n")
	for i, line := range record(nil) {
		equal(t, "the outcome", line, want[i])
	}
}
