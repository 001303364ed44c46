package machine

import (
	"slices"
)

// Key is something to press: the code that it types, and the way that it also moves the joystick.
type Key struct{ Code, Stick byte }

// JoystickPort is where a Kempston joystick is read.
const JoystickPort = 31

// Its bits.
const (
	StickRight = 1 << iota
	StickLeft
	StickDown
	StickUp
	StickFire
)

// tapTicks is how long a finger rests on a key. One that was down for less, as a
// script's is, stays that long for a program to find.
const tapTicks = 5

// maxTyped is the most keys that can be typed ahead of an INPUT.
const maxTyped = 64

// Keyboard is the keys that are down, and those that wait for an INPUT or a PAUSE.
// Its methods take the machine, for LAST K and CAPS LOCK.
type Keyboard struct {
	held    []Key
	heldFor int // ticks since the latest went down

	tap     Key // the latest key to go down
	tapLeft int // the ticks for which it counts as down, even if it is up

	// The ROM keeps only the last key. A script types fifty keys a second, so
	// these are kept until the program has looked at the keyboard.
	typed   []byte
	repeat  bool // the last of them was down already
	deaf    bool // a BEEP has switched the interrupts off
	unheard bool // tap went down meanwhile
}

// Pass lets ticks pass.
func (k *Keyboard) Pass(ticks int) {
	k.tapLeft = max(0, k.tapLeft-ticks)
	k.heldFor += ticks
}

// Press puts a key down, until its Release if it is held, and otherwise for a moment.
func (k *Keyboard) Press(m *Machine, key Key, held bool) {
	k.tap, k.tapLeft, k.unheard = key, tapTicks, k.deaf
	if held {
		k.held, k.heldFor = append(k.held, key), 0
	}
	k.push(m, key.Code, false)
}

// IsHeld reports whether a key is down, with either shift or none.
func (k *Keyboard) IsHeld(key Key) bool { return slices.ContainsFunc(k.held, key.same) }

// Release lets a key up.
func (k *Keyboard) Release(key Key) { k.held = slices.DeleteFunc(k.held, key.same) }

// same allows for a shift that comes or goes while a key is down. An arrow is known
// by its direction.
func (key Key) same(other Key) bool {
	if key.Stick|other.Stick != 0 {
		return key.Stick == other.Stick
	}
	return matrix[key.Code].main == matrix[other.Code].main
}

// Repeat types a held key again, unless keys are still waiting.
func (k *Keyboard) Repeat(m *Machine, code byte) {
	if len(k.typed) == 0 {
		k.push(m, code, true)
	}
}

// AutoRepeat repeats a key that is held alone, if REPDEL and REPPER say that it is due.
func (k *Keyboard) AutoRepeat(m *Machine) {
	if !k.WillRepeat() {
		return
	}
	// The ROM counts down to 0, so 0 stands for 256.
	delay, period := int(m.memory[RepDel]-1)+1, int(m.memory[RepPer]-1)+1
	if k.heldFor >= delay && (k.heldFor-delay)%period == 0 {
		k.push(m, k.held[0].Code, true)
	}
}

// WillRepeat reports whether one key alone is held.
func (k *Keyboard) WillRepeat() bool { return len(k.held) == 1 }

// Nudge ends a PAUSE as a key does, but types nothing.
func (k *Keyboard) Nudge(m *Machine) { k.push(m, 0, false) }

func (k *Keyboard) push(m *Machine, code byte, repeat bool) {
	if k.deaf {
		return
	}
	code = m.decode(code)
	m.set(keyFlagged, true)
	if code != 0 {
		m.memory[LastK] = code
	}
	if len(k.typed) < maxTyped {
		k.typed, k.repeat = append(k.typed, code), repeat
	}
}

// decode applies CAPS LOCK.
func (m *Machine) decode(code byte) byte {
	if 'a' <= code && code <= 'z' && m.is(capsLock) {
		return code &^ 0x20
	}
	return code
}

// TakeKeyFlag reports whether a key has been pressed that ends a PAUSE, and forgets it.
// One from before a CLS, an INPUT or a PRINT #0 does not count.
func (m *Machine) TakeKeyFlag() bool {
	flagged := m.KeyFlagged()
	m.set(keyFlagged, false)
	return flagged
}

// KeyFlagged is TakeKeyFlag without the forgetting.
func (m *Machine) KeyFlagged() bool { return m.is(keyFlagged) }

// Deafen begins a tone, during which the ROM neither reads keys nor counts frames.
func (k *Keyboard) Deafen() { k.deaf = true }

// IsDeaf reports whether a tone is under way.
func (k *Keyboard) IsDeaf() bool { return k.deaf }

// Listen ends a tone. A key that went down during it counts only if it is still down.
func (k *Keyboard) Listen(m *Machine) {
	k.deaf = false
	if k.unheard && (k.tapLeft > 0 || k.IsHeld(k.tap)) {
		k.push(m, k.tap.Code, false)
	}
	k.unheard = false
}

// Waiting reports whether anything has been pressed since the keys were last taken or forgotten.
func (k *Keyboard) Waiting() bool { return len(k.typed) > 0 }

// Fresh reports whether the last of the waiting keys was pressed anew, and is no repeat.
func (k *Keyboard) Fresh() bool { return k.Waiting() && !k.repeat }

// Forget drops the waiting keys.
func (k *Keyboard) Forget() { k.typed = k.typed[:0] }

// Next takes the first waiting key that types something.
func (k *Keyboard) Next() (code byte, ok bool) {
	for code == 0 && k.Waiting() {
		code, k.tapLeft = k.typed[0], 0
		k.typed = slices.Delete(k.typed, 0, 1)
	}
	return code, code != 0
}

// EndTap lets a key that is already up count as down only until the next tick.
func (k *Keyboard) EndTap() { k.tapLeft = min(k.tapLeft, 1) }

// down lists the keys that are down. Once a program has looked, only the latest key waits.
func (k *Keyboard) down() []Key {
	if len(k.typed) > 1 {
		k.typed = append(k.typed[:0], k.typed[len(k.typed)-1])
	}
	if k.tapLeft == 0 || k.IsHeld(k.tap) {
		return k.held
	}
	k.held = slices.Grow(k.held, 1)
	return append(k.held, k.tap)
}

// Inkey is INKEY$: the code of the one key that is down, or 0 if none is or several are.
func (k *Keyboard) Inkey(m *Machine) byte {
	keys := k.down()
	if len(keys) != 1 {
		return 0
	}
	return m.decode(keys[0].Code)
}

// In is IN port. An even port reads the rows of keys whose bits are 0 in its high byte,
// and port 31 reads the joystick.
func (k *Keyboard) In(port uint16) byte {
	const idle = 191
	var rowKeys, stick byte
	for _, key := range k.down() {
		stick |= key.Stick
		rowKeys |= matrix[key.Code].main.in(port) | matrix[key.Code].shift.in(port)
	}
	switch {
	case port&1 == 0:
		return idle &^ rowKeys
	case byte(port) == JoystickPort:
		return stick
	}
	return 255
}
