package tape_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// romTAP is the example in the description of the format: SAVE "ROM" CODE 0,2.
const romTAP = "\x13\x00\x00\x03ROM       \x02\x00\x00\x00\x00\x80\xF1" + "\x04\x00\xFF\xF3\xAF\xA3"

var (
	romHeader = tape.Header{Kind: tape.Code, Name: tape.Name("ROM"), Length: 2, Param2: 0x8000}
	romData   = tape.Block{Flag: tape.DataFlag, Data: []byte{0xF3, 0xAF}}
	romBlocks = []tape.Block{romHeader.Block(), romData}
)

func TestATAPIsReadAndWritten(t *testing.T) {
	blocks, err := tape.ReadTAP([]byte(romTAP))
	if err != nil || !reflect.DeepEqual(blocks, romBlocks) {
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

func TestAWrongChecksumStaysWrong(t *testing.T) {
	blocks, _ := tape.ReadTAP([]byte("\x04\x00\xFF\xF3\xAF\xA4"))
	again, _ := tape.ReadTAP(tape.TAP(blocks))
	if !blocks[0].Damaged || !again[0].Damaged {
		t.Errorf("read %v, and then %v", blocks, again)
	}
}

func TestTheWholeBlocksOfAnOddTapeAreKept(t *testing.T) {
	for tail, want := range map[string]error{
		"\x1A": tape.ErrCutShort, "\x00\x10cut": tape.ErrCutShort, "\x00\x00\x00\x00": nil, "\x01\x00\xFF": nil,
	} {
		if blocks, err := tape.ReadTAP([]byte(romTAP + tail)); !errors.Is(err, want) || !reflect.DeepEqual(blocks, romBlocks) {
			t.Errorf("with the tail %q: %v, %v", tail, blocks, err)
		}
	}
	blocks, err := tape.ReadTZX(tzx("\x10.."+romTAP[21:], "\x10..\xFF\x00cut"))
	if !errors.Is(err, tape.ErrCutShort) || !reflect.DeepEqual(blocks, romBlocks[1:]) {
		t.Errorf("a cut .tzx: %v, %v", blocks, err)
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

var dataBlocks = []string{
	"\x10..\x04\x00" + framed,
	"\x11...............\x04\x00\x00" + framed,
	"\x14.......\x04\x00\x00" + framed,
	generalized(2, framed),
}

func TestEveryTZXBlockOfBytesIsRead(t *testing.T) {
	for _, block := range dataBlocks {
		blocks, err := tape.ReadTZX(tzx("\x30\x04note", block, "\x20..", generalized(4, framed)))
		if err != nil || !reflect.DeepEqual(blocks, romBlocks[1:]) {
			t.Errorf("block %#x: %v, %v", block[0], blocks, err)
		}
	}
}

func FuzzTape(f *testing.F) {
	f.Add([]byte(romTAP))
	f.Add(tzx(dataBlocks...))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, read := range []func([]byte) ([]tape.Block, error){tape.ReadTAP, tape.ReadTZX} {
			blocks, _ := read(data)
			for _, b := range blocks {
				if !bytes.Contains(data, append([]byte{b.Flag}, b.Data...)) {
					t.Errorf("%v is not in the file", b)
				}
			}
		}
	})
}
