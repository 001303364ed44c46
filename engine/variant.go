package engine

import (
	"fmt"
	"math/bits"
)

// Variant is a traditional way to set up a game. In both variants, whoever
// takes the last piece loses.
type Variant int

const (
	// Sticks follows Imre Auersbacher's 1985 Timex/Sinclair program:
	// 10 to 30 sticks, a maximum take of 3 to 8, and PlayerOne starts.
	Sticks Variant = iota
	// Stones is the classroom exercise: 10 to 21 stones, a maximum take of 3,
	// and a toss for who starts.
	Stones
)

// String returns "Sticks" or "Stones".
func (v Variant) String() string {
	switch v {
	case Sticks:
		return "Sticks"
	case Stones:
		return "Stones"
	}
	return fmt.Sprintf("Variant(%d)", int(v))
}

// span is an inclusive range of whole numbers.
type span struct{ lo, hi int }

func (v Variant) spans() (pile, maxTake span) {
	if v == Stones {
		return span{10, 21}, span{3, 3}
	}
	return span{10, 30}, span{3, 8}
}

// Deal returns the start that the seed draws, uniformly.
func (v Variant) Deal(seed uint64) Position {
	pile, maxTake := v.spans()
	p := Position{
		rules: Rules{Max: draw(seed, streamMax, maxTake.lo, maxTake.hi)},
		left:  draw(seed, streamPile, pile.lo, pile.hi),
	}
	if v.Tosses() {
		_, p.turn = Toss(seed)
	}
	return p
}

// Starts returns every pile and maximum that Deal can draw, with PlayerOne to move.
func (v Variant) Starts() []Position {
	pile, maxTake := v.spans()
	var starts []Position
	for left := pile.lo; left <= pile.hi; left++ {
		for most := maxTake.lo; most <= maxTake.hi; most++ {
			starts = append(starts, Position{rules: Rules{Max: most}, left: left})
		}
	}
	return starts
}

// Tosses reports whether a [Toss] decides who starts.
func (v Variant) Tosses() bool { return v == Stones }

// Toss rolls a fair die for the first move: 4 to 6 gives it to PlayerOne, and
// 1 to 3 to PlayerTwo.
func Toss(seed uint64) (die int, first Player) {
	die = draw(seed, streamToss, 1, 6)
	if die >= 4 {
		return die, PlayerOne
	}
	return die, PlayerTwo
}

// DealPiles returns the start that the seed draws for a game of several piles:
// 2 to 4 piles of 1 to 9, smallest first, with PlayerOne to move and the last
// piece losing. No two piles are equal, and there are at least 10 pieces.
//
// One deal in three is lost for whoever starts, under either rule. A uniform
// draw would give far fewer, and starting would nearly always be right.
func DealPiles(seed uint64) Piles {
	const largest, fewestPieces = 9, 10
	lost := draw(seed, streamDealKind, 1, 3) == 1
	var deals []Piles
	for set := range uint(1 << largest) {
		if n := bits.OnesCount(set); n < 2 || n > 4 {
			continue
		}
		var sizes []int
		for rest := set; rest != 0; rest &= rest - 1 {
			sizes = append(sizes, bits.TrailingZeros(rest)+1)
		}
		if p := (Piles{sizes: pack(sizes)}); p.Left() >= fewestPieces && (p.Unpaired() == 0) == lost {
			deals = append(deals, p)
		}
	}
	return deals[draw(seed, streamDealPiles, 0, len(deals)-1)]
}
