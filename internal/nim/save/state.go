// Package save is what zxnim remembers between runs: the game in progress, the
// scores, the lessons' pages and the mute setting.
package save

import (
	"maps"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// State is all that is saved. It is an immutable value, and the zero State is a first run.
type State struct {
	Muted   bool
	Game    *Game // the latest game, if any
	Scores  map[Line]Score
	Lessons map[Family]int // the page that each is open at, from 0

	counted []string // the keys of the games that were scored last
}

// countedKept is how many other games may be scored before a window that still
// shows an earlier one could score it a second time.
const countedKept = 100

// Game is a match, with what the scores and Play again need to know about it.
type Game struct {
	Match   match.Match
	Key     string        // tells this playing of it from every other, in any window
	Again   setup.Options // deals the next game like it
	Helped  bool          // by undo, hint, restart, an ID or a lesson
	Counted bool          // no later finish of it counts
}

// Unfinished reports whether there is a game, and it is not over.
func (g *Game) Unfinished() bool { return g != nil && !g.Match.Now().Over() }

// Family is the games that share their scores and their lesson.
type Family string

// Sticks and Stones are both OnePile.
const (
	OnePile Family = "pile"
	Rows    Family = "rows"
)

// FamilyOf returns the family of a game.
func FamilyOf(g match.Game) Family {
	if g == match.Rows {
		return Rows
	}
	return OnePile
}

// Line names one line of the scores.
type Line struct {
	Family Family
	Helped bool
	Level  match.Level
}

// Score is the record on one Line.
type Score struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Streak int `json:"streak"` // wins since the last loss that could have been avoided
	Best   int `json:"best"`   // the longest streak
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

// OpenLesson returns the change that notes a lesson's page.
func OpenLesson(family Family, page int) Change {
	return func(s State) State {
		s.Lessons = with(s.Lessons, family, page)
		return s
	}
}

// Keep returns the change that makes a game the latest one. If the game has just
// reached its first finish, and no other window has scored it, it is scored.
func Keep(game Game) Change {
	m := game.Match
	finished := m.Now().Over() && !game.Counted
	hopeless := finished && m.Lost() && !m.Seek(0).CanWin(match.You)
	return func(s State) State {
		kept := game
		if s.Game != nil && s.Game.Key == game.Key {
			kept.Helped = kept.Helped || s.Game.Helped
		}
		kept.Counted = kept.Counted || finished
		s.Game = &kept
		if !finished || m.Level == match.Human || slices.Contains(s.counted, game.Key) {
			return s
		}
		line := Line{FamilyOf(m.Game), kept.Helped, m.Level}
		s.Scores = with(s.Scores, line, s.Scores[line].after(m.Lost(), hopeless))
		s.counted = slices.Concat(s.counted[max(0, len(s.counted)-countedKept+1):], []string{game.Key})
		return s
	}
}

// after returns the score after a result. Losing a start that was hopeless does not end a streak.
func (s Score) after(lost, hopeless bool) Score {
	switch {
	case !lost:
		s.Wins++
		s.Streak++
		s.Best = max(s.Best, s.Streak)
	case hopeless:
		s.Losses++
	default:
		s.Losses++
		s.Streak = 0
	}
	return s
}

// with returns a copy of a map with one value changed. A zero value is left out.
func with[K, V comparable](m map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, m)
	var zero V
	if changed[key] = value; value == zero {
		delete(changed, key)
	}
	return changed
}
