package tape

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
)

const (
	tzxSignature  = "ZXTape!\x1A"
	tzxHeaderSize = len(tzxSignature) + 2 // and a major and a minor version

	standardBlock    = 0x10
	turboBlock       = 0x11
	pureDataBlock    = 0x14
	recordingBlock   = 0x15
	cswBlock         = 0x18
	generalizedBlock = 0x19
	jumpBlock        = 0x23
	loopBlock        = 0x24
	loopEndBlock     = 0x25
	callsBlock       = 0x26
	returnBlock      = 0x27
	hardwareBlock    = 0x33
	customInfoBlock  = 0x35
)

// tzxLayout is the shape of a block after its ID: a head of fixed size, whose
// last countSize bytes say how many items follow it.
type tzxLayout struct{ head, countSize, itemSize int64 }

// anyOtherBlock is the shape of every block since version 1.10 of the format,
// so that a reader can skip those that it does not know.
var anyOtherBlock = tzxLayout{4, 4, 1}

var tzxLayouts = map[byte]tzxLayout{
	standardBlock:   {4, 2, 1},
	turboBlock:      {18, 3, 1},
	0x12:            {head: 4}, // pure tone
	0x13:            {1, 1, 2}, // pulses
	pureDataBlock:   {10, 3, 1},
	recordingBlock:  {8, 3, 1},
	0x20:            {head: 2}, // pause
	0x21:            {1, 1, 1}, // group start
	0x22:            {},        // group end
	jumpBlock:       {head: 2},
	loopBlock:       {head: 2},
	loopEndBlock:    {},
	callsBlock:      {2, 2, 2},
	returnBlock:     {},
	0x28:            {2, 2, 1}, // menu
	0x30:            {1, 1, 1}, // description
	0x31:            {2, 1, 1}, // message
	0x32:            {2, 2, 1}, // archive information
	hardwareBlock:   {1, 1, 3},
	0x34:            {head: 8}, // emulation
	customInfoBlock: {20, 4, 1},
	0x40:            {4, 3, 1}, // snapshot
	0x5A:            {head: 9}, // the signature of a tape joined on
}

// IsTZX reports whether data starts with the signature of a .tzx.
func IsTZX(data []byte) bool { return bytes.HasPrefix(data, []byte(tzxSignature)) }

// TZX is what a .tzx holds. Its blocks share the memory of the file.
type TZX struct {
	Blocks    []Block // as they are played, by way of any jumps, loops and calls
	Stored    []Block // each once, in the order of the file
	Needs128K bool    // the file says that its program does not run on a 48K
}

// part is anything that a .tzx numbers: a Block, or else a pause, a tone, a note or a jump.
type part struct {
	id         byte
	head, body []byte
}

// ReadTZX reads a .tzx. With an error it still returns any blocks that come before the fault.
func ReadTZX(data []byte) (t TZX, err error) {
	parts, cut := splitTZX(data)
	for i, p := range parts {
		if block, ok := p.block(i + 1); ok {
			t.Stored = append(t.Stored, block)
		}
		t.Needs128K = t.Needs128K || p.rulesOut48K()
	}
	t.Blocks, err = play(parts)
	return t, cmp.Or(cut, err)
}

func splitTZX(data []byte) (parts []part, err error) {
	switch {
	case !IsTZX(data) && !bytes.HasPrefix([]byte(tzxSignature), data):
		return nil, errors.New("it is no .tzx tape: it does not start with \"ZXTape!\"")
	case len(data) < tzxHeaderSize:
		return nil, fmt.Errorf("%w: it ends inside its header", ErrCutShort)
	case data[len(tzxSignature)] > 1:
		return nil, fmt.Errorf("it is a .tzx of version %d, and only version 1 is supported", data[len(tzxSignature)])
	}
	data = data[tzxHeaderSize:]
	for len(data) > 0 {
		head, body, ok := cutTZX(data[0], data[1:])
		switch {
		case !ok:
			return parts, cutInside(len(parts) + 1)
		case len(parts) == MaxBlocks:
			return nil, ErrTooLong
		}
		parts = append(parts, part{data[0], head, body})
		data = data[1+len(head)+len(body):]
	}
	return parts, nil
}

