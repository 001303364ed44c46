package setup

import (
	"cmp"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/screen/host"
)

// Deal returns the start of the options' game and level that the seed draws, with
// the other options in place of the draws that they fix. Die is the roll that
// chose who starts, or 0 without one.
func (o Options) Deal(seed uint32) (start match.Start, die int) {
	start = match.Start{Game: o.Game, Level: o.Level, Takes: o.Takes, LastWins: o.Last == LastWins, First: o.FirstMove(), Seed: seed}
	switch {
	case o.Game != match.Rows:
		drawn := o.Game.Variant().Deal(uint64(seed))
		start.Sizes[0] = cmp.Or(o.Pile, drawn.Left())
		if o.Takes.IsZero() {
			start.Max = cmp.Or(o.Max, drawn.Rules().Max)
		}
	case o.Piles == RandomPiles:
		copy(start.Sizes[:], engine.DealPiles(uint64(seed)).Sizes())
	default:
		start.Sizes, _ = cmp.Or(o.Piles, FirstPiles).Sizes() // Set has checked them
	}
	if start.First == match.Toss {
		var first engine.Player
		die, first = engine.Toss(uint64(seed))
		start.First = [...]match.First{match.You: match.YouFirst, match.Opponent: match.OpponentFirst}[first]
	}
	return start, die
}

// FirstMove returns the option first, or else the game's tradition.
func (o Options) FirstMove() match.First {
	switch {
	case o.First != "":
		return o.First
	case o.Game == match.Rows:
		return match.Ask
	case o.Game.Variant().Tosses():
		return match.Toss
	default:
		return match.YouFirst
	}
}

// Terms returns the options that shape a deal of the options' game, and no others.
func (o Options) Terms() Options {
	terms := Options{Game: o.Game, Level: o.Level, First: o.First, Last: o.Last, Takes: o.Takes}
	if o.Game == match.Rows {
		terms.Piles = o.Piles
	} else {
		terms.Pile, terms.Max = o.Pile, o.Max
	}
	return terms
}

// Like returns the options that deal that start again, whatever the seed.
func Like(s match.Start) Options {
	return Options{
		Game: s.Game, Level: s.Level, First: s.First, Last: Last(match.Goal(s.LastWins)),
		Pile: s.Sizes[0], Max: s.Max, Takes: s.Takes, Piles: PilesOf(s.Sizes.List()),
	}.Terms()
}

// ChosenPuzzle returns the puzzle that the options ask for, and reports whether there is one.
func (o Options) ChosenPuzzle(today host.Date) (puzzle.Puzzle, bool) {
	if o.Puzzle == DailyPuzzle {
		return puzzle.Daily(today), true
	}
	p, err := puzzle.Find(o.Puzzle)
	return p, err == nil
}
