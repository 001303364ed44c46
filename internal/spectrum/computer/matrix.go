package machine

import "github.com/zxnim/zxnim/internal/spectrum/token"

// contact is one of the forty keys: a bit for its row, and a bit for its place in that.
type contact struct{ row, bit byte }

func (c contact) in(port uint16) byte {
	if c.row&^byte(port>>8) == 0 {
		return 0
	}
	return c.bit
}

// The forty keys, five to a row in the order of their bits: what each types alone, with
// CAPS SHIFT, and with SYMBOL SHIFT. A 0 is nothing, or a keyword.
const (
	plainKeys  = "\x00zxcv" + "asdfg" + "qwert" + "12345" + "09876" + "poiuy" + "\rlkjh" + " \x00mnb"
	capsKeys   = "\x00ZXCV" + "ASDFG" + "QWERT" + "\x00\x00\x00\x00\x08" + "\x0c\x00\x09\x0b\x0a" + "POIUY" + "\x00LKJH" + "\x00\x00MNB"
	symbolKeys = "\x00:`?/" + "~|\\{}" + "\x00\x00\x00<>" + "!@#$%" + "_)('&" + "\";\x7f][" + "\x00=+-^" + "\x00\x00.,*"
)

// matrix holds the keys that are pressed for each code.
var matrix = func() (m [token.FirstBlock]struct{ main, shift contact }) {
	at := func(index int) contact { return contact{1 << (index / 5), 1 << (index % 5)} }
	for keys, shift := range map[string]contact{plainKeys: {}, capsKeys: at(0), symbolKeys: at(36)} {
		for i, code := range []byte(keys) {
			if code != 0 {
				m[code].main, m[code].shift = at(i), shift
			}
		}
	}
	return m
}()

// RowKeys returns the characters of the keys that IN reads at a port, from bit 0 up.
// A shift is 0. The port must read one row.
func RowKeys(port uint16) string {
	for row := range 8 {
		if port == ^uint16(1<<(8+row)|1) {
			return plainKeys[5*row:][:5]
		}
	}
	return ""
}
