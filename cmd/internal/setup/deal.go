package setup

import (
	"math/rand/v2"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
)

// Deal returns the start that the seed draws, with the options in place of the
// draws that they fix. Die is the roll that chose who starts, or 0 without one.
func (o Options) Deal(game engine.Variant, level match.Level, seed uint32) (start match.Start, die int) {
	drawn := game.Deal(uint64(seed))
	first := YouFirst
	if game.Tosses() {
		first = Toss
	}
	first = ValueOr(o.First, first)
	turn := engine.Player(first)
	if first == Toss {
		die, turn = engine.Toss(uint64(seed))
	}
	rules := engine.Rules{Max: ValueOr(o.Max, drawn.Rules().Max), LastWins: ValueOr(o.Last, LastLoses) == LastWins}
	position, _ := engine.NewPosition(ValueOr(o.Pile, drawn.Left()), rules, turn) // Set has checked the ranges
	return match.Start{Game: game, Level: level, Position: position, Seed: seed}, die
}

// Seeded returns o with that seed, unless it has a seed or an ID already.
func (o Options) Seeded(seed uint32) Options {
	if o.Seed == nil && o.ID == nil {
		o.Seed = &seed
	}
	return o
}

// RandomSeed returns a seed that is short enough to read out to a class.
func RandomSeed() uint32 { return rand.Uint32N(1_000_000) }

// ValueOr returns an option's value, or fallback if it is not set.
func ValueOr[T comparable](option *T, fallback T) T {
	if option == nil {
		return fallback
	}
	return *option
}
