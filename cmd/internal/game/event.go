package game

import (
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/sound"
)

// Event is the input to one tick. The zero Event is none.
type Event struct {
	Kind     Kind
	Char     rune   // for Char
	Row, Col int    // for Click: a cell of the screen
	Text     string // for Notice
}

func (e Event) isDigit() bool { return e.Kind == Char && '0' <= e.Char && e.Char <= '9' }

// Kind says what an Event is.
type Kind int

// The kinds of Event.
const (
	None   Kind = iota
	Char        // a character was typed
	Click       // a click or a tap
	Notice      // the host has something to tell the player
	Enter
	Esc
	Backspace
	Left
	Right
	Up
	Down
)

// Output is what a tick asks of the host.
type Output struct {
	Hush    bool        // stop what is sounding
	Tune    sound.Tune  // then play this
	Say     string      // for a screen reader
	Save    save.Change // to store, unless it is the zero Change
	Request Request
	ID      string // the game to link to, for CopyLink
}

// Request is something that only the host can do.
type Request int

// The requests.
const (
	NoRequest Request = iota
	Fullscreen
	Picture
	CopyLink
	Quit
)
