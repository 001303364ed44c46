package zxfile_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
)

// describe says what a file holds, such as "first in red", or gives the error.
func describe(name string, data []byte) string {
	screens, err := zxfile.Read(name, data)
	if err != nil {
		return "error: " + err.Error()
	}
	var parts []string
	for _, s := range screens {
		which := map[string]string{string(first): "first", string(second): "second"}[string(s.Frame.Memory[:])]
		parts = append(parts, strings.TrimSpace(fmt.Sprint(which, " in ", s.Frame.Border, " ", s.Place, " ", s.Warning)))
	}
	return strings.Join(parts, "; ")
}

const gameScreens = `first in white block 4, "title"; second in white block 5`

func tzx(blocks ...[]byte) []byte {
	return append([]byte("ZXTape!\x1A\x01\x14"), slices.Concat(blocks...)...)
}

func pure(data []byte) []byte {
	return slices.Concat([]byte{0x14}, make([]byte, 7), word(len(data)), []byte{0}, data)
}

func chunk(id string, content ...byte) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte(id), uint32(len(content))), content...)
}

type example struct {
	name string
	data []byte
	want string
}

func goodFiles() []example {
	screenBlock := slices.Concat(word(6914), []byte{0}, block(0xFF, first))
	return []example{
		{"a.scr", first, "first in white"},
		{"plus3.scr", slices.Concat([]byte("PLUS3DOS"), make([]byte, 120), first), "first in white"},
		{"game.tap", gameTape(), gameScreens},
		{"headerless.tap", tap(block(0xFF, second)), "second in white block 1"},
		{"elsewhere.tap", tap(header(3, "\x10\x02pic", 6912, 40000), block(0xFF, first)), `first in white block 2, "pic"`},
		{"all.tap", tap(header(3, "all", 16384, 16384), block(0xFF, bank(first))), `first in white block 2, "all"`},
		{"game.tzx", sample("game.tzx"), gameScreens},
		{"attached.tzx", sample("attached.tzx"), "second in black block 2, attached to the tape"},
		{"turbo.tzx", tzx([]byte{0x11}, make([]byte, 15), screenBlock), "first in white block 1"},
		{"pure.tzx", tzx([]byte("\x12tone\x13\x02\x01\x01\x02\x02\x14"), make([]byte, 7), screenBlock), "first in white block 3"},
		{"bare.tzx", tzx(pure(first)), "first in white block 1"},
		{"flag-only.tzx", tzx(pure(block(0x42, first)[:6913])), "first in white block 1"},
		{"checksum-only.tzx", tzx(pure(block(0, first)[1:])), "first in white block 1"},
		{"generalized.tzx", tzx(chunk("\x19", slices.Concat(make([]byte, 8), word(8*6914), []byte{0, 0, 2, 2}, make([]byte, 10), block(0xFF, first))...)),
			"first in white block 1"},
		{"48.sna", sna48(), "first in red"},
		{"128.sna", sna128(0x07), "first in red"},
		{"shadow.sna", sna128(0x08), "second in red"},
		{"shadow-paged.sna", sna128(0x0F), "second in red"},
		{"shadow-long.sna", sna128(0x0D), "second in red"},
		{"1.z80", z80Version1(), "first in red"},
		{"1-unpacked.z80", append(z80Header(0x8000, 0), sna48()[27:]...), "first in red"},
		{"2-shadow.z80", z80Paged(23, 3, 0x08, 0), "second in red"},
		{"48.z80", sample("48.z80"), "first in red"},
		{"128.z80", sample("128.z80"), "first in red"},
		{"shadow.z80", sample("shadow.z80"), "second in red"},
		{"48.szx", sample("48.szx"), "first in red"},
		{"128.szx", sample("128.szx"), "first in red"},
		{"shadow.szx", sample("shadow.szx"), "second in red"},
		{"from-version-1.szx", sample("from-version-1.szx"), "first in red"},
		{"from-version-2.szx", sample("from-version-2.szx"), "second in red"},
	}
}

func TestEveryFormatIsReadUnderAnyName(t *testing.T) {
	for _, c := range goodFiles() {
		for _, name := range []string{c.name, "-", "a.SCR", "a.tap", "a.tzx", "a.sna", "a.z80", "a.szx", "a.mlt"} {
			if got := describe(name, c.data); got != c.want {
				t.Errorf("%s named %s: got %s, want %s", c.name, name, got, c.want)
			}
		}
	}
}

func TestCodeOverThePixelsAloneIsAScreenWithoutColours(t *testing.T) {
	got, err := zxfile.Read("a.tap", tap(header(3, "pixels", 6144, 16384), block(0xFF, first[:6144])))
	want, _ := zxfile.Read("a.scr", first[:6144])
	if err != nil || got[0].Frame != want[0].Frame {
		t.Errorf("error %v, or another screen than the .scr's", err)
	}
}

