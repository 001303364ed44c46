// Package save is what zxnim remembers between runs: the game in progress, the
// scores and the mute setting.
package save

import "github.com/zxnim/zxnim/cmd/internal/match"

// State is all that is saved. The zero State is a first run.
type State struct {
	Muted   bool
	Game    *Game  // the latest game, if any
	Unaided Scores // games played without help
	Helped  Scores
}

// Game is a match, with what the scores need to know about it.
type Game struct {
	match.Match
	Helped  bool // by undo, hint, restart or an ID
	Counted bool // it has been finished once, so no later finish counts
}

// Scores holds a Score for each match.Level that the computer plays.
type Scores [match.Human]Score

// Score is the record against one level.
type Score struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Streak int `json:"streak"` // wins since the last loss
	Best   int `json:"best"`   // the longest streak
}

// Change is what happened in one tick. Saving changes, rather than whole
// states, lets two windows keep each other's results.
type Change struct {
	Muted    *bool
	Game     *Game
	Finished bool // Game has just reached its first finish
}

// Apply returns the state after a change.
func (s State) Apply(c Change) State {
	if c.Muted != nil {
		s.Muted = *c.Muted
	}
	if c.Game == nil {
		return s
	}
	s.Game = c.Game
	if c.Finished && c.Game.Level != match.Human {
		scores := &s.Unaided
		if c.Game.Helped {
			scores = &s.Helped
		}
		winner, _ := c.Game.Now().Winner()
		scores[c.Game.Level].add(winner == match.You)
	}
	return s
}

func (s *Score) add(won bool) {
	if !won {
		s.Losses++
		s.Streak = 0
		return
	}
	s.Wins++
	s.Streak++
	s.Best = max(s.Best, s.Streak)
}
