//go:build !js

package input

import (
	"sync"

	"github.com/zxnim/zxnim/internal/window/wakeup"
	"github.com/zxnim/zxnim/screen/host"
)

// Event is something that the player did, as a listener or a poller reports it.
type Event struct {
	Kind   Kind
	Code   int // of the key that went down or up, in the reporter's own numbering
	Stroke Stroke
	Cell   Cell
}

// Kind says what an Event is.
type Kind int

// The kinds of Event.
const (
	KeyDown Kind = iota
	KeyUp
	Unfocused
	Clicked
	Pointed
	Unordered // there was input, but its order cannot be known
)

// Cell is a character cell of the screen.
type Cell struct{ Row, Col int }

// Nowhere is the cell of a point that is off the screen.
var Nowhere = Cell{-1, -1}

// The window's own keys, which lie well apart from the host's.
const (
	ScriptKey host.Key = -100 - iota
	MuteKey
	PictureKey
	FullscreenKey
)

// Inbox carries input to the session. Putting never waits for a busy program.
type Inbox struct {
	Ready wakeup.Signal

	mu     sync.Mutex
	inputs []Event
}

// NewInbox returns an empty Inbox.
func NewInbox() *Inbox { return &Inbox{Ready: wakeup.New()} }

// Put adds an event, from any goroutine.
func (b *Inbox) Put(in Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if last := len(b.inputs) - 1; last >= 0 && in.Kind == Pointed && b.inputs[last].Kind == Pointed {
		b.inputs = b.inputs[:last]
	}
	b.inputs = append(b.inputs, in)
	b.Ready.Send()
}

// Take removes the events, and returns them in order.
func (b *Inbox) Take() (inputs []Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	inputs, b.inputs = b.inputs, nil
	return inputs
}
