package computer

import (
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Contacts is a set of the forty keys. Key n is bit n%5 of row n/5.
type Contacts uint64

const rowKeys = 5

// The two shifts among them.
const (
	CapsContact   Contacts = 1 << 0
	SymbolContact Contacts = 1 << 36
)

// Codes for keys that type nothing of their own.
const (
	CapsShift = 1 + iota
	SymbolShift
	Break // CAPS SHIFT with the space
)

// What each of the forty keys types alone, with CAPS SHIFT, and with SYMBOL SHIFT.
const (
	plainKeys  = "\x01zxcv" + "asdfg" + "qwert" + "12345" + "09876" + "poiuy" + "\rlkjh" + " \x02mnb"
	capsKeys   = "\x01ZXCV" + "ASDFG" + "QWERT" + "\x07\x06\x04\x05\x08" + "\x0c\x0f\x09\x0b\x0a" + "POIUY" + "\rLKJH" + " \x0eMNB"
	symbolKeys = "\x0e:`?/" + "\xe2\xc3\xcd\xcc\xcb" + "\xc7\xc9\xc8<>" + "!@#$%" + "_)('&" + "\";\xac\xc5\xc6" + "\r=+-^" + " \x02.,*"
)

// extendedKeys are the signs for which a Spectrum needs SYMBOL SHIFT at the E cursor.
const extendedKeys = "\x00\x00\x00\x00\x00" + "~|\\{}" + "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" + "\x00\x00\x7f]["

// chord is the keys that are pressed for a code.
type chord struct{ main, shift Contacts }

var chords = func() (all [256]chord) {
	add := func(codes string, shift Contacts) {
		for n, code := range []byte(codes) {
			if code != 0 && all[code].main == 0 {
				all[code] = chord{1 << n, shift}
			}
		}
	}
	add(plainKeys, 0)
	add(capsKeys, CapsContact)
	add(symbolKeys, SymbolContact)
	add(extendedKeys, SymbolContact)
	all[Break] = chord{all[' '].main, CapsContact}
	return all
}()

// Shifted returns what a key types with some shifts, given what it types alone.
func Shifted(plain byte, shifts Contacts) byte {
	switch n := strings.IndexByte(plainKeys, plain); {
	case n < 0:
	case shifts&SymbolContact != 0:
		return symbolKeys[n]
	case shifts&CapsContact != 0:
		return capsKeys[n]
	}
	return plain
}

// MainCode returns the code by which the ROM knows key n: its digit, or its capital letter.
func MainCode(n int) byte {
	if token.IsDigit(plainKeys[n]) {
		return plainKeys[n]
	}
	return capsKeys[n]
}

// RowKeys returns the characters of the keys that IN reads at a port, which must read one row.
func RowKeys(port uint16) (codes []byte) {
	for n, code := range []byte(plainKeys) {
		if port == ^uint16(1<<(8+n/rowKeys)|1) && code >= token.Enter {
			codes = append(codes, code)
		}
	}
	return codes
}
