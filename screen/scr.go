package screen

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

const (
	plus3Signature  = "PLUS3DOS"
	plus3HeaderSize = 128
	maxSCRSize      = 1 << 15 // above every format that ReadSCR can name
)

// foreignFormats names, by size, the screens that hold more or less than the 48K shows.
var foreignFormats = map[int]string{
	768:   "an attributes-only screen",
	6913:  "a screen with an added border byte",
	6976:  "a ULAplus screen",
	9216:  "an .ifl multicolour screen",
	11136: "a .bsc screen with a picture in its border",
	12288: "a Timex hi-colour screen, or an .mlt or .mc multicolour one",
	12289: "a Timex hi-res screen",
	12352: "a Timex hi-colour screen with a ULAplus palette",
	12353: "a Timex hi-res screen with a ULAplus palette",
	13824: "a Gigascreen pair of screens",
}

// ReadSCR reads a .scr file: 6912 bytes of display memory, or 6144 of pixels
// alone, which show as bright white on black. Either may follow a 128-byte +3DOS
// header. Any other size gives an error that names the format if it is a known
// one. A .scr has no border, so the frame's is white.
func ReadSCR(r io.Reader) (*Frame, error) {
	if r == nil {
		return nil, errors.New("no reader for the screen")
	}
	data, err := io.ReadAll(io.LimitReader(r, maxSCRSize+1))
	if err != nil {
		return nil, fmt.Errorf("reading a screen: %w", err)
	}
	size := len(data)
	if size != memorySize && size != bitmapSize && size > plus3HeaderSize && bytes.HasPrefix(data, []byte(plus3Signature)) {
		data = data[plus3HeaderSize:]
	}

	const supported = "a 48K screen is 6912 bytes, 6144 without colours, or 7040 with a +3DOS header"
	switch name, known := foreignFormats[len(data)]; {
	case known:
		return nil, fmt.Errorf("%d bytes is %s; %s", size, name, supported)
	case size > maxSCRSize:
		return nil, fmt.Errorf("over %d bytes is too big for a screen; %s", maxSCRSize, supported)
	case size == memorySize+plus3HeaderSize && len(data) == size:
		return nil, fmt.Errorf("%d bytes is the size of a +3DOS screen, but it does not start with %s", size, plus3Signature)
	case len(data) != memorySize && len(data) != bitmapSize:
		return nil, fmt.Errorf("%d bytes is no known screen format; %s", size, supported)
	}
	f := &Frame{Border: White}
	for i := bitmapSize; i < memorySize; i++ {
		f.Memory[i] = byte(brightBit) | byte(White)
	}
	copy(f.Memory[:], data)
	return f, nil
}

// WriteSCR writes the 6912 bytes of the frame's display memory.
func (f *Frame) WriteSCR(w io.Writer) error {
	if w == nil {
		return errors.New("no writer for the screen")
	}
	_, err := w.Write(f.Memory[:])
	return err
}
