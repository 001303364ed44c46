package zxfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
	"github.com/zxnim/zxnim/internal/z80"
)

func TestEveryFormatGivesTheSameMachine(t *testing.T) {
	want := z80.Registers{
		I: 1, AltHL: 0x0302, AltDE: 0x0504, AltBC: 0x0706, AltAF: 0x0908, L: 10, H: 11, E: 12, D: 13, C: 14, B: 15,
		IY: 0x1110, IX: 0x1312, IFF1: true, IFF2: true, R: 0x95, F: 22, A: 23, SP: 0xC002, IM: 2, PC: 0x9234,
	}
	const fusesTime = 69664 // what it gives a snapshot that has none
	for name, c := range map[string]struct {
		data    []byte
		tStates int
	}{"48.sna": {sna48(), 0}, "48.z80": {sample("48.z80"), fusesTime}, "48.szx": {sample("48.szx"), fusesTime}} {
		s, err := zxfile.ReadSnapshot(name, c.data)
		if err != nil {
			t.Fatal(name, err)
		}
		if s.Registers != want || s.Border != 2 || s.TStates != c.tStates || !slices.Equal(s.RAM[:], sna48()[27:]) {
			t.Errorf("%s has %+v, border %d and time %d, or the wrong memory", name, s.Registers, s.Border, s.TStates)
		}
	}
}

func TestAnEarlyKeyboardIsNoted(t *testing.T) {
	early := z80Version1()
	early[29] |= 4
	for i, data := range [][]byte{z80Version1(), early, append(sample("48.szx"), chunk("KEYB", 0, 0, 0, 0, 8)...), append(sample("48.szx"), chunk("KEYB", 1, 0, 0, 0, 8)...)} {
		if s, err := zxfile.ReadSnapshot("", data); err != nil || s.Issue2 != (i%2 == 1) {
			t.Errorf("snapshot %d is wrong: %v", i, err)
		}
	}
}

func TestOnlyA48KCanRun(t *testing.T) {
	for _, c := range []example{
		{"a.sna", sna128(0), "of a 128K"},
		{"a.z80", sample("128.z80"), "of a 128K"},
		{"a.szx", sample("128.szx"), "of a 128K"},
		{"a.z80", z80Paged(54, 14, 0, 0), "of a Timex"},
		{"a.tap", gameTape(), "no snapshot"},
	} {
		if _, err := zxfile.ReadSnapshot(c.name, c.data); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", c.name, err, c.want)
		}
	}
}
