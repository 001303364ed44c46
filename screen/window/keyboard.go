//go:build !js

package window

import (
	"slices"

	"github.com/zxnim/zxnim/screen/host"
)

// An arrow or Backspace that is held repeats, after a delay. Both are in ticks.
const repeatDelay, repeatEvery = 20, 5

// keyboard remembers the keys that are down, so that each comes up as the key
// that it went down as, whatever Shift has done meanwhile.
type keyboard struct {
	held []heldKey // in the order in which they went down
	age  int       // ticks since a key went down or up
}

type heldKey struct {
	code int
	key  host.Key
}

// press reports false for a key that is down already, as when the system repeats it.
func (k *keyboard) press(code int, key host.Key) bool {
	if slices.ContainsFunc(k.held, func(h heldKey) bool { return h.code == code }) {
		return false
	}
	k.held, k.age = append(k.held, heldKey{code, key}), 0
	return true
}

// release returns the key that is now up, or 0 if a second Enter, say, still holds it.
func (k *keyboard) release(code int) host.Key {
	i := slices.IndexFunc(k.held, func(h heldKey) bool { return h.code == code })
	if i < 0 {
		return 0
	}
	key := k.held[i].key
	k.held, k.age = slices.Delete(k.held, i, i+1), 0
	if slices.ContainsFunc(k.held, func(h heldKey) bool { return h.key == key }) {
		return 0
	}
	return key
}

// repeating returns the latest key to go down if it is one that repeats, or else 0.
func (k *keyboard) repeating() host.Key {
	if len(k.held) > 0 && repeats(k.held[len(k.held)-1].key) {
		return k.held[len(k.held)-1].key
	}
	return 0
}

// tick returns the key whose Press is due again, or 0.
func (k *keyboard) tick() host.Key {
	if k.age++; k.age > repeatDelay && k.age%repeatEvery == 0 {
		return k.repeating()
	}
	return 0
}

func repeats(key host.Key) bool {
	return slices.Contains([]host.Key{host.Left, host.Right, host.Up, host.Down, host.Backspace}, key)
}
