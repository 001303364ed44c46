package zxfile_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

var remake = flag.Bool("remake", false, "remake the samples in testdata with Fuse's snapconv and tapeconv")

// Two of our own screens are the content of every sample.
var first, second = sample("first.scr"), sample("second.scr")

func sample(name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		panic(err)
	}
	return data
}

func word(n int) []byte { return binary.LittleEndian.AppendUint16(nil, uint16(n)) }

func block(flag byte, data []byte) []byte {
	sum := flag
	for _, b := range data {
		sum ^= b
	}
	return slices.Concat([]byte{flag}, data, []byte{sum})
}

func header(kind byte, name string, size, address int) []byte {
	return block(0, slices.Concat([]byte{kind}, []byte(name + "          ")[:10], word(size), word(address), word(32768)))
}

func tap(blocks ...[]byte) (file []byte) {
	for _, b := range blocks {
		file = slices.Concat(file, word(len(b)), b)
	}
	return file
}

// gameTape has a loader, a screen with a header, and a screen without one.
func gameTape() []byte {
	return tap(header(0, "loader", 5, 10), block(0xFF, []byte("basic")), header(3, "title", 6912, 16384), block(0xFF, first), block(0x42, second))
}

func bank(start []byte) []byte { return append(slices.Clone(start), make([]byte, 16384-len(start))...) }

// sna48 shows the first screen in a red border. Each register has a value of its own.
func sna48() []byte {
	registers := []byte{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 4, 0x95, 22, 23, 0x00, 0xC0, 2, 2}
	return slices.Concat(registers, bank(first), bank([]byte("middle")), bank([]byte("\x34\x92top")))
}

// sna128 has the first screen in bank 5 and the second in bank 7.
func sna128(paging byte) []byte {
	banks, paged := [8][]byte{5: first, 7: second}, int(paging&7)
	file := slices.Concat(sna48()[:27+2*16384], bank(banks[paged]), word(0x8000), []byte{paging, 0})
	for n, content := range banks {
		if n != 5 && n != 2 && n != paged {
			file = append(file, bank(content)...)
		}
	}
	return file
}

// z80Header has a red border. Its program counter is 0 after version 1.
func z80Header(pc int, flags byte) []byte {
	return slices.Concat(make([]byte, 6), word(pc), word(0xFF00), []byte{0, 0, 2<<1 | flags}, make([]byte, 16), []byte{1})
}

// pack makes a run of every repeated byte and every ED.
func pack(memory []byte) (packed []byte) {
	for len(memory) > 0 {
		n := 1
		for n < min(255, len(memory)) && memory[n] == memory[0] {
			n++
		}
		if n > 1 || memory[0] == 0xED {
			packed = append(packed, 0xED, 0xED, byte(n))
		}
		packed, memory = append(packed, memory[0]), memory[n:]
	}
	return packed
}

// Fuse writes only version 3 of .z80, so the older two are made here.
func z80Version1() []byte {
	return slices.Concat(z80Header(0x8000, 0x20), pack(sna48()[27:]), []byte{0, 0xED, 0xED, 0})
}

// z80Paged has the first screen in bank 5 and the second in bank 7.
func z80Paged(headerSize int, model, paging, timex byte) []byte {
	file := slices.Concat(z80Header(0, 0), word(headerSize), word(0x8000), []byte{model, paging, timex}, make([]byte, headerSize-5))
	for n, content := range [8][]byte{5: first, 7: second} {
		page := pack(bank(content))
		file = slices.Concat(file, word(len(page)), []byte{byte(n + 3)}, page)
	}
	return file
}

func TestRemakeSamples(t *testing.T) {
	if !*remake {
		t.Skip("it runs with -remake")
	}
	for _, c := range []struct {
		tool     []string
		from     string
		content  []byte
		products []string
	}{
		{[]string{"snapconv"}, "in.sna", sna48(), []string{"48.z80", "48.szx"}},
		{[]string{"snapconv"}, "in.sna", sna128(0x10), []string{"128.z80", "128.szx"}},
		{[]string{"snapconv"}, "in.sna", sna128(0x1B), []string{"shadow.z80", "shadow.szx"}},
		{[]string{"snapconv"}, "in.z80", z80Version1(), []string{"from-version-1.szx"}},
		{[]string{"snapconv"}, "in.z80", z80Paged(23, 3, 0x08, 0), []string{"from-version-2.szx"}},
		{[]string{"tapeconv"}, "in.tap", gameTape(), []string{"game.tzx"}},
		{[]string{"tapeconv", "-s", "testdata/second.scr"}, "in.tap", tap(block(0xFF, bytes.Repeat([]byte("code"), 9))), []string{"attached.tzx"}},
	} {
		from := filepath.Join(t.TempDir(), c.from)
		if err := os.WriteFile(from, c.content, 0o666); err != nil {
			t.Fatal(err)
		}
		for _, product := range c.products {
			if out, err := exec.Command(c.tool[0], append(c.tool[1:], from, filepath.Join("testdata", product))...).CombinedOutput(); err != nil {
				t.Errorf("%s: %v\n%s", product, err, out)
			}
		}
	}
}