func TestACutFileIsCalledThat(t *testing.T) {
	for _, c := range goodFiles()[2:] {
		for _, size := range []int{5, 29, 40, 1000, 6144, 6912, len(c.data) / 2, len(c.data) - 5} {
			if got := describe(c.name, c.data[:min(size, len(c.data)-5)]); !strings.Contains(got, "cut short") {
				t.Errorf("%s cut to %d bytes: %s", c.name, size, got)
			}
		}
	}
}

func TestOddFiles(t *testing.T) {
	var bomb bytes.Buffer
	z := zlib.NewWriter(&bomb)
	if _, err := z.Write(make([]byte, 1<<20)); err != nil || z.Close() != nil {
		t.Fatal("cannot compress")
	}
	spoiled := tap(block(0xFF, first))
	spoiled[len(spoiled)-1]++
	everyBlock := tzx([]byte("\x20..\x21\x01g\x22\x23..\x24..\x25\x26\x01\x00..\x27\x28\x01\x00.\x2A\x00\x00\x00\x00\x30\x01.\x31.\x01."),
		[]byte("\x32\x01\x00.\x33\x01...\x34........\x40.\x01\x00\x00.ZXTape!\x1A\x01\x14\x7F\x01\x00\x00\x00.\x10.."), tap(block(0xFF, first)))
	for _, c := range []example{
		{"every-block.tzx", everyBlock, "first in white block 19"},
		{"spoiled.tap", spoiled, "first in white block 1 the checksum of block 1 is wrong"},
		{"padded.z80", append(sample("48.z80"), "\x1A\x1A\x1A\x1A\x1A"...), "first in red"},
		{"48-with-stray-paging.z80", z80Paged(54, 3, 0x08, 0), "first in red"},
		{"basic.tap", tap(header(0, "long", 6912, 10), block(0xFF, first)), "has no screen"},
		{"code.tap", tap(header(3, "code", 16384, 32768), block(0xFF, bank(first))), "has no screen"},
		{"sound.tzx", tzx([]byte("\x15.....\x01\x00\x00.")), "recorded as pulses"},
		{"new.tzx", []byte("ZXTape!\x1A\x02\x00"), "version 2"},
		{"timex.z80", z80Paged(54, 14, 0, 2), "Timex hi-colour"},
		{"timex.szx", append(sample("48.szx"), chunk("SCLD", 0, 6)...), "Timex hi-res"},
		{"ulaplus.szx", append(sample("48.szx"), chunk("PLTT", 1)...), "ULAplus"},
		{"unknown.z80", z80Paged(54, 99, 0, 0), "unknown machine"},
		{"bomb.szx", append(sample("48.szx"), chunk("RAMP", append([]byte{1, 0, 5}, bomb.Bytes()...)...)...), "does not unpack to 16384"},
		{"bomb.z80", append(z80Header(1, 0x20), bytes.Repeat([]byte("\xED\xED\xFF\x00"), 1<<16)...), "does not end after 48K"},
		{"a.mlt", make([]byte, 12288), "it is no .png, .tap, .tzx, .sna, .z80 or .szx, and as a screen, 12288 bytes is"},
		{"a.tap", []byte("C64-TAPE-RAW"), "it is no Spectrum tape"},
		{"a.szx", []byte("text"), "no .szx snapshot"},
		{"a.tap", nil, "empty"},
		{"a.tap", make([]byte, zxfile.MaxSize+1), "the limit is 16 MiB"},
	} {
		if got := describe(c.name, c.data); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// fuzz starts from the examples of one format. A tape is not compressed, so it
// can only give a screen that is in the file.
func fuzz(f *testing.F, ext string) {
	for _, c := range goodFiles() {
		if strings.HasSuffix(c.name, ext) {
			f.Add(c.data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		screens, err := zxfile.Read(ext, data)
		if (err == nil) != (len(screens) > 0) {
			t.Fatalf("%d screens, with the error %v", len(screens), err)
		}
		if s, err := zxfile.ReadSnapshot(ext, data); err == nil && (s.Border > 7 || s.Registers.IM > 2 || s.TStates >= 69888) {
			t.Errorf("no Spectrum has border %d, time %d and %+v", s.Border, s.TStates, s.Registers)
		}
		for _, s := range screens {
			if s.Frame.Border > 7 || s.Place != "" && !bytes.Contains(data, s.Frame.Memory[:6144]) {
				t.Errorf("the screen at %q in %v is not the file's", s.Place, s.Frame.Border)
			}
		}
	})
}

func FuzzTAP(f *testing.F) { fuzz(f, ".tap") }
func FuzzTZX(f *testing.F) { fuzz(f, ".tzx") }
func FuzzSNA(f *testing.F) { fuzz(f, ".sna") }
func FuzzZ80(f *testing.F) { fuzz(f, ".z80") }
func FuzzSZX(f *testing.F) { fuzz(f, ".szx") }
