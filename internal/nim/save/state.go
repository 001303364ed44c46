// Package save is what zxnim remembers between runs: the unfinished games, the
// scores, the lessons' pages, the puzzles and the mute setting.
package save

import (
	"maps"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/match"
)

// State is all that is saved. It is an immutable value, and the zero State is a first run.
type State struct {
	Muted   bool
	Games   []Game // the latest first; only that one may be over
	Scores  map[Line]Score
	Lessons map[Family]Lesson
	Puzzles map[string]Progress // by each puzzle's key
	Worths  map[string]int      // by take set, the longest row whose worth the player has worked out

	// Unreadable says why each game that Decode left out could not be read. It is not stored.
	Unreadable []error

	counted []string // the keys of the games that were scored last
}

// Change turns one State into the next. Saving changes, rather than whole states,
// lets two windows keep each other's results.
type Change func(State) State

// Mute returns the change that switches the sound off or on.
func Mute(muted bool) Change {
	return func(s State) State {
		s.Muted = muted
		return s
	}
}

// Family is the games that share their scores and their lesson.
type Family string

// Sticks and Stones are both OnePile.
const (
	OnePile Family = "pile"
	Rows    Family = "rows"
	Worths  Family = "worths" // has a lesson, but is scored as Rows
)

// FamilyOf returns the family of a game.
func FamilyOf(g match.Game) Family {
	if g == match.Rows {
		return Rows
	}
	return OnePile
}

// Lesson is how far a lesson has been followed. Pages count from 0.
type Lesson struct {
	Page     int `json:"page"`     // where it opens
	Furthest int `json:"furthest"` // the questions before this page need no answer
}

// OpenLesson returns the change that turns a lesson to a page.
func OpenLesson(family Family, page int) Change {
	return func(s State) State {
		s.Lessons = with(s.Lessons, family, Lesson{Page: page, Furthest: max(page, s.Lessons[family].Furthest)})
		return s
	}
}

// WorkOut returns the change that notes a take set's worths as known, up to some length of row.
func WorkOut(takes engine.Takes, length int) Change {
	return func(s State) State {
		s.Worths = with(s.Worths, takes.String(), max(length, s.Worths[takes.String()]))
		return s
	}
}

// with returns a copy of a map with one value changed. A zero value is left out.
func with[K, V comparable](m map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, m)
	changed[key] = value
	var zero V
	if value == zero {
		delete(changed, key)
	}
	return changed
}
