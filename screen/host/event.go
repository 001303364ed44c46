package host

import "strconv"

// Event is the input to one tick. The zero Event is none. A host delivers events
// one a tick, in the order in which they happened.
type Event struct {
	Kind Kind

	// Key is the key of a Press or a Release.
	Key Key
	// Held is true for a Press whose key stays down until its Release. Any other
	// key is up again by the next tick. An arrow or Backspace that is kept down
	// sends its Press again and again.
	Held bool

	// Row and Col are the cell of a Click or a Point.
	Row, Col int
	// Sure marks a Click that cannot be the second half of a double click, such
	// as a script's click on a name.
	Sure bool

	// Text is the message of a Notice, the bytes of a Stored, the name of the control
	// that a Click is on, or the ID (or else the name) of that of a Focus.
	Text string

	// Settings are the new settings of an Adjust.
	Settings Settings
}

// Kind says what an Event is.
type Kind int

// The kinds of Event.
const (
	None    Kind = iota
	Press        // a key went down
	Release      // a held key came up
	Click        // a cell was clicked or tapped
	Point        // the mouse came onto another control; Row is -1 when it left the screen
	Notice       // the host has something to tell the player
	Stored       // another window has changed the saved state
	Adjust       // the player's settings have changed
	Focus        // a page's button has taken the keyboard, or with no Text given it back
)

// Key is the character that a key types, such as 'a', 'A' or '!', or else one of
// the constants below.
type Key rune

// The keys that type no character.
const (
	Enter Key = -1 - iota
	Esc
	Backspace
	Left
	Right
	Up
	Down
	Tab // a page keeps it for moving the focus

	// A player's host sends these only to an [App] that asks for the WholeKeyboard.

	CapsShift
	SymbolShift
	Reset // start the program again
)

var keyNames = map[Key]string{
	Enter: "enter", Esc: "esc", Backspace: "backspace", Left: "left", Right: "right", Up: "up", Down: "down", Tab: "tab", ' ': "space",
	CapsShift: "caps", SymbolShift: "symbol", Reset: "reset",
}

// String returns the character, or the name that a script gives the key.
func (k Key) String() string {
	if name, named := keyNames[k]; named {
		return name
	}
	if k < 0 {
		return "Key(" + strconv.Itoa(int(k)) + ")"
	}
	return string(rune(k))
}

// Pressed returns the key that went down, or 0 if the event is not a Press.
func (e Event) Pressed() Key {
	if e.Kind != Press {
		return 0
	}
	return e.Key
}
