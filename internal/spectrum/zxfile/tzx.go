package zxfile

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
type tzxLayout struct{ head, countSize, itemSize int }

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

func readTZX(data []byte) ([]Screen, error) {
	switch {
	case !startsWith(data, tzxSignature):
		return nil, errors.New("it is no .tzx tape: it does not start with ZXTape!, and it is no other known format")
	case len(data) < tzxHeaderSize:
		return nil, cutShort("tape", "inside its header")
	case data[len(tzxSignature)] > 1:
		return nil, notDrawn(fmt.Sprintf("a .tzx of version %d", data[len(tzxSignature)]))
	}
	var t tape
	for data = data[tzxHeaderSize:]; len(data) > 0; {
		t.blocks++
		id := data[0]
		head, body, ok := cutTZXBlock(id, data[1:])
		if !ok {
			return nil, cutShort("tape", fmt.Sprintf("inside block %d", t.blocks))
		}
		switch id {
		case standardBlock, turboBlock, pureDataBlock:
			t.add(body)
		case recordingBlock, cswBlock, generalizedBlock:
			t.sampled = true
		case customInfoBlock:
			t.addAttachment(head, body)
		}
		data = data[1+len(head)+len(body):]
	}
	return t.result()
}

func cutTZXBlock(id byte, data []byte) (head, body []byte, ok bool) {
	layout, known := tzxLayouts[id]
	if !known {
		layout = anyOtherBlock
	}
	if len(data) < layout.head {
		return nil, nil, false
	}
	end := layout.head + layout.itemSize*number(data[layout.head-layout.countSize:layout.head])
	if len(data) < end {
		return nil, nil, false
	}
	return data[:layout.head], data[layout.head:end], true
}

// addAttachment takes a screen that an archivist attached to the tape. It
// follows a description and the colour of its border.
func (t *tape) addAttachment(head, body []byte) {
	if start := len(body) - screenSize; bytes.HasPrefix(head, []byte("Spectrum Screen")) && start > 0 && start == int(body[0])+2 {
		t.screens = append(t.screens, Screen{
			Frame: frameOf(body[start:], body[start-1]),
			Place: fmt.Sprintf("block %d, attached to the tape", t.blocks),
		})
	}
}

// startsWith also accepts data that ends inside the signature.
func startsWith(data []byte, signature string) bool {
	n := min(len(data), len(signature))
	return string(data[:n]) == signature[:n]
}
