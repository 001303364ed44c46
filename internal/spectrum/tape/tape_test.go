package tape_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// romTAP is the example in the description of the format: SAVE "ROM" CODE 0,2.
const romTAP = "\x13\x00\x00\x03ROM       \x02\x00\x00\x00\x00\x80\xF1" + "\x04\x00\xFF\xF3\xAF\xA3"

var (
	romHeader = tape.Header{Kind: tape.Code, Name: tape.Name("ROM"), Length: 2, Param2: 0x8000}
	romData   = tape.NewBlock(tape.DataFlag, []byte{0xF3, 0xAF})
	romBlocks = []tape.Block{romHeader.Block(), romData}
)

func TestATAPIsReadAndWritten(t *testing.T) {
	blocks, err := tape.ReadTAP([]byte(romTAP))
	if err != nil || !sameBytes(blocks, romBlocks) {
		t.Fatalf("read %v, %v", blocks, err)
	}
	if h, ok := blocks[0].Header(); !ok || h != romHeader {
		t.Errorf("the header is %v, %v", h, ok)
	}
	if _, ok := blocks[1].Header(); ok {
		t.Error("the data is taken for a header")
	}
	if got := tape.TAP(romBlocks); string(got) != romTAP {
		t.Errorf("wrote %q", got)
	}
}

func sameBytes(a, b []tape.Block) bool { return bytes.Equal(tape.TAP(a), tape.TAP(b)) }

func TestABlockLoadsAsInTheROM(t *testing.T) {
	for _, c := range []struct {
		recorded, want string
		ok             bool
	}{
		{framed, "\xF3\xAF", true},
		{framed + "more", "\xF3\xAF", true},
		{"\xFF\xF3\xAF\xA4", "\xF3\xAF", false},
		{"\xFF\xF3\xAF\x00\xA3", "\xF3\xAF", false},
		{"\xFF\xF3\x0C", "\xF3\x0C", false},
		{"\xFF\xFF", "\xFF", false},
		{"\x42\xF3\xAF\x1E", "", false},
		{"", "", false},
	} {
		if data, ok := (tape.Block{Bytes: []byte(c.recorded)}).Load(tape.DataFlag, 2); string(data) != c.want || ok != c.ok {
			t.Errorf("%q gives %q, %v", c.recorded, data, ok)
		}
	}
}

func TestBytesAfterAChecksumAreKeptAndIgnored(t *testing.T) {
	padded := []byte("\x14" + romTAP[1:21] + "x\x06" + romTAP[22:] + "yz")
	blocks, _ := tape.ReadTAP(padded)
	files := tape.Files(blocks)
	if !tape.IsTAP(padded) || len(files) != 1 || files[0].Damaged || !sameBytes(files[0].Blocks(), romBlocks) || !bytes.Equal(tape.TAP(blocks), padded) {
		t.Errorf("read %v", files)
	}
}

