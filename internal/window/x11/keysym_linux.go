package x11

import (
	"unicode"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

// symbol is a keysym: the X server's number for what is printed on a key.
type symbol uint

var namedSymbols = map[symbol]host.Key{
	0xFF08: host.Backspace, 0xFF0D: host.Enter, 0xFF1B: host.Esc, 0xFF8D: host.Enter,
	0xFF09: host.Tab, 0xFE20: host.Tab, // the second is Shift+Tab
	0xFF51: host.Left, 0xFF52: host.Up, 0xFF53: host.Right, 0xFF54: host.Down,
	0xFFC1: input.ScriptKey, 0xFFC5: input.MuteKey, 0xFFC6: input.PictureKey, 0xFFC8: input.FullscreenKey,
	0xFFC2: host.Reset, 0xFFE1: host.CapsShift, 0xFFE2: host.CapsShift,
	// Ctrl, Meta (which is Alt with Shift) and Alt.
	0xFFE3: host.SymbolShift, 0xFFE4: host.SymbolShift, 0xFFE7: host.SymbolShift, 0xFFE8: host.SymbolShift,
	0xFFE9: host.SymbolShift, 0xFFEA: host.SymbolShift,
	// The keypad, with Num Lock off.
	0xFF96: host.Left, 0xFF97: host.Up, 0xFF98: host.Right, 0xFF99: host.Down,
	0xFF9E: '0', 0xFF9C: '1', 0xFF9B: '3', 0xFF9D: '5', 0xFF95: '7', 0xFF9A: '9',
}

// accents are the dead keys. A Spectrum has no accented letters, so each types its own mark.
var accents = map[symbol]host.Key{0xFE50: '`', 0xFE51: '\'', 0xFE52: '^', 0xFE53: '~', 0xFE57: '"'}

// usKeys gives a US keyboard's character for each keycode, with a space for none.
const usKeys = "          1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./"

func usKey(code uint8) rune {
	if int(code) >= len(usKeys) || usKeys[code] == ' ' {
		return 0
	}
	return rune(usKeys[code])
}

// symbol returns what a key gives in the state of an event, or 0.
func (l *listener) symbol(code uint8, state uint32) (s symbol) {
	l.lookUpSymbol(l.display, code, state, new(uint32), &s)
	return s
}

// stroke returns what a key means in the state of an event.
func (l *listener) stroke(code uint8, state uint32) input.Stroke {
	const keyA = 38
	typed, layout := l.symbol(code, state), state&layoutBits
	if state&altGr != 0 || typed.isFunction() {
		return input.Stroke{Typed: typed.key()}
	}
	s := input.Stroke{Typed: typed.key(), US: usKey(code), Shifted: state&shift != 0}
	switch above := l.symbol(code, layout|shift); {
	case '0' <= above && above <= '9': // as on AZERTY, and in whatever order
		s.US = rune(above)
	case unicode.IsDigit(s.US) && typed.isDead() && !s.Shifted: // Vietnamese has its tones there
		s.Typed = 0
	case unicode.IsLetter(s.US) && l.symbol(keyA, layout).isForeign(): // Greek's Q types ";"
		s.Typed = 0
	}
	if s.Typed == 0 && unicode.IsLetter(s.US) && state&capsLock != 0 {
		s.Shifted = !s.Shifted
	}
	return s
}

func (s symbol) isDead() bool { return 0xFE50 <= s && s <= 0xFE93 }

// isFunction reports whether a symbol is none, or is of a key such as Shift, Enter or the keypad's.
func (s symbol) isFunction() bool { return s == 0 || 0xFE00 <= s && s <= 0xFFFF && !s.isDead() }

func (s symbol) isForeign() bool {
	return !s.isFunction() && (s.key() == 0 || input.IsForeign(rune(s.key())))
}

// key returns 0 for a symbol of the older national sets, such as Cyrillic and Greek.
func (s symbol) key() host.Key {
	const unicodeBase, keypadBase, keypadTimes, keypadNine, keypadEquals = 0x1000000, 0xFF80, 0xFFAA, 0xFFB9, 0xFFBD
	switch {
	case s <= 0xFF && unicode.IsPrint(rune(s)):
		return host.Key(s)
	case s > unicodeBase && unicode.IsPrint(rune(s-unicodeBase)):
		return host.Key(s - unicodeBase)
	case keypadTimes <= s && s <= keypadNine, s == keypadEquals:
		return host.Key(s - keypadBase)
	case accents[s] != 0:
		return accents[s]
	}
	return namedSymbols[s]
}
