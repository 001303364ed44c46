package scenes

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	entryCols    = 6   // that the screen has room for
	longestEntry = 100 // far too long to be right, so what follows can be dropped
	hiddenLetter = '?'
)

// entry is the whole of what has been typed, as with INPUT. It is judged as a
// whole, so "12" is never 2 and "-1" is never 1.
type entry struct {
	text    string
	typed   bool // if not, an arrow, a click or the hint put it there, and typing starts afresh
	clicked bool // a click on a piece put it there
}

// add types a character. A letter that is not among the names of rows is kept as a
// question mark, so that no word, rude or otherwise, reaches the screen.
func (e *entry) add(char host.Key, names string) {
	if !e.typed {
		*e = entry{typed: true}
	}
	kept := unicode.ToUpper(rune(char))
	if unicode.IsLetter(kept) && !strings.ContainsRune(names, kept) {
		kept = hiddenLetter
	}
	if len(e.text) < longestEntry {
		e.text += ui.ASCII(string(kept))
	}
}

// typing reports whether something has been typed, so that no shortcut may act.
func (e *entry) typing() bool { return e.typed && e.text != "" }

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
