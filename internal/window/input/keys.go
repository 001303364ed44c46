// Package input says what a player's keys and clicks mean, whatever reported them.
package input

import (
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/screen/host"
)

// The keys of a US keyboard that are not letters, without Shift and with it.
const (
	usPlain   = "`1234567890-=[]\\;',./"
	usShifted = "~!@#$%^&*()_+{}|:\"<>?"
)

// SpectrumKey returns the key that a program is given for a keystroke, or 0. Typed
// is the character that the player's layout gives, and us is what a US keyboard has
// in that place without Shift. Either may be 0.
//
// The layout decides, with two exceptions. The digit keys give digits, although
// AZERTY's 1 types "&". A letter that is not Latin, which no Spectrum can show,
// gives what a US keyboard would.
func SpectrumKey(typed, us rune, shifted bool) host.Key {
	switch {
	case us == 0:
		return host.Key(typed)
	case unicode.IsDigit(us) && !shifted:
		return host.Key(us)
	case typed != 0 && !IsForeignLetter(typed):
		return host.Key(typed)
	}
	if i := strings.IndexRune(usPlain, us); i >= 0 && shifted {
		return host.Key(usShifted[i])
	}
	if unicode.IsUpper(typed) || shifted && !unicode.IsLower(typed) {
		return host.Key(unicode.ToUpper(us))
	}
	return host.Key(us)
}

// IsForeignLetter reports whether a character is a letter, but not a Latin one.
func IsForeignLetter(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }
