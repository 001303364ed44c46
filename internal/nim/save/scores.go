package save

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
)

// countedKept is how many other games may be scored before a window that still
// shows an earlier one could score it a second time.
const countedKept = 100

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

// isToCount reports whether a game has yet to be finished, in any window.
func (s State) isToCount(game Game) bool {
	return !game.Counted && !slices.Contains(s.counted, game.Key)
}

// finish records a game that stands at its end. Only its first finish, in any window,
// is scored. A puzzle has a record of its own instead.
func (s State) finish(game Game, hopeless bool) State {
	m := game.Match
	if m.Level == match.Human {
		return s
	}
	first := s.isToCount(game)
	if first {
		s.counted = slices.Concat(s.counted[max(0, len(s.counted)-countedKept+1):], []string{game.Key})
	}
	if game.Puzzle != "" {
		return s.finishPuzzle(game, first)
	}
	if first {
		line := Line{FamilyOf(m.Game), game.Helped, m.Level}
		s.Scores = with(s.Scores, line, s.Scores[line].after(m.Lost(), hopeless))
	}
	return s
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
