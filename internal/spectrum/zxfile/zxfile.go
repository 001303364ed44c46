// Package zxfile reads the files that Spectrum emulators use: .scr screens, .tap and .tzx
// tapes, .sna, .z80 and .szx snapshots, and a zip that holds a tape or a snapshot.
package zxfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen"
)

// MaxSize is the size of the largest file that is read, or unpacked from a zip.
const MaxSize = tape.MaxSize

const (
	screenSize = len(screen.Memory{})
	pixelsSize = 6144
	noBorder   = byte(screen.White)
)

// Screen is a picture that a file holds.
type Screen struct {
	Frame   screen.Frame // its border is white unless the file gives one
	Place   string       // where on a tape it is, such as `block 4, "title"`
	Warning string       // why it may not look as it should
}

// Read returns the screens of a file, in order. There is at least one, and only
// a tape has more. The content decides the format, and the name is only a hint
// for content that could be several things.
func Read(name string, data []byte) ([]Screen, error) {
	name, data, err := Unzip(name, data)
	if err != nil {
		return nil, err
	}
	format := identify(name, data)
	switch {
	case len(data) == 0:
		return nil, errors.New("the file is empty (0 bytes)")
	case format == ".tap":
		return readTAP(data)
	case format == ".tzx":
		return readTZX(data)
	case snapshotReaders[format] != nil:
		m, err := snapshotReaders[format](data)
		if err != nil {
			return nil, err
		}
		return m.picture()
	}
	screens, err := readSCR(data) // which names what it can by the size
	if err != nil && format != ".scr" {
		return nil, fmt.Errorf("it is no .png, .tap, .tzx, .sna, .z80 or .szx, and as a screen, %w", err)
	}
	return screens, err
}

func readSCR(data []byte) ([]Screen, error) {
	frame, err := screen.ReadSCR(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return []Screen{{Frame: *frame}}, nil
}

// frameOf takes memory that starts with a screen. Colours that it lacks are as in a .scr without any.
func frameOf(memory []byte, border byte) screen.Frame {
	frame, _ := screen.ReadSCR(bytes.NewReader(memory[:pixelsSize])) // that size is always read
	copy(frame.Memory[:], memory)
	frame.Border = screen.Color(border) & screen.White
	return *frame
}

// startsWith also accepts data that ends inside the signature.
func startsWith(data []byte, signature string) bool {
	n := min(len(data), len(signature))
	return string(data[:n]) == signature[:n]
}

// number reads an unsigned little-endian number of up to four bytes. One that is
// larger than any file is returned as MaxSize+1, so that sums cannot overflow.
func number(field []byte) int {
	var n int64
	for i, b := range field {
		n |= int64(b) << (8 * i)
	}
	return int(min(n, MaxSize+1))
}

func word(field []byte) uint16 { return binary.LittleEndian.Uint16(field) }

func cutShort(format, where string) error {
	return fmt.Errorf("the %s is cut short: it ends %s", format, where)
}

func notDrawn(what string) error {
	return fmt.Errorf("it is %s, which is not supported", what)
}