func cutTZX(id byte, data []byte) (head, body []byte, ok bool) {
	layout, known := tzxLayouts[id]
	if !known {
		layout = anyOtherBlock
	}
	if int64(len(data)) < layout.head {
		return nil, nil, false
	}
	end := layout.head + layout.itemSize*number(data[layout.head-layout.countSize:layout.head])
	if int64(len(data)) < end {
		return nil, nil, false
	}
	return data[:layout.head], data[layout.head:end], true
}

// block returns the part as the Block with that number, if it is one.
func (p part) block(number int) (b Block, ok bool) {
	switch p.id {
	case standardBlock:
		b.Bytes = p.body
	case turboBlock:
		b = Block{Bytes: wholeBytes(p.body, p.head[12]), Form: formOf(p.head[6:], p.head[8:])}
	case pureDataBlock:
		b = Block{Bytes: wholeBytes(p.body, p.head[4]), Form: formOf(p.head, p.head[2:])}
	case generalizedBlock:
		b = generalized(p.body)
	case recordingBlock, cswBlock:
		b.Form = Pulses
	case customInfoBlock:
		// A screen follows a description, which follows its own length.
		if bytes.HasPrefix(p.head, []byte("Spectrum Screen")) && len(p.body) > 0 && len(p.body) > int(p.body[0]) {
			b = Block{Bytes: p.body[1+int(p.body[0]):], Form: Attached}
		}
	}
	b.Number = number
	return b, len(b.Bytes) > 0 || b.Form == Pulses
}

// wholeBytes drops the last byte if only some of its bits are played.
func wholeBytes(data []byte, usedBits byte) []byte {
	if 0 < usedBits && usedBits < 8 && len(data) > 0 {
		return data[:len(data)-1]
	}
	return data
}

// formOf takes the lengths of the pulses for a 0 and for a 1. The ROM
// records 855 and 1710 T-states, and reads any over about 1200 as a 1.
func formOf(zero, one []byte) Form {
	const threshold = 1200
	if number(zero[:2]) < threshold && number(one[:2]) > threshold {
		return Standard
	}
	return Turbo
}

func (p part) rulesOut48K() bool {
	const computer, spectrum48K, doesNotRun = 0, 1, 3
	if p.id == hardwareBlock {
		for entry := range slices.Chunk(p.body, 3) {
			if [3]byte(entry) == [3]byte{computer, spectrum48K, doesNotRun} {
				return true
			}
		}
	}
	return false
}

// generalized reads a block that defines its own symbols: first a pilot tone's,
// and then the data's. Where the data has two symbols, each is one bit of plain bytes.
func generalized(body []byte) Block {
	const headSize, runSize = 14, 3
	if len(body) < headSize {
		return Block{Form: Pulses}
	}
	pilotRuns, bits, pulses, symbols := number(body[2:6]), number(body[8:12]), body[12], body[13]
	if bits == 0 {
		return Block{}
	}
	table := int64(headSize)
	if pilotRuns > 0 {
		table += symbolTableSize(body[6], body[7]) + pilotRuns*runSize
	}
	start := table + symbolTableSize(pulses, symbols)
	end := start + bits/8
	if symbols != 2 || pulses == 0 || end > int64(len(body)) {
		return Block{Form: Pulses}
	}
	return Block{Bytes: body[start:end], Form: formOf(body[table+1:], body[table+symbolTableSize(pulses, 1)+1:])}
}

// symbolTableSize takes 0 symbols to mean 256. Each has a byte of flags, and two for each pulse.
func symbolTableSize(pulses, symbols byte) int64 {
	return (int64(symbols-1) + 1) * (1 + 2*int64(pulses))
}
