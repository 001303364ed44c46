package computer

import (
	"math/bits"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Key is something to press: the code that it types, and the way that it also moves the joystick.
type Key struct{ Code, Stick byte }

// The bits of the joystick.
const (
	StickRight = 1 << iota
	StickLeft
	StickDown
	StickUp
	StickFire
)

// same allows for a shift that comes or goes while a key is down. An arrow is known
// by its direction.
func (key Key) same(other Key) bool {
	if key.Stick|other.Stick != 0 {
		return key.Stick == other.Stick
	}
	return chords[key.Code].main == chords[other.Code].main
}

func (key Key) mainCode() byte { return MainCode(bits.TrailingZeros64(uint64(chords[key.Code].main))) }

func (key Key) isShift() bool { return key.Code == CapsShift || key.Code == SymbolShift }

// tapTicks is how long a finger rests on a key. One that was down for less, as a
// script's is, stays that long for a program to find.
const tapTicks = 5

// gapTicks is how long a key must be up for the ROM to take its next press for a new one.
const gapTicks = 6

// The most keys that can be typed ahead of an INPUT, and of machine code.
const (
	maxTyped  = 64
	maxQueued = 256
)

// Keyboard is the keys that are down, and those that wait for an INPUT or a PAUSE.
type Keyboard struct {
	held    []Key
	shifts  Contacts // those that are held as keys of their own
	heldFor int      // ticks since the latest key went down

	tap     Key // the latest key to go down
	tapLeft int // the ticks for which it counts as down, even if it is up

	queued []Key // taps that wait for their turn
	rest   int   // ticks before the next of them

	// What the next Scan will find.
	unheard  bool // tap has gone down
	repeated byte // the code of a key that repeats, or 0

	// The ROM keeps only the last key. A script types fifty keys a second, so
	// these are kept until the program has looked at the keyboard.
	typed  []byte
	repeat bool // the last of them was down already
}

// Pass lets ticks pass.
func (k *Keyboard) Pass(ticks int) {
	k.tapLeft = max(0, k.tapLeft-ticks)
	k.heldFor += ticks
	k.repeated, k.rest = 0, max(0, k.rest-ticks)
	if k.rest == 0 && k.HasQueue() {
		k.Press(k.queued[0], false)
		k.queued = slices.Delete(k.queued, 0, 1)
	}
}

// Queue taps a key at a finger's pace, after those before it. Machine code reads the keys
// itself, and would miss most of what a script types.
func (k *Keyboard) Queue(key Key) {
	if k.rest == 0 && !k.HasQueue() {
		k.Press(key, false)
	} else if len(k.queued) < maxQueued {
		k.queued = append(k.queued, key)
	}
}

// DropQueue forgets the taps that are waiting for their turn.
func (k *Keyboard) DropQueue() { k.queued = k.queued[:0] }

// HasQueue reports whether taps are waiting for their turn.
func (k *Keyboard) HasQueue() bool { return len(k.queued) > 0 }

// Press puts a key down, until its Release if it is held, and otherwise for a moment.
func (k *Keyboard) Press(key Key, held bool) {
	if held && key.isShift() {
		k.shifts |= chords[key.Code].main
		return
	}
	k.tap, k.tapLeft, k.unheard = key, tapTicks, !key.isShift()
	if k.shifts&CapsContact != 0 && 'A' <= key.Code && key.Code <= 'Z' {
		key.Code += 'a' - 'A' // so that CAPS SHIFT comes up with the real shift, and not with the letter
	}
	if held {
		k.held, k.heldFor = append(k.held, key), 0
	} else {
		k.rest = tapTicks + gapTicks
	}
}

// Shifts returns those that are held as keys of their own.
func (k *Keyboard) Shifts() Contacts { return k.shifts }

// IsHeld reports whether a key is down, with either shift or none.
func (k *Keyboard) IsHeld(key Key) bool { return slices.ContainsFunc(k.held, key.same) }

// Release lets a key up.
func (k *Keyboard) Release(key Key) {
	k.shifts &^= chords[key.Code].main
	k.held = slices.DeleteFunc(k.held, key.same)
}

// Repeat types a held key again, unless keys are still waiting.
func (k *Keyboard) Repeat(code byte) {
	if !k.Waiting() {
		k.repeated = code
	}
}

// AutoRepeat repeats a key that is held alone, if REPDEL and REPPER say that it is due.
func (k *Keyboard) AutoRepeat(m *machine.Machine) {
	// The ROM counts down to 0, so 0 stands for 256.
	delay, period := int(m.Peek(machine.RepDel)-1)+1, int(m.Peek(machine.RepPer)-1)+1
	if k.WillRepeat() && k.heldFor >= delay && (k.heldFor-delay)%period == 0 {
		k.repeated = k.held[0].Code
	}
}

// WillRepeat reports whether one key alone is held.
func (k *Keyboard) WillRepeat() bool { return len(k.held) == 1 }

// Scan is what the ROM does at an interrupt: it takes note of a key that has gone down
// and is down still, or that repeats.
func (k *Keyboard) Scan(m *machine.Machine) {
	switch {
	case k.unheard && (k.tapLeft > 0 || k.IsHeld(k.tap)):
		k.note(m, k.shifted(k.tap.Code), false)
	case k.repeated != 0:
		k.note(m, k.shifted(k.repeated), true)
	}
	k.unheard, k.repeated = false, 0

	state := byte(machine.NoKey) // programs PEEK this for a key that is down, whatever the shifts
	if k.tapLeft > 0 && !k.tap.isShift() {
		state = k.tap.mainCode()
	} else if len(k.held) > 0 {
		state = k.held[0].mainCode()
	}
	m.Poke(machine.KState2, state)
}

// Nudge ends a PAUSE as a key does, but types nothing.
func (k *Keyboard) Nudge(m *machine.Machine) { k.note(m, 0, false) }

func (k *Keyboard) note(m *machine.Machine, code byte, repeat bool) {
	code = m.WithCapsLock(code)
	m.FlagKey(code)
	if len(k.typed) < maxTyped {
		k.typed, k.repeat = append(k.typed, code), repeat
	}
}

// shifted returns what a key types with the shifts that are held. A digit stays a digit with
// CAPS SHIFT, since a French keyboard needs Shift for it.
func (k *Keyboard) shifted(code byte) byte {
	switch {
	case code == Break:
		return ' '
	case token.IsDigit(code):
		return Shifted(code, k.shifts&SymbolContact)
	}
	return Shifted(code, k.shifts)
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

// code returns what the one key that is down types, or 0 if none is or several are.
func (k *Keyboard) code() byte {
	if keys := k.down(); len(keys) == 1 && !keys[0].isShift() {
		return k.shifted(keys[0].Code)
	}
	return 0
}

// Contacts returns the keys that are down. A sign such as " brings its own shift, in place
// of those with which it was typed on another keyboard. An arrow drops its CAPS SHIFT while
// the space is down, or else to move and fire would be BREAK.
func (k *Keyboard) Contacts() Contacts {
	var keys, shifts Contacts
	firing := k.stick()&StickFire != 0
	for _, key := range k.down() {
		chord := chords[key.Code]
		if firing && key.Stick != 0 {
			chord.shift &^= CapsContact
		}
		keys, shifts = keys|chord.main, shifts|chord.shift
	}
	if shifts&SymbolContact == 0 {
		shifts |= k.shifts
	}
	return keys | shifts
}

// Breaking reports whether CAPS SHIFT and the space are both down.
func (k *Keyboard) Breaking() bool {
	both := chords[Break].main | chords[Break].shift
	return k.Contacts()&both == both
}

// rows returns the keys that are down in the rows whose bits are 0.
func (k *Keyboard) rows(selected byte) (keys byte) {
	for contacts := k.Contacts(); contacts != 0; contacts, selected = contacts>>rowKeys, selected>>1 {
		if selected&1 == 0 {
			keys |= byte(contacts) & (1<<rowKeys - 1)
		}
	}
	return keys
}

func (k *Keyboard) stick() (bits byte) {
	for _, key := range k.down() {
		bits |= key.Stick
	}
	return bits
}
