package scenes

import (
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	entryCols    = 6   // that the screen has room for
	longestEntry = 100 // far too long to be right, so what follows can be dropped
)

// entry is the whole of what has been typed, as with INPUT. It is judged as a
// whole, so "12" is never 2 and "-1" is never 1.
type entry struct {
	text  string
	typed bool // if not, an arrow, a click or the hint put it there, and typing starts afresh
}

func (e *entry) add(char host.Key) {
	if !e.typed {
		*e = entry{typed: true}
	}
	if len(e.text) < longestEntry {
		e.text += ui.ASCII(string(rune(char)))
	}
}

func (e *entry) rubOut() { *e = entry{text: e.text[:max(0, len(e.text)-1)], typed: true} }

func (e *entry) tooLong() bool { return len(e.text) > entryCols }

func (e *entry) number() (int, bool) {
	n, err := strconv.Atoi(e.text)
	return n, err == nil && !e.tooLong()
}

// shown returns the entry, or the end of a long one.
func (e *entry) shown() string {
	if e.tooLong() {
		return ".." + e.text[len(e.text)-entryCols+2:]
	}
	return e.text
}
