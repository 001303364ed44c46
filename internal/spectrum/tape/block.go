// Package tape reads and writes the blocks of a Spectrum tape, as .tap and .tzx
// files hold them.
package tape

import "encoding/binary"

// The flags with which the ROM saves a file: first its header, then its data.
const (
	HeaderFlag = 0x00
	DataFlag   = 0xFF
)

// Block is what the ROM loads in one go. On tape a checksum follows it.
type Block struct {
	Flag    byte
	Data    []byte
	Damaged bool // its checksum is wrong
}

// checksum returns the byte that follows the block on tape.
func (b Block) checksum() byte {
	sum := b.Flag
	for _, c := range b.Data {
		sum ^= c
	}
	if b.Damaged {
		return ^sum
	}
	return sum
}

// Kind says what a file on tape holds.
type Kind byte

// The kinds of file.
const (
	Program Kind = iota
	Numbers
	Characters
	Code
)

// Header describes the file in the block after it.
type Header struct {
	Kind   Kind
	Name   [10]byte // padded with spaces
	Length uint16   // of the data

	// Param1 is the line at which a Program starts itself, or the address of Code.
	// Param2 is the length of a Program without its variables.
	Param1, Param2 uint16
}

// NoAutostart in Param1, like any number from 16384 up, says that a Program does not start itself.
const NoAutostart = 0x8000

const headerSize = 17

// Name pads or cuts a name to the length that a Header holds.
func Name(name string) [10]byte { return [10]byte([]byte(name + "          ")) }

// Header reads the block as a header, if it is one.
func (b Block) Header() (Header, bool) {
	if b.Flag != HeaderFlag || len(b.Data) != headerSize || Kind(b.Data[0]) > Code {
		return Header{}, false
	}
	return Header{
		Kind:   Kind(b.Data[0]),
		Name:   [10]byte(b.Data[1:]),
		Length: binary.LittleEndian.Uint16(b.Data[11:]),
		Param1: binary.LittleEndian.Uint16(b.Data[13:]),
		Param2: binary.LittleEndian.Uint16(b.Data[15:]),
	}, true
}

// Block returns the block that holds the header.
func (h Header) Block() Block {
	data := append([]byte{byte(h.Kind)}, h.Name[:]...)
	for _, n := range [...]uint16{h.Length, h.Param1, h.Param2} {
		data = binary.LittleEndian.AppendUint16(data, n)
	}
	return Block{Flag: HeaderFlag, Data: data}
}