func TestATitleHasNoCodeThatATerminalObeys(t *testing.T) {
	for name, want := range map[string]string{"\x1B[2J\x07\x9B\r": "?[2J???", "\x16\x1B\x1B\x10\x02pic\x10": "pic", "\xF7me": "RUN me"} {
		if got := (tape.Header{Name: tape.Name(name)}).Title(); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestTheWholeBlocksOfAnOddTapeAreKept(t *testing.T) {
	for tail, want := range map[string]error{
		"\x1A": tape.ErrCutShort, "\x00\x10cut": tape.ErrCutShort, "\x00\x00\x00\x00": nil,
	} {
		if blocks, err := tape.ReadTAP([]byte(romTAP + tail)); !errors.Is(err, want) || !sameBytes(blocks, romBlocks) {
			t.Errorf("with the tail %q: %v, %v", tail, blocks, err)
		}
	}
	cut, err := tape.ReadTZX(tzx("\x10.."+romTAP[21:], "\x10..\xFF\x00cut"))
	if !errors.Is(err, tape.ErrCutShort) || !sameBytes(cut.Blocks, romBlocks[1:]) {
		t.Errorf("a cut .tzx: %v, %v", cut, err)
	}
}

func tzx(blocks ...string) []byte {
	file := []byte("ZXTape!\x1A\x01\x14")
	for _, b := range blocks {
		file = append(file, b...)
	}
	return file
}

// generalized returns a block with a pilot tone, whose data has that many symbols.
func generalized(symbols byte, data string) string {
	body := []byte("..\x01\x00\x00\x00\x01\x01")
	body = binary.LittleEndian.AppendUint32(body, uint32(8*len(data)))
	body = slices.Concat(body, []byte{2, symbols}, []byte("sym"+"run"), make([]byte, 5*int(symbols)), []byte(data))
	return string(append(binary.LittleEndian.AppendUint32([]byte{0x19}, uint32(len(body))), body...))
}

const framed = "\xFF\xF3\xAF\xA3"

const romSpeed, doubleSpeed = "\x57\x03\xAE\x06", "\xAC\x01\x57\x03"

var dataBlocks = map[string]tape.Form{
	"\x10..\x04\x00" + framed:                                          tape.Standard,
	"\x11......" + romSpeed + "..\x08..\x04\x00\x00" + framed:          tape.Standard,
	"\x11......" + romSpeed + "..\x01..\x05\x00\x00" + framed + "\x80": tape.Standard,
	"\x11......" + doubleSpeed + "..\x08..\x04\x00\x00" + framed:       tape.Turbo,
	"\x14" + romSpeed + "\x07..\x05\x00\x00" + framed + "\x80":         tape.Standard,
	"\x14" + doubleSpeed + "\x08..\x04\x00\x00" + framed:               tape.Turbo,
	generalized(2, framed):                                             tape.Turbo,
}

func TestEveryTZXBlockOfBytesIsRead(t *testing.T) {
	for block, form := range dataBlocks {
		read, err := tape.ReadTZX(tzx("\x30\x04note", block, "\x20..", generalized(4, framed)))
		want := []tape.Block{{Bytes: []byte(framed), Form: form, Number: 2}, {Form: tape.Pulses, Number: 4}}
		if err != nil || fmt.Sprint(read.Blocks) != fmt.Sprint(want) {
			t.Errorf("block %q: %v, %v", block, read.Blocks, err)
		}
	}
}

// steered returns a .tzx with a block for each word: a letter is data, and the others steer.
func steered(words string) []byte {
	file := tzx()
	for word := range strings.FieldsSeq(words) {
		name, numbers, _ := strings.Cut(word, ":")
		id, steers := map[string]byte{"jump": 0x23, "loop": 0x24, "end": 0x25, "call": 0x26, "return": 0x27}[name]
		if !steers {
			file = append(file, "\x10..\x01\x00"+word...)
			continue
		}
		file = append(file, id)
		for field := range strings.FieldsFuncSeq(numbers, func(r rune) bool { return r == ',' }) {
			n, _ := strconv.Atoi(field)
			file = binary.LittleEndian.AppendUint16(file, uint16(n))
		}
	}
	return file
}

func TestATZXIsPlayedInItsOwnOrder(t *testing.T) {
	for words, want := range map[string]string{
		"jump:2 a b":                              "b",
		"jump:3 a jump:3 b jump:-3 c":             "bac",
		"a loop:3 b c end d":                      "abcbcbcd",
		"call:2,5,3 a jump:5 b return c return d": "cbad",
		"loop:2 call:1,3 end jump:3 a return b":   "aab",
		"a end return call:0 b":                   "ab",
		"a b jump:-1 c":                           "ab",
		"a loop:2 b end jump:-4":                  "abb",
		"a jump:0 b":                              "a",
		"a call:1,0 b":                            "a",
		"a jump:-2":                               "athe tape is damaged: block 2 leads to a block that it lacks",
		"loop:65535 a b end":                      "the tape is too long: the limit is 100000 blocks and 16 MiB",
	} {
		read, err := tape.ReadTZX(steered(words))
		got := ""
		for _, b := range read.Blocks {
			got += string(b.Bytes)
		}
		if err != nil {
			got += err.Error()
		}
		if got != want {
			t.Errorf("%s plays %q, want %q", words, got, want)
		}
	}
}

func TestATZXCanSayThatItNeedsA128K(t *testing.T) {
	for hardware, want := range map[string]bool{"\x00\x03\x01\x00\x01\x03": true, "\x00\x03\x01\x00\x01\x00": false, "\x00\x00\x03\x00\x00\x01": false} {
		if read, _ := tape.ReadTZX(tzx("\x33\x02" + hardware)); read.Needs128K != want {
			t.Errorf("%q gives %v", hardware, !want)
		}
	}
}

func TestTooManyBlocksAreRefused(t *testing.T) {
	_, tapErr := tape.ReadTAP(bytes.Repeat([]byte("\x02\x00\xFF\xFF"), tape.MaxBlocks+1))
	_, tzxErr := tape.ReadTZX(tzx(strings.Repeat("\x22", tape.MaxBlocks+1)))
	_, loopErr := tape.ReadTZX(tzx("\x24\x00\x10", "\x10..\x00\x80"+strings.Repeat("x", 0x8000), "\x25"))
	for _, err := range []error{tapErr, tzxErr, loopErr} {
		if !strings.Contains(fmt.Sprint(err), "the tape is too long") {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzTape(f *testing.F) {
	f.Add([]byte(romTAP))
	f.Add(steered("loop:2 call:1,3 end jump:3 a return b"))
	for block := range dataBlocks {
		f.Add(tzx(block))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		blocks, _ := tape.ReadTAP(data)
		read, _ := tape.ReadTZX(data)
		for _, b := range slices.Concat(blocks, read.Blocks, read.Stored) {
			if !bytes.Contains(data, b.Bytes) {
				t.Errorf("%v is not in the file", b)
			}
		}
	})
}
