package engine

import (
	"cmp"
	"fmt"
	"math"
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
	// other player the most chances to slip. With a take set it varies: it makes
	// a move to which the fewest replies win, in a time that grows with the square
	// of the number of piles.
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
	return l.choose(p, len(p.holding(1)) <= 2, seed)
}

func (l Level) choose(p Piles, endInSight bool, seed uint64) Move {
	piles := p.holding(1)
	if len(piles) == 0 {
		return Move{}
	}
	pick := func(choices int) int { return draw(seed, streamPileChoice+uint64(p.moves), 0, choices-1) }
	if l == Expert || l == Novice && endInSight {
		best := p.WinningMoves()
		if len(best) == 0 && p.takes.IsZero() {
			return p.slowestLoss()
		}
		if len(best) == 0 {
			best = p.hardestLosses()
		}
		return best[pick(len(best))]
	}
	pile := piles[pick(len(piles))]
	guess := func(choices int) int { return draw(seed, streamPileTake+uint64(p.moves), 1, choices) }
	if takes := p.takes.upTo(p.Size(pile)); len(takes) > 0 {
		return Move{Pile: pile, Take: takes[guess(len(takes))-1]}
	}
	return Move{Pile: pile, Take: guess(p.Size(pile))}
}

// hardestLosses returns the moves of a lost game with a take set to which the fewest
// replies win. Taking the last piece, which needs no reply, is the last resort.
func (p Piles) hardestLosses() (moves []Move) {
	fewest := math.MaxInt
	for pile := range p.Len() {
		for _, take := range p.takes.upTo(p.Size(pile)) {
			move := Move{Pile: pile, Take: take}
			after, _ := p.Take(move)
			replies := cmp.Or(len(after.WinningMoves()), math.MaxInt)
			if replies < fewest {
				fewest, moves = replies, nil
			}
			if replies == fewest {
				moves = append(moves, move)
			}
		}
	}
	return moves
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
