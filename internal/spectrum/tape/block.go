// Package tape reads and writes the blocks of a Spectrum tape, as .tap and .tzx
// files hold them.
package tape

import (
	"errors"
	"fmt"
	"slices"
)

// The flags with which the ROM saves a file: first its header, then its data.
const (
	HeaderFlag = 0x00
	DataFlag   = 0xFF
)

// Block is what a loader reads in one go.
type Block struct {
	// Bytes are as they were recorded. The ROM records a flag, the data and a checksum,
	// but only the loader knows how long the data is, so more may follow.
	Bytes []byte
	Form  Form
	// Number is the block's place in its file, from 1, as other tools count.
	Number int
}

// Form says how a block was recorded.
type Form byte

// The forms of Block.
const (
	Standard Form = iota // at a speed that the ROM reads
	Turbo                // for a loader of the tape's own, so the flag and the checksum may be missing
	Pulses               // as sound, which is not decoded: it has no Bytes
	Attached             // not at all: it is an archivist's border colour and screen, and is never played
)

// NewBlock returns the block that the ROM records for some data.
func NewBlock(flag byte, data []byte) Block {
	return Block{Bytes: slices.Concat([]byte{flag}, data, []byte{flag ^ parity(data)})}
}

func parity(data []byte) (sum byte) {
	for _, b := range data {
		sum ^= b
	}
	return sum
}

// Load reads the block as the ROM's LD-BYTES does. A block with another flag gives no data, and
// one that is too short gives what it has. It is ok if the byte after the data is its checksum.
func (b Block) Load(flag byte, length int) (data []byte, ok bool) {
	if len(b.Bytes) == 0 || b.Bytes[0] != flag {
		return nil, false
	}
	end := min(1+length, len(b.Bytes))
	return b.Bytes[1:end:end], end < len(b.Bytes) && parity(b.Bytes[:end+1]) == 0
}

// Whole is Load for a reader that knows no flag or length, and takes the last byte for the checksum.
func (b Block) Whole() (data []byte, ok bool) {
	if len(b.Bytes) < 2 {
		return nil, false
	}
	return b.Load(b.Bytes[0], len(b.Bytes)-2)
}

// The limits of a tape, both as a file and as it plays with its loops unrolled.
const (
	MaxSize   = 16 << 20
	MaxBlocks = 100_000
)

// ErrTooLong is the error for a tape past those limits.
var ErrTooLong = fmt.Errorf("the tape is too long: the limit is %d blocks and %d MiB", MaxBlocks, MaxSize>>20)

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
