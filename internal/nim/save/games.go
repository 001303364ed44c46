package save

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/screen/host"
)

// GamesKept is the most unfinished games that are kept.
const GamesKept = 20

// Game is a match, with what the scores and Play again need to know about it.
type Game struct {
	Match match.Match
	// Key tells this playing of the match from every other. If two windows go on
	// from it in different ways, both games have the key, and only one is scored.
	Key     string
	Again   setup.Options // deals the next game like it
	Puzzle  string        // the key of the puzzle that it is a try at, or ""
	Day     host.Date     // when it was last on the board, or 0 if that is not known
	Helped  bool          // by undo, hint, restart, an ID or a lesson
	Taught  bool          // a lesson gave its moves away, so Play again is helped too
	Counted bool          // no later finish of it counts
}

// Over reports whether the game stands at its end.
func (g Game) Over() bool { return g.Match.Now().Over() }

// untouched reports whether no person has moved in the game.
func (g Game) untouched() bool {
	_, moved := g.Match.Whole().Undo()
	return !moved
}

// redeals reports whether a game takes the place of another: both were dealt by the same
// options, and nobody has moved in either.
func (g Game) redeals(other Game) bool {
	return g.Again == other.Again && g.Puzzle == other.Puzzle && g.untouched() && other.untouched()
}

// Latest returns the game that was played last, and reports whether there is one.
func (s State) Latest() (Game, bool) {
	if len(s.Games) == 0 {
		return Game{}, false
	}
	return s.Games[0], true
}

// Unfinished returns the games that can be continued, the latest first.
func (s State) Unfinished() []Game { return slices.DeleteFunc(slices.Clone(s.Games), Game.Over) }

// Following returns the latest unfinished game that has come from a match, by more moves
// or by none, and reports whether there is one. A try at a puzzle is no such game.
func (s State) Following(m match.Match) (Game, bool) {
	for _, game := range s.Unfinished() {
		if game.Puzzle == "" && game.Match.Includes(m) && game.Match.Played() >= m.Played() {
			return game, true
		}
	}
	return Game{}, false
}

// Keep returns the change that makes a game the latest one, and scores it if this is
// its first finish. Before is the match as this window last had it: the change drops
// no saved move but those, so a window that is behind another cuts nothing.
func Keep(game Game, before match.Match) Change {
	m := game.Match
	hopeless := m.Lost() && !game.Counted && !m.Seek(0).CanWin(match.You)
	return func(s State) State {
		latest := game
		samePlaying := func(g Game) bool { return g.Key == game.Key && g.Match.Start == m.Start }
		helped := game.Helped || s.Puzzles[game.Puzzle].Shown && !game.Counted ||
			slices.ContainsFunc(s.Games, func(g Game) bool { return samePlaying(g) && g.Helped })
		others := slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool {
			return samePlaying(g) && (m.Includes(g.Match) || before.Includes(g.Match)) || game.redeals(g)
		})
		if ahead := slices.IndexFunc(others, func(g Game) bool { return samePlaying(g) && g.Match.Includes(m) }); ahead >= 0 {
			latest = others[ahead] // another window has gone further along the same moves
			others = slices.Delete(others, ahead, ahead+1)
		}
		latest.Helped = helped
		if latest.Over() {
			s = s.finish(latest, hopeless)
			latest.Counted = true
		}
		s.Games = withLatest(latest, slices.DeleteFunc(others, Game.Over))
		return s
	}
}

// withLatest puts a game before the unfinished others. Where they are too many, it
// drops the oldest that nobody has moved in, or else the oldest.
func withLatest(latest Game, others []Game) []Game {
	room := GamesKept - 1
	if latest.Over() {
		room++
	}
	for i := len(others) - 1; i >= 0 && len(others) > room; i-- {
		if others[i].untouched() {
			others = slices.Delete(others, i, i+1)
		}
	}
	return append([]Game{latest}, others[:min(len(others), room)]...)
}

// IsAheadOf reports whether another window has made moves in a game, which this one lacks.
func (s State) IsAheadOf(game Game) bool {
	latest, _ := s.Latest()
	return latest.Key == game.Key && latest.Match.Start == game.Match.Start && !game.Match.Includes(latest.Match)
}
