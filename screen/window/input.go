//go:build !js

package window

import (
	"sync"

	"github.com/zxnim/zxnim/screen/host"
)

// input is something that the player did, as a listener or a poller reports it.
type input struct {
	kind   inputKind
	code   int // of the key that went down or up, in the reporter's own numbering
	stroke stroke
	cell   cell
}

type inputKind int

const (
	keyDown inputKind = iota
	keyUp
	unfocused
	clicked
	pointed
	muddled // there was input, but its order or place cannot be known
)

type cell struct{ row, col int }

// nowhere is the cell of a point that is off the screen.
var nowhere = cell{-1, -1}

// stroke is what a key means: a character, a host key or one of the window's own.
type stroke struct {
	typed   host.Key // by the player's layout, or 0 if that is not known or not Latin
	us      rune     // what a US keyboard has in that place, or 0
	shifted bool
}

// The window's own keys, which lie well apart from the host's.
const (
	scriptKey host.Key = -100 - iota
	muteKey
	pictureKey
	fullscreenKey
)

// key returns the stroke's key, or 0. For text the layout is taken at its word, or
// else AZERTY could never type the quotes and brackets on its digit keys.
func (s stroke) key(text bool) host.Key {
	if s.typed < 0 || text && s.typed > 0 && !isForeignLetter(rune(s.typed)) {
		return s.typed
	}
	return spectrumKey(rune(s.typed), s.us, s.shifted)
}

// inbox carries input to the sitting. Putting never waits for a busy program.
type inbox struct {
	ready chan struct{}

	mu     sync.Mutex
	inputs []input
}

func newInbox() *inbox { return &inbox{ready: make(chan struct{}, 1)} }

func (b *inbox) put(in input) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if last := len(b.inputs) - 1; last >= 0 && in.kind == pointed && b.inputs[last].kind == pointed {
		b.inputs = b.inputs[:last]
	}
	b.inputs = append(b.inputs, in)
	nudge(b.ready)
}

func (b *inbox) take() (inputs []input) {
	b.mu.Lock()
	defer b.mu.Unlock()
	inputs, b.inputs = b.inputs, nil
	return inputs
}

// nudge leaves a signal in a channel of one, unless one is waiting there.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
