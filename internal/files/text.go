package files

import (
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
)

// ReadText returns a file's text as DecodeText does. It refuses a file of more than
// limit bytes without reading the rest.
func ReadText(path string, limit int) (text string, err error) {
	err = Read(path, func(r io.Reader) (err error) {
		text, err = ReadTextFrom(r, limit)
		return err
	})
	return text, err
}

// ReadTextFrom is ReadText for a file that is already open.
func ReadTextFrom(r io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(data) > limit {
		return "", fmt.Errorf("the file is over the limit of %d bytes", limit)
	}
	return DecodeText(data), nil
}

// DecodeText returns UTF-8 with "\n" line endings and no byte order mark. It takes
// UTF-8, or UTF-16 that starts with a mark, and any line endings.
func DecodeText(data []byte) string {
	text := string(data)
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) >= 2 && order.Uint16(data) == 0xFEFF {
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(data[2*i:])
			}
			text = string(utf16.Decode(units))
		}
	}
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}
