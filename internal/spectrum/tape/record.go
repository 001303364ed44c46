package tape

import (
	"errors"
	"fmt"
)

// Record is one numbered part of a tape file. Most hold a [Block].
type Record struct {
	Form  Form
	Bytes []byte
}

// Form says what the bytes of a Record are.
type Form int

// The forms of Record.
const (
	Other  Form = iota // no bytes: a pause, a tone or a note
	Framed             // a flag, data and a checksum
	Pure               // for a loader of the tape's own, so the flag and the checksum may be missing
	Pulses             // no bytes: data that is recorded as sound
	Screen             // an archivist's attachment: a border colour, and then display memory
)

// Block reads the record as the ROM would, if it holds a flag and a checksum at least.
func (r Record) Block() (Block, bool) {
	last := len(r.Bytes) - 1
	if r.Form != Framed && r.Form != Pure || last < 1 {
		return Block{}, false
	}
	b := Block{Flag: r.Bytes[0], Data: r.Bytes[1:last:last]}
	b.Damaged = b.checksum() != r.Bytes[last]
	return b, true
}

func blocksOf(records []Record) []Block {
	var blocks []Block
	for _, r := range records {
		if b, ok := r.Block(); ok {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// ErrCutShort is wrapped by the error for a file that ends inside a block. The whole
// blocks before that one are returned with it, and may be all that a program needs.
var ErrCutShort = errors.New("the tape is cut short")

func cutInside(block int) error { return fmt.Errorf("%w: it ends inside block %d", ErrCutShort, block) }

// number reads an unsigned little-endian number of up to four bytes.
func number(field []byte) int64 {
	var n int64
	for i, b := range field {
		n |= int64(b) << (8 * i)
	}
	return n
}
