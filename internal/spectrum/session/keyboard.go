package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
)

// What [Machine.Inkey] returns for the keys that type no character.
const (
	KeyLeft   = "\x08" // CHR$ 8
	KeyRight  = "\x09"
	KeyDown   = "\x0a"
	KeyUp     = "\x0b"
	KeyDelete = "\x0c"
	KeyEnter  = "\x0d"
)

var controlKeys = map[byte]host.Key{
	token.Left: host.Left, token.Right: host.Right, token.Down: host.Down, token.Up: host.Up,
	token.Delete: host.Backspace, token.Enter: host.Enter,
}

// hostKey returns the key that types a code.
func hostKey(code byte) host.Key {
	if key, isControl := controlKeys[code]; isControl {
		return key
	}
	return host.Key(runeOf(code))
}

// runeOf returns a typed character as a Go program is given it.
func runeOf(code byte) rune {
	if code == token.Arrow {
		return '^'
	}
	return token.RuneOf(code)
}

func textOf(codes ...byte) string {
	runes := make([]rune, len(codes))
	for i, code := range codes {
		runes[i] = runeOf(code)
	}
	return string(runes)
}

// arrows holds the codes that up, down, left and right type.
type arrows [4]byte

var cursorKeys = arrows{token.Up, token.Down, token.Left, token.Right}

// press returns what a host's key is on the Spectrum. Its Code is 0 if there is no such key.
func (a arrows) press(key host.Key) machine.Key {
	switch key {
	case host.Up:
		return machine.Key{Code: a[0], Stick: machine.StickUp}
	case host.Down:
		return machine.Key{Code: a[1], Stick: machine.StickDown}
	case host.Left:
		return machine.Key{Code: a[2], Stick: machine.StickLeft}
	case host.Right:
		return machine.Key{Code: a[3], Stick: machine.StickRight}
	case ' ':
		return machine.Key{Code: ' ', Stick: machine.StickFire}
	case host.Enter:
		return machine.Key{Code: token.Enter}
	case host.Backspace:
		return machine.Key{Code: token.Delete}
	}
	if code, known := token.CodeOf(rune(key)); known && code < token.FirstBlock {
		return machine.Key{Code: code}
	}
	return machine.Key{}
}

// take gives an event to the keyboard. While a line is being typed, the arrows move the
// cursor. A host's repeat of a held key counts only if repeats is true.
func (c *console) take(e host.Event, repeats bool) {
	key := c.arrows.press(e.Key)
	if c.prompt != host.NoPrompt {
		key = cursorKeys.press(e.Key)
	}
	switch {
	case e.Kind == host.Click: // so that a phone can end a PAUSE
		c.keys.Nudge(c.machine)
	case key.Code == 0:
	case e.Kind == host.Release:
		c.keys.Release(key)
	case e.Kind != host.Press:
	case !c.keys.IsHeld(key):
		c.keys.Press(c.machine, key, e.Held)
	case repeats:
		c.keys.Repeat(c.machine, key.Code)
	}
}
