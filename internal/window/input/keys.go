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

// thaiSigns are what Thai types on two of its digit keys, where no Shift gives the digit.
var thaiSigns = map[rune]rune{'2': '/', '3': '-'}

// usSigns are the keys of a US keyboard that are neither letters nor digits.
var usSigns = map[string]rune{
	"Backquote": '`', "Minus": '-', "Equal": '=', "BracketLeft": '[', "BracketRight": ']', "Backslash": '\\',
	"Semicolon": ';', "Quote": '\'', "Comma": ',', "Period": '.', "Slash": '/', "Space": ' ',
}

// USCharacter returns what a US keyboard types in a place, or 0. The place is
// named as by a browser's KeyboardEvent.code, or by Ebitengine.
func USCharacter(place string) rune {
	if name := strings.TrimPrefix(strings.TrimPrefix(place, "Key"), "Digit"); len(name) == 1 {
		return unicode.ToLower(rune(name[0]))
	}
	return usSigns[place]
}

// Stroke is what a key means: a character, a host key or one of the window's own.
type Stroke struct {
	Typed   host.Key // by the player's layout, or 0 if that is not known
	US      rune     // what a US keyboard has in that place without Shift, or 0
	Shifted bool
	// Control is true if Ctrl or Alt is down. The key is then the desktop's, unless the
	// program takes those for SYMBOL SHIFT.
	Control bool
}

// IsShift reports whether a key is one of a Spectrum's two shifts.
func IsShift(key host.Key) bool { return key == host.CapsShift || key == host.SymbolShift }

// Key returns the key that a program is given, or 0.
//
// The layout decides, with two exceptions. A character of another script, which no
// Spectrum can show, gives what a US keyboard would. And the digit keys give digits,
// although AZERTY's 1 types "&". For text they keep such signs, or else AZERTY could
// never type a quote or a bracket.
func (s Stroke) Key(text bool) host.Key {
	typed := rune(s.Typed)
	ascii := 0 < typed && typed <= unicode.MaxASCII
	switch {
	case typed < 0 || s.US == 0:
		return s.Typed
	case ascii && (unicode.IsLetter(typed) || unicode.IsDigit(typed)):
		return s.Typed
	case ascii && text && typed != thaiSigns[s.US]:
		return s.Typed
	case unicode.IsDigit(s.US) && !s.Shifted:
		return host.Key(s.US)
	case typed != 0 && !IsForeign(typed):
		return s.Typed
	}
	if i := strings.IndexRune(usPlain, s.US); i >= 0 && s.Shifted {
		return host.Key(usShifted[i])
	}
	if unicode.IsUpper(typed) || s.Shifted && !unicode.IsLower(typed) {
		return host.Key(unicode.ToUpper(s.US))
	}
	return host.Key(s.US)
}

// IsForeign reports whether a character is a letter, vowel sign, digit or stop of a
// script other than Latin.
func IsForeign(r rune) bool {
	return r > unicode.MaxLatin1 && !unicode.Is(unicode.Latin, r) && !unicode.IsSymbol(r)
}
