package tape

import (
	"encoding/binary"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Kind says what a file on tape holds.
type Kind byte

// The kinds of file.
const (
	Program Kind = iota
	Numbers
	Characters
	Code
)

// Word returns what the ROM calls the kind.
func (k Kind) Word() string {
	return [...]string{"Program", "Number array", "Character array", "Bytes"}[k&3]
}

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

// Title returns the name for a message, in printable ASCII, since a name may hold any codes
// and a terminal would obey them. Colours are dropped, and keywords are spelt out.
func (h Header) Title() string {
	var title strings.Builder
	for i := 0; i < len(h.Name); i++ {
		switch code := h.Name[i]; {
		case token.InkControl <= code && code <= token.OverControl:
			i++
		case code == token.AtControl || code == token.TabControl:
			i += 2
		case code >= token.First:
			title.WriteString(token.Word(code) + " ")
		case code < ' ' || code > '~':
			title.WriteByte('?')
		default:
			title.WriteByte(code)
		}
	}
	return strings.TrimSpace(title.String())
}

// Describe returns the kind and the title, such as: bytes "cover".
func (h Header) Describe() string { return strings.ToLower(h.Kind.Word()) + ` "` + h.Title() + `"` }

// Header reads the block as a header, if the ROM would.
func (b Block) Header() (Header, bool) {
	data, ok := b.Load(HeaderFlag, headerSize)
	if !ok || Kind(data[0]) > Code {
		return Header{}, false
	}
	return Header{
		Kind:   Kind(data[0]),
		Name:   [10]byte(data[1:]),
		Length: binary.LittleEndian.Uint16(data[11:]),
		Param1: binary.LittleEndian.Uint16(data[13:]),
		Param2: binary.LittleEndian.Uint16(data[15:]),
	}, true
}

// Block returns the block that holds the header.
func (h Header) Block() Block { return NewBlock(HeaderFlag, h.Bytes()) }

// Bytes returns the header as it lies in memory.
func (h Header) Bytes() []byte {
	data := append([]byte{byte(h.Kind)}, h.Name[:]...)
	for _, n := range [...]uint16{h.Length, h.Param1, h.Param2} {
		data = binary.LittleEndian.AppendUint16(data, n)
	}
	return data
}

// File is a header and the data in the block after it.
type File struct {
	Header
	Data    []byte // no longer than the header says
	Damaged bool   // the data is missing or too short, or its checksum is wrong
}

// Files returns a file for each header among some blocks.
func Files(blocks []Block) (files []File) {
	for i, block := range blocks {
		header, isHeader := block.Header()
		if isHeader && i+1 < len(blocks) {
			data, ok := blocks[i+1].Load(DataFlag, int(header.Length))
			files = append(files, File{header, data, !ok})
		} else if isHeader {
			files = append(files, File{Header: header, Damaged: true})
		}
	}
	return files
}

// Blocks returns the two blocks that SAVE writes for the file, with the right checksums.
func (f File) Blocks() []Block { return []Block{f.Block(), NewBlock(DataFlag, f.Data)} }
