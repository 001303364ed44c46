package files

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// DecodeText returns text with "\n" line endings and no byte order mark. It takes
// UTF-16 that starts with a mark, and leaves any other bytes as they are.
func DecodeText(data []byte) string {
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bad UTF-16 becomes U+FFFD, and is no error
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}
