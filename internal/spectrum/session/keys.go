package session

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
)

var controlKeys = map[byte]host.Key{
	token.Left: host.Left, token.Right: host.Right, token.Down: host.Down, token.Up: host.Up,
	token.Delete: host.Backspace, token.Enter: host.Enter,
}

// HostKey returns the key that types a code.
func HostKey(code byte) host.Key {
	if key, isControl := controlKeys[code]; isControl {
		return key
	}
	return host.Key(runeOf(code))
}

// CodeOf returns the code that a host's key types, or 0 if a Spectrum has no such key.
func CodeOf(key host.Key) byte { return cursorKeys.press(key).Code }

// ParseKeys reads a list of a Spectrum's keys, such as "qaop" or "q,a,o,p,space".
func ParseKeys(text string) ([]host.Key, error) {
	named := map[string]host.Key{"comma": ','}
	for _, key := range []host.Key{' ', host.Enter, host.Backspace, host.Up, host.Down, host.Left, host.Right} {
		named[key.String()] = key
	}
	var keys []host.Key
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		if key, isName := named[strings.ToLower(word)]; isName {
			keys = append(keys, key)
			continue
		}
		for _, char := range word {
			if CodeOf(host.Key(char)) == 0 {
				return nil, fmt.Errorf("a Spectrum has no key for %q", char)
			}
			keys = append(keys, host.Key(char))
		}
	}
	return keys, nil
}

// runeOf returns a typed character as a Go program is given it.
func runeOf(code byte) rune {
	if code == token.Arrow {
		return '^'
	}
	return token.RuneOf(code)
}

// TextOf returns typed codes as text, with keywords spelled out.
func TextOf(codes ...byte) string {
	var text []rune
	for _, code := range codes {
		if code >= token.First {
			text = append(text, []rune(" "+token.Word(code)+" ")...)
		} else {
			text = append(text, runeOf(code))
		}
	}
	return string(text)
}

// Arrows holds the codes that up, down, left and right type.
type Arrows [4]byte

var cursorKeys = Arrows{token.Up, token.Down, token.Left, token.Right}

// press returns what a host's key is on the Spectrum, or the zero Key if it is nothing.
func (a Arrows) press(key host.Key) computer.Key {
	switch key {
	case host.Up:
		return computer.Key{Code: a[0], Stick: computer.StickUp}
	case host.Down:
		return computer.Key{Code: a[1], Stick: computer.StickDown}
	case host.Left:
		return computer.Key{Code: a[2], Stick: computer.StickLeft}
	case host.Right:
		return computer.Key{Code: a[3], Stick: computer.StickRight}
	case ' ':
		return computer.Key{Code: ' ', Stick: computer.StickFire}
	case host.Enter:
		return computer.Key{Code: token.Enter}
	case host.Backspace:
		return computer.Key{Code: token.Delete}
	case host.CapsShift:
		return computer.Key{Code: computer.CapsShift}
	case host.SymbolShift:
		return computer.Key{Code: computer.SymbolShift}
	}
	if code, known := token.CodeOf(rune(key)); known && code < token.FirstBlock {
		return computer.Key{Code: code}
	}
	return computer.Key{}
}
