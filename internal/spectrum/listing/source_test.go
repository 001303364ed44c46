package listing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

const stopProgram = "\x00\x0A\x02\x00\xE2\r"

var (
	stopTape = tape.TAP(programTape([]byte(stopProgram), 6, 10))
	codeTape = tape.TAP([]tape.Block{tape.Header{Kind: tape.Code, Length: 1}.Block(), tape.NewBlock(tape.DataFlag, []byte{0xC9})})
)

func plus3(kind tape.Kind, content string) []byte {
	header := slices.Concat([]byte("PLUS3DOS\x1A\x01\x00\x86\x00\x00\x00"), []byte{byte(kind), 6, 0, 10, 0, 6, 0})
	return slices.Concat(header, make([]byte, 128-len(header)), []byte(content))
}

func TestEveryKindOfFileOpensUnderAnyName(t *testing.T) {
	for kind, data := range map[string][]byte{
		"listing":        []byte("Auto 10\n10 STOP"),
		"tap":            stopTape,
		"tap after code": slices.Concat(codeTape, stopTape),
		"cut tap":        slices.Concat(stopTape, codeTape[:25]),
		"tzx":            slices.Concat([]byte("ZXTape!\x1A\x01\x14\x10.."), stopTape[:21], []byte("\x10.."), stopTape[21:], []byte("\x10")),
		"+3DOS":          plus3(tape.Program, stopProgram+"\x1A\x1A"),
	} {
		for _, name := range []string{"a.bas", "a.TAP", "a.tzx", "a.z80", "a"} {
			source, err := listing.Open(name, data)
			if err != nil {
				t.Fatalf("%s named %s: %v", kind, name, err)
			}
			if text, _ := source.Text(); text != "Auto 10\n  10 STOP\n" {
				t.Errorf("%s named %s: %q", kind, name, text)
			}
		}
	}
}

func TestAFileWithNoProgramSaysWhatItIs(t *testing.T) {
	damaged := slices.Clone(stopTape)
	damaged[25]++
	remark := func(size int) []byte { return []byte("1 REM " + strings.Repeat("x", size-6)) }
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"a.bas", nil, "the listing has no lines"},
		{"a.bas", []byte("# note\n"), "the listing has no lines"},
		{"a.tap", codeTape, "no BASIC program, only machine code"},
		{"a.tap", stopTape[:25], "the tape is cut short"},
		{"a.tap", stopTape[:9], "the tape is cut short"},
		{"a.tap", stopTape[:21], "the tape's program is cut short"},
		{"a.tap", damaged, "its checksum is wrong"},
		{"a.tzx", []byte("ZXTape!\x1A\x01\x14"), "the tape has no BASIC program"},
		{"a.Z80", make([]byte, 999), "it is a snapshot"},
		{"a", []byte("ZXST\x01\x04\x00"), "it is a snapshot"},
		{"a.scr", make([]byte, 6912), "neither text nor a tape"},
		{"a.bin", plus3(tape.Code, stopProgram), "holds machine code or data"},
		{"a.bas", plus3(tape.Program, "\x00"), "cut short"},
		{"a.bas", make([]byte, listing.MaxSize+1), "the limit is 16 MiB"},
		{"a.bas", remark(41477), "does not fit a 48K"},
		{"a.bas", remark(999999), "does not fit a 48K"},
	} {
		if _, err := listing.Open(c.name, c.data); !strings.HasPrefix(fmt.Sprint(err), c.name+":") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s of %d bytes: got %.200v, want %s", c.name, len(c.data), err, c.want)
		}
	}
	open(t, string(remark(41476))) // the largest that the ROM loads
}

// Ten times the text should take ten times as long, whatever it holds.
func BenchmarkLargeFiles(b *testing.B) {
	for name, unit := range map[string]string{
		"comments": "# note\n", "retyped": "10 CLS\n", "one word": "a", "one line": "1+", "spaces": " ", "continued": "1\\\n", "blank": "\n",
	} {
		for _, size := range []int{listing.MaxSize / 10, listing.MaxSize - 99} {
			data := []byte("10 PRINT " + strings.Repeat(unit, size/len(unit)) + "1")
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					_, _ = listing.Open("a.bas", data)
				}
			})
		}
	}
}
