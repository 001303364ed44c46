package listing_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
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
	codeTape = tape.TAP([]tape.Block{tape.Header{Kind: tape.Code, Length: 1, Param1: 32768}.Block(), tape.NewBlock(tape.DataFlag, []byte{0xC9})})
)

func plus3(kind tape.Kind, content string) []byte {
	header := slices.Concat([]byte("PLUS3DOS\x1A\x01\x00\x86\x00\x00\x00"), []byte{byte(kind), 6, 0, 10, 0, 6, 0})
	return slices.Concat(header, make([]byte, 128-len(header)), []byte(content))
}

func zipOf(namesAndContents ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for member := range slices.Chunk(namesAndContents, 2) {
		w, _ := archive.Create(member[0])
		_, _ = w.Write([]byte(member[1]))
	}
	_ = archive.Close()
	return file.Bytes()
}

// snaOf returns a snapshot with some lines and variables in its memory.
func snaOf(lines, variables string) []byte {
	const base, prog = 16384 - 27, 23755
	sna := make([]byte, 49179)
	sna[24] = 0xFF // the stack
	copy(sna[prog-base:], lines+variables+"\x80")
	for variable, value := range map[int]int{23635: prog, 23627: prog + len(lines), 23641: prog + len(lines+variables) + 1} {
		binary.LittleEndian.PutUint16(sna[variable-base:], uint16(value))
	}
	return sna
}

func TestASnapshotsBASICIsListed(t *testing.T) {
	overwritten := snaOf(stopProgram, "")
	clear(overwritten[7000:7400])
	for sna, want := range map[string]string{
		string(snaOf(stopProgram, "a\x00\x00\x07\x00\x00")): "  10 STOP\nVar a: Num = 7\n<nil>",
		string(snaOf("", "")):                               "a.zip: the snapshot has no BASIC program",
		string(overwritten):                                 "a.zip: the snapshot has no BASIC program: machine code has taken its place",
	} {
		source, err := listing.Open("a.zip", zipOf("a.sna", sna))
		if err != nil {
			t.Fatal(err)
		}
		if text, err := source.Text(); text+fmt.Sprint(err) != want {
			t.Errorf("got %q and %v, want %q", text, err, want)
		}
	}
}

func TestOnlyTheProgramIsPublished(t *testing.T) {
	sna := snaOf(stopProgram, "")
	for file, want := range map[string][]byte{
		"# secret\nAuto 10\n10 STOP":                                    tape.TAP(tape.File{Header: tape.Header{Name: tape.Name("a"), Length: 6, Param1: 10, Param2: 6}, Data: []byte(stopProgram)}.Blocks()),
		string(zipOf("notes.txt", "secret", "b.tap", string(stopTape))): stopTape,
		string(zipOf("notes.txt", "secret", "b.sna", string(sna))):      sna,
	} {
		source, err := listing.Open("a", []byte(file))
		if err != nil || !bytes.Equal(source.Published(), want) {
			t.Errorf("%.20q is published wrongly: %v", file, err)
		}
	}
}

func TestEveryKindOfFileOpensUnderAnyName(t *testing.T) {
	for kind, data := range map[string][]byte{
		"listing":        []byte("Auto 10\n10 STOP"),
		"tap":            stopTape,
		"tap after code": slices.Concat(codeTape, stopTape),
		"cut tap":        slices.Concat(stopTape, codeTape[:25]),
		"tzx":            slices.Concat([]byte("ZXTape!\x1A\x01\x14\x10.."), stopTape[:21], []byte("\x10.."), stopTape[21:], []byte("\x10")),
		"padded blocks":  tape.TAP([]tape.Block{{Bytes: slices.Concat(stopTape[2:21], []byte("x"))}, {Bytes: slices.Concat(stopTape[23:], []byte("yz"))}}),
		"zip":            zipOf("read.me", "secret", "__MACOSX/._A.TAP", "litter", "in/A.TAP", string(stopTape)),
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
		{"a.tap", codeTape, "no BASIC program to say where its CODE starts"},
		{"a.tap", stopTape[:25], "the tape is cut short"},
		{"a.tap", stopTape[:9], "the tape is cut short"},
		{"a.tap", stopTape[:21], "the tape's program is cut short"},
		{"a.tap", damaged, "its checksum is wrong"},
		{"a.tzx", []byte("ZXTape!\x1A\x01\x14"), "the tape has no BASIC program"},
		{"a.Z80", make([]byte, 999), "no .z80 snapshot"},
		{"a", []byte("ZXST\x01\x04\x00"), "the snapshot is cut short"},
		{"a.sna", make([]byte, 49179), "its stack, which holds the address to go on from, is not in RAM"},
		{"a.sna", make([]byte, 131103), "a snapshot of a 128K"},
		{"a.tap", slices.Concat(stopTape[:5], []byte("x"), stopTape[6:]), "the checksum of its header is wrong"},
		{"a.zip", zipOf("read.me", "10 CLS"), "holds no tape or snapshot"},
		{"a.zip", zipOf(), "holds no tape or snapshot"},
		{"a.zip", zipOf("a.tap", "", "\x1B[2J.Z80", ""), `holds 2 tapes or snapshots: unpack it and choose one, such as "a.tap" or "\x1b[2J.Z80"`},
		{"a.zip", zipOf("a.tap", string(stopTape))[:60], "the zip is cut short"},
		{"a.zip", zipOf("a.tap", strings.Repeat("\x00", listing.MaxSize+1)), "the limit is 16 MiB"},
		{"a.scr", make([]byte, 6912), "neither text nor a tape"},
		{"a.bin", plus3(tape.Code, stopProgram), "no BASIC program"},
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

func FuzzZip(f *testing.F) {
	f.Add(zipOf("a.tap", string(stopTape)))
	f.Add(zipOf("a.sna", string(snaOf(stopProgram, ""))))
	f.Fuzz(func(t *testing.T, data []byte) {
		if source, err := listing.Open("a.zip", data); err == nil && !source.IsListing() {
			_, _ = source.Text()
			if _, err := listing.Open("a.zip", source.Published()); err != nil && source.Flaw == nil {
				t.Errorf("it opens, but not once it is published: %v", err)
			}
		}
	})
}

// An editor reads the whole of a listing at each pause in the typing.
func BenchmarkAFullSpectrum(b *testing.B) {
	var text strings.Builder
	for line := 1; line <= 440; line++ {
		fmt.Fprintf(&text, "%4d LET a$=\"SIN 1\": IF score>%[1]d THEN PRINT AT 1,2;\"Well done\";VAL a$: GO TO 10: REM onwards\n", line)
	}
	b.SetBytes(int64(text.Len()))
	for b.Loop() {
		open(b, text.String())
	}
}
