package tape

import (
	"bytes"
	"errors"
	"fmt"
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
	0x23:            {head: 2}, // jump
	0x24:            {head: 2}, // loop start
	0x25:            {},        // loop end
	0x26:            {2, 2, 2}, // calls
	0x27:            {},        // return
	0x28:            {2, 2, 1}, // menu
	0x30:            {1, 1, 1}, // description
	0x31:            {2, 1, 1}, // message
	0x32:            {2, 2, 1}, // archive information
	0x33:            {1, 1, 3}, // hardware
	0x34:            {head: 8}, // emulation
	customInfoBlock: {20, 4, 1},
	0x40:            {4, 3, 1}, // snapshot
	0x5A:            {head: 9}, // the signature of a tape joined on
}

// IsTZX reports whether data starts with the signature of a .tzx.
func IsTZX(data []byte) bool { return bytes.HasPrefix(data, []byte(tzxSignature)) }

// ReadTZX returns the blocks of a .tzx that hold bytes, in the order of the file.
// They share the memory of data. With [ErrCutShort] it still returns those that are whole.
func ReadTZX(data []byte) ([]Block, error) {
	records, err := SplitTZX(data)
	return blocksOf(records), err
}

// SplitTZX is ReadTZX for a caller that wants every part of the file.
func SplitTZX(data []byte) ([]Record, error) {
	switch {
	case !IsTZX(data) && !bytes.HasPrefix([]byte(tzxSignature), data):
		return nil, errors.New("it is no .tzx tape: it does not start with \"ZXTape!\"")
	case len(data) < tzxHeaderSize:
		return nil, fmt.Errorf("%w: it ends inside its header", ErrCutShort)
	case data[len(tzxSignature)] > 1:
		return nil, fmt.Errorf("it is a .tzx of version %d, and only version 1 is supported", data[len(tzxSignature)])
	}
	var records []Record
	data = data[tzxHeaderSize:]
	for len(data) > 0 {
		id := data[0]
		head, body, ok := cutTZX(id, data[1:])
		if !ok {
			return records, cutInside(len(records) + 1)
		}
		records = append(records, tzxRecord(id, head, body))
		data = data[1+len(head)+len(body):]
	}
	return records, nil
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

func tzxRecord(id byte, head, body []byte) Record {
	switch id {
	case standardBlock, turboBlock:
		return Record{Framed, body}
	case pureDataBlock:
		return Record{Pure, body}
	case generalizedBlock:
		return generalizedRecord(body)
	case recordingBlock, cswBlock:
		return Record{Form: Pulses}
	case customInfoBlock:
		// A screen follows a description, which follows its own length.
		if bytes.HasPrefix(head, []byte("Spectrum Screen")) && len(body) > 0 && len(body) > int(body[0]) {
			return Record{Screen, body[1+int(body[0]):]}
		}
	}
	return Record{}
}

// generalizedRecord reads a block that defines its own symbols: first a pilot tone's,
// and then the data's. Where the data has two symbols, each is one bit of plain bytes.
func generalizedRecord(body []byte) Record {
	const headSize, runSize = 14, 3
	if len(body) < headSize {
		return Record{Form: Pulses}
	}
	pilotRuns, bits := number(body[2:6]), number(body[8:12])
	if bits == 0 {
		return Record{}
	}
	start := headSize + symbolTableSize(body[12], body[13])
	if pilotRuns > 0 {
		start += symbolTableSize(body[6], body[7]) + pilotRuns*runSize
	}
	end := start + bits/8
	if body[13] != 2 || end > int64(len(body)) {
		return Record{Form: Pulses}
	}
	return Record{Pure, body[start:end]}
}

// symbolTableSize takes 0 symbols to mean 256. Each has a byte of flags, and two for each pulse.
func symbolTableSize(pulses, symbols byte) int64 {
	return (int64(symbols-1) + 1) * (1 + 2*int64(pulses))
}
