package x11

import (
	"unicode"

	"github.com/jezek/xgb/xproto"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

var namedSymbols = map[xproto.Keysym]host.Key{
	0xFF08: host.Backspace, 0xFF0D: host.Enter, 0xFF1B: host.Esc, 0xFF8D: host.Enter,
	0xFF09: host.Tab, 0xFE20: host.Tab, // the second is Shift+Tab
	0xFF51: host.Left, 0xFF52: host.Up, 0xFF53: host.Right, 0xFF54: host.Down,
	0xFFC1: input.ScriptKey, 0xFFC5: input.MuteKey, 0xFFC6: input.PictureKey, 0xFFC8: input.FullscreenKey,
	// The keypad, with Num Lock off.
	0xFF96: host.Left, 0xFF97: host.Up, 0xFF98: host.Right, 0xFF99: host.Down,
	0xFF9E: '0', 0xFF9C: '1', 0xFF9B: '3', 0xFF9D: '5', 0xFF95: '7', 0xFF9A: '9',
}

// accents are the dead keys. A Spectrum has no accented letters, so each types its own mark.
var accents = map[xproto.Keysym]host.Key{0xFE50: '`', 0xFE51: '\'', 0xFE52: '^', 0xFE53: '~', 0xFE57: '"'}

// usKeys gives a US keyboard's character for each keycode, with a space for none.
const usKeys = "          1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./"

// stroke returns what a key means in the state of an event.
func (m keymap) stroke(code xproto.Keycode, state uint16) input.Stroke {
	const layoutBits, keyA, firstSpecial = 3 << 13, 38, 0xFE00
	symbol, layout := m.symbol(code, state), state&layoutBits
	s := input.Stroke{Typed: keyOf(symbol), Shifted: state&xproto.ModMaskShift != 0}
	var us rune
	if int(code) < len(usKeys) && usKeys[code] != ' ' {
		us = rune(usKeys[code])
	}
	plain := state&xproto.ModMask5 == 0 // without AltGr
	switch above, a := keyOf(m.symbol(code, layout|xproto.ModMaskShift)), m.symbol(keyA, layout); {
	case '0' <= above && above <= '9' && plain: // as on AZERTY
		s.US = rune(above)
	case s.Typed == 0 && symbol != 0 && symbol < firstSpecial, input.IsForeignLetter(rune(s.Typed)):
		s.Typed, s.US = 0, us
	case unicode.IsLetter(us) && plain && s.Typed > 0 && a > 0xFF && a < firstSpecial: // Greek's Q types ";"
		s.Typed, s.US = 0, us
	}
	if s.Typed == 0 && unicode.IsLetter(s.US) && state&xproto.ModMaskLock != 0 {
		s.Shifted = !s.Shifted
	}
	return s
}

// keyOf returns 0 for a symbol of the older national sets, such as Cyrillic and Greek.
func keyOf(symbol xproto.Keysym) host.Key {
	const unicodeBase, keypadBase, keypadTimes, keypadNine, keypadEquals = 0x1000000, 0xFF80, 0xFFAA, 0xFFB9, 0xFFBD
	switch {
	case symbol <= 0xFF && unicode.IsPrint(rune(symbol)):
		return host.Key(symbol)
	case symbol > unicodeBase && unicode.IsPrint(rune(symbol-unicodeBase)):
		return host.Key(symbol - unicodeBase)
	case keypadTimes <= symbol && symbol <= keypadNine, symbol == keypadEquals:
		return host.Key(symbol - keypadBase)
	case accents[symbol] != 0:
		return accents[symbol]
	}
	return namedSymbols[symbol]
}
