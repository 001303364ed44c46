package terminal

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
)

const maxLineSize = 1 << 20

// lineReader reads UTF-8 or UTF-16 with any line endings. It never reads past the
// end of a line, as a person has yet to type the next.
type lineReader struct {
	in      *bufio.Reader
	started bool
	utf16   binary.ByteOrder // nil for UTF-8
	afterCR bool
}

func (r *lineReader) next() (string, error) {
	var line strings.Builder
	for read := 0; read <= 2*maxLineSize && line.Len() <= maxLineSize; read++ {
		char, err := r.readChar()
		switch {
		case errors.Is(err, io.EOF) && line.Len() > 0:
			return line.String(), nil
		case errors.Is(err, io.EOF):
			return "", errors.New("the input ended before the game did")
		case err != nil:
			return "", fmt.Errorf("reading an answer: %w", err)
		case char == '\uFEFF' || char == 0: // without its mark, UTF-16 is ASCII with zeros between
			continue
		}
		secondHalf := char == '\n' && r.afterCR
		r.afterCR = char == '\r'
		switch {
		case secondHalf:
		case char == '\r' || char == '\n':
			return line.String(), nil
		default:
			line.WriteRune(char)
		}
	}
	return "", errors.New("an answer is over the limit of 1 MiB")
}

func (r *lineReader) readChar() (rune, error) {
	if !r.started {
		r.started = true
		first, _ := r.in.Peek(1) // an error comes again with the read
		r.utf16 = map[string]binary.ByteOrder{"\xFF": binary.LittleEndian, "\xFE": binary.BigEndian}[string(first)]
	}
	if r.utf16 == nil {
		char, _, err := r.in.ReadRune()
		return char, err
	}
	var unit uint16
	err := binary.Read(r.in, r.utf16, &unit)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	return rune(unit), err
}
