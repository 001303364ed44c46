package zxfile

import (
	"fmt"
	"strings"
)

// A block on tape is a flag byte, its data and a checksum. The ROM saves a
// header block before each file: its type, name, length and address.
const (
	headerBlockSize = 19
	headerFlag      = 0x00
	dataFlag        = 0xFF
	codeType        = 3
	screenAddress   = 16384
)

// tape gathers the screens from the blocks of a .tap or .tzx.
type tape struct {
	screens []Screen
	blocks  int    // the number of the current block, counted from 1
	header  []byte // the last block of data, if it was a header
	sampled bool   // some blocks are sound rather than bytes
}

// add looks for a screen in a block. That is any block of a screen's size, as
// many loaders put theirs elsewhere and copy it, unless its header says that it
// is BASIC. It is also the start of longer code that loads over the screen.
func (t *tape) add(block []byte) {
	header := t.header
	if t.header = nil; isHeader(block) {
		t.header = block
	}
	if len(block) < screenSize+2 {
		return
	}
	data, place := block[1:len(block)-1], fmt.Sprintf("block %d", t.blocks)
	found := len(data) == screenSize
	if header != nil && number(header[12:14]) == len(data) {
		found = header[1] == codeType && (found || number(header[14:16]) == screenAddress)
		place += fmt.Sprintf(", %q", printable(header[2:12]))
	}
	if !found {
		return
	}
	s := Screen{Frame: frameOf(data, noBorder), Place: place}
	if !checksumHolds(block) {
		s.Warning = "the checksum of " + place + " is wrong, so the screen may be damaged or scrambled"
	}
	t.screens = append(t.screens, s)
}

func (t *tape) result() ([]Screen, error) {
	if len(t.screens) > 0 {
		return t.screens, nil
	}
	reason := "a compressed screen, or one in pieces, cannot be found"
	if t.sampled {
		reason = "some are recorded as pulses, which are not decoded"
	}
	return nil, fmt.Errorf("the tape has no screen: no block of its %d holds a whole one (%s)", t.blocks, reason)
}

func isHeader(block []byte) bool {
	return len(block) == headerBlockSize && block[0] == headerFlag && block[1] <= codeType
}

func checksumHolds(block []byte) bool {
	var sum byte
	for _, b := range block {
		sum ^= b
	}
	return len(block) >= 2 && sum == 0
}

// printable drops the colour codes and keywords that names often hold.
func printable(name []byte) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return -1
		}
		return r
	}, string(name)))
}

// nextTAPBlock cuts one block, which follows its length, from a .tap.
func nextTAPBlock(data []byte) (block, rest []byte, ok bool) {
	if len(data) < 2 || len(data) < 2+number(data[:2]) {
		return nil, nil, false
	}
	end := 2 + number(data[:2])
	return data[2:end], data[end:], true
}

// isTAP goes by the first block, since a .tap has no signature. One without a
// header must also be the start of a chain of blocks that fills the file.
func isTAP(data []byte) bool {
	first, rest, ok := nextTAPBlock(data)
	if !ok || !checksumHolds(first) {
		return false
	}
	if isHeader(first) {
		return true
	}
	for ok && len(rest) > 0 {
		var block []byte
		block, rest, ok = nextTAPBlock(rest)
		ok = ok && len(block) > 0 // or any run of zeros would pass
	}
	return ok
}

func startsLikeTAP(data []byte) bool {
	if len(data) < 3 {
		return false
	}
	size, flag := number(data[:2]), data[2]
	return size == headerBlockSize && flag == headerFlag || size == screenSize+2 && flag == dataFlag
}

func readTAP(data []byte) ([]Screen, error) {
	var t tape
	for len(data) > 0 {
		t.blocks++
		block, rest, ok := nextTAPBlock(data)
		if !ok && t.blocks == 1 && !startsLikeTAP(data) {
			return nil, fmt.Errorf("it is no Spectrum tape, or one that is cut short: its %d bytes hold no whole block", len(data))
		}
		if !ok {
			return nil, cutShort("tape", fmt.Sprintf("inside block %d", t.blocks))
		}
		t.add(block)
		data = rest
	}
	return t.result()
}
