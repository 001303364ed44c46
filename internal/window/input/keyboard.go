//go:build !js

package input

import (
	"slices"

	"github.com/zxnim/zxnim/screen/host"
)

// An arrow or Backspace that is held repeats, after a delay. Both are in ticks.
const repeatDelay, repeatEvery = 20, 5

// Keyboard remembers the keys that are down, so that each comes up as the key
// that it went down as, whatever Shift has done meanwhile.
type Keyboard struct {
	held []heldKey // in the order in which they went down
	age  int       // ticks since a key went down or up
}

type heldKey struct {
	code int
	key  host.Key
}

// Press notes that a key has gone down.
func (k *Keyboard) Press(code int, key host.Key) {
	k.held, k.age = append(k.held, heldKey{code, key}), 0
}

// Release returns the key that is now up, or 0 if a second Enter, say, still holds it.
func (k *Keyboard) Release(code int) host.Key {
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

// Down returns the codes of the keys that are down.
func (k *Keyboard) Down() (codes []int) {
	for _, h := range k.held {
		codes = append(codes, h.code)
	}
	return codes
}

// Repeating returns the latest key to go down if it is one that repeats, or else 0.
func (k *Keyboard) Repeating() host.Key {
	if len(k.held) > 0 && repeats(k.held[len(k.held)-1].key) {
		return k.held[len(k.held)-1].key
	}
	return 0
}

// Tick returns the key whose Press is due again, or 0.
func (k *Keyboard) Tick() host.Key {
	k.age++
	if k.age > repeatDelay && k.age%repeatEvery == 0 {
		return k.Repeating()
	}
	return 0
}

func repeats(key host.Key) bool {
	return slices.Contains([]host.Key{host.Left, host.Right, host.Up, host.Down, host.Backspace}, key)
}
