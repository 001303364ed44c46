package basic

import (
	"slices"
	"unicode"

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

var controlKeys = map[string]host.Key{
	KeyLeft: host.Left, KeyRight: host.Right, KeyDown: host.Down, KeyUp: host.Up,
	KeyDelete: host.Backspace, KeyEnter: host.Enter,
}

// tapTicks is how long a finger rests on a key. A key that was down for less, as
// a script's is, stays that long for INKEY$ to find, or until it has been found.
const tapTicks = 5

// maxTyped is the most keys that can be typed ahead of an INPUT.
const maxTyped = 64

// click stands among the typed keys for a click or a tap. It ends a PAUSE, so that
// a phone can, and types nothing.
const click host.Key = 1

// keyboard is the keys that are down, and those that wait for an INPUT or a PAUSE.
type keyboard struct {
	held []host.Key

	tap     host.Key // the latest key to go down
	tapLeft int      // the ticks for which it counts as down, even if it is up

	// The ROM keeps only the last key, in LAST K. A script types fifty keys a
	// second, so these are kept until the program has looked at the keyboard.
	typed   []host.Key
	repeat  bool // the last of them was down already
	deaf    bool // a BEEP has switched the interrupts off
	unheard bool // tap went down meanwhile
}

// take begins a tick.
func (k *keyboard) take(t tick) {
	k.tapLeft = max(0, k.tapLeft-1-t.slept)
	// Shift may come or go while a key is down.
	same := func(key host.Key) bool { return unicode.ToLower(rune(key)) == unicode.ToLower(rune(t.Key)) }
	switch {
	case t.Kind == host.Click:
		k.push(click, false)
	case t.Kind == host.Release:
		k.held = slices.DeleteFunc(k.held, same)
	case t.Kind != host.Press || keyText(t.Key) == "":
	case slices.ContainsFunc(k.held, same):
		if len(k.typed) == 0 {
			k.push(t.Key, true)
		}
	default:
		k.tap, k.tapLeft, k.unheard = t.Key, tapTicks, k.deaf
		if t.Held {
			k.held = append(k.held, t.Key)
		}
		k.push(t.Key, false)
	}
}

func (k *keyboard) push(key host.Key, repeat bool) {
	if !k.deaf && len(k.typed) < maxTyped {
		k.typed, k.repeat = append(k.typed, key), repeat
	}
}

// listen ends a BEEP. A key that went down during it counts only if it is still down.
func (k *keyboard) listen() {
	k.deaf = false
	if k.unheard && (k.tapLeft > 0 || slices.Contains(k.held, k.tap)) {
		k.push(k.tap, false)
	}
	k.unheard = false
}

// next takes the first of the typed keys, and returns what it types.
func (k *keyboard) next() string {
	key := k.typed[0]
	k.typed, k.tapLeft = k.typed[1:], 0
	return keyText(key)
}

// down returns the one key that is down, or 0 if none is or several are.
func (k *keyboard) down() host.Key {
	k.typed = k.typed[max(0, len(k.typed)-1):]
	k.tapLeft = min(k.tapLeft, 1)
	keys := k.held
	if k.tapLeft > 0 && !slices.Contains(keys, k.tap) {
		keys = append(slices.Clip(keys), k.tap)
	}
	if len(keys) != 1 {
		return 0
	}
	return keys[0]
}

// keyText returns what a key types, or "" if the Spectrum has no such key.
func keyText(key host.Key) string {
	for text, control := range controlKeys {
		if key == control {
			return text
		}
	}
	if key == '↑' {
		return "^"
	}
	if key == '£' || key == '©' || ' ' <= key && key <= '~' && key != '`' {
		return string(rune(key))
	}
	return ""
}

// Inkey is INKEY$: the key that is down now, such as "a", "A" or [KeyLeft]. As in
// the ROM, it is "" if no key is down, or if two are.
func (m *Machine) Inkey() string {
	m.spend(statementTime)
	return keyText(m.keys.down())
}
