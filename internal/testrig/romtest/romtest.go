// Package romtest lets tests replay recordings of the 48K ROM. The README in
// screen/testdata describes them.
package romtest

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"os"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// Recording is a program that the ROM ran, and what it left behind.
type Recording struct {
	Name   string
	Ops    []Op
	Keys   string
	Report string
	Border screen.Color
	SCR    Screen
}

// Check fails the test unless a run ended as the ROM's did.
func (rec *Recording) Check(t *testing.T, report string, got *screen.Frame) {
	t.Helper()
	if report != rec.Report || got.Border != rec.Border {
		t.Errorf("report %s and border %v; the ROM has %s and %v", report, got.Border, rec.Report, rec.Border)
	}
	rec.SCR.Check(t, got)
}

// Screen is display memory, compressed with zlib.
type Screen []byte

// Check fails the test at the first byte of the frame that differs.
func (s Screen) Check(t *testing.T, got *screen.Frame) {
	t.Helper()
	unzipped, err := zlib.NewReader(bytes.NewReader(s))
	if err != nil {
		t.Fatal(err)
	}
	want, err := screen.ReadSCR(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	for i, b := range got.Memory {
		if b != want.Memory[i] {
			t.Fatalf("address %d holds %08b; the ROM has %08b", 16384+i, b, want.Memory[i])
		}
	}
}

// Load reads a file of JSON values, which must hold at least one.
func Load[Case any](t *testing.T, path string) (cases []Case) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	values := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	for len(cases) == 0 || values.More() {
		var c Case
		if err := values.Decode(&c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

// Font returns the glyphs that the recordings used, so that they hold none of the ROM's.
func Font() (font screen.Font, udgs [21]screen.Glyph) {
	glyph := func(c int) (g screen.Glyph) {
		for r := range g {
			g[r] = byte(c*29 + r*71 + c*r)
		}
		return g
	}
	for c := 33; c <= 127; c++ {
		font[c-32] = glyph(c)
	}
	for i := range udgs {
		udgs[i] = glyph(144 + i)
	}
	return font, udgs
}

var keys = map[rune]host.Key{
	'\n': host.Enter, '\b': host.Backspace, 2: host.Left, 6: host.Right, '`': '£', 0x7F: '©',
}

// Press returns the event for one character of a recording's keys.
func Press(char rune) host.Event {
	key, special := keys[char]
	if !special {
		key = host.Key(char)
	}
	return host.Event{Kind: host.Press, Key: key}
}

// Settle ticks a program until it waits for a key.
func Settle(t *testing.T, p host.Program) {
	t.Helper()
	for ticks := 0; !p.Settled(); ticks++ {
		if err := p.Tick(host.Event{}).Err; err != nil || ticks == 600*screen.TicksPerSecond {
			t.Fatalf("not settled after %d ticks: %v", ticks, err)
		}
	}
}
