package engine

import (
	"fmt"
	"math/bits"
)

// Level is a computer opponent.
type Level int

const (
	// Easy guesses: it takes any legal number, uniformly. Of several piles it
	// first picks one that is not empty, uniformly.
	Easy Level = iota
	// Novice plays as Easy until the end is in sight, and as Expert from there.
	// With one pile that is once the pile is no more than the largest take, so
	// with 6 left and a maximum of 5 it still guesses. With several it is once
	// at most two of them are not empty.
	Novice
	// Expert plays perfectly. In a lost position it takes 1, to give the
	// other player the most chances to err. With a take set, where that would
	// show the other player only one line, it guesses, but never takes the last
	// piece by choice.
	Expert
)

// String returns "Easy", "Novice" or "Expert".
func (l Level) String() string {
	switch l {
	case Easy:
		return "Easy"
	case Novice:
		return "Novice"
	case Expert:
		return "Expert"
	}
	return fmt.Sprintf("Level(%d)", int(l))
}

// Choose returns the level's move, or 0 if the game is over. A random choice
// depends only on the seed and on how many moves led to p, so a game that is
// taken back and replayed goes the same way.
func (l Level) Choose(p Position, seed uint64) int {
	if p.Over() {
		return 0
	}
	if p.hasSet() {
		endInSight := p.left <= p.rules.Takes.largest(LargestTake)
		return l.choose(p.piles(), endInSight, seed).Take
	}
	best, _ := p.WinningTake()
	endInSight := p.left <= p.rules.Max
	if l == Expert || l == Novice && endInSight {
		return max(best, 1)
	}
	return draw(seed, streamMoves+uint64(p.moves), 1, p.Limit())
}

// ChooseMove is Choose for several piles. It returns the zero Move if the game
// is over. Where several moves win, the seed picks among them.
func (l Level) ChooseMove(p Piles, seed uint64) Move {
	return l.choose(p, len(p.open()) <= 2, seed)
}

func (l Level) choose(p Piles, endInSight bool, seed uint64) Move {
	piles := p.open()
	if len(piles) == 0 {
		return Move{}
	}
	pick := func(choices int) int { return draw(seed, streamPileChoice+uint64(p.moves), 0, choices-1) }
	careful := l == Expert || l == Novice && endInSight
	if careful {
		if winning := p.WinningMoves(); len(winning) > 0 {
			return winning[pick(len(winning))]
		}
		if p.takes.IsZero() {
			return p.slowestLoss()
		}
	}
	pile := piles[pick(len(piles))]
	guess := func(choices int) int { return draw(seed, streamPileTake+uint64(p.moves), 1, choices) }
	if p.takes.IsZero() {
		return Move{Pile: pile, Take: guess(p.Size(pile))}
	}
	most := p.Size(pile)
	if careful && p.Left() > 1 {
		most = min(most, p.Left()-1)
	}
	takes := p.takes.upTo(most)
	return Move{Pile: pile, Take: takes[guess(len(takes))-1]}
}

// slowestLoss takes 1 from the largest of the piles that hold the smallest
// bundle. Until the ending, every winning reply to that takes only 1 too, so no
// other move makes the game last longer.
func (p Piles) slowestLoss() Move {
	best, smallest := 0, bits.UintSize
	for pile := range p.Len() {
		bundle := bits.TrailingZeros(uint(p.Size(pile)))
		if bundle < smallest || bundle == smallest && p.Size(pile) > p.Size(best) {
			best, smallest = pile, bundle
		}
	}
	return Move{Pile: best, Take: 1}
}
