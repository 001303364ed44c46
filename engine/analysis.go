package engine

import "slices"

// Split is a pile as a perfect player sees it:
// Last + Groups×Size + Spare pieces in all.
//
// Whatever one player takes from a whole group, the other can take the rest
// of it. So a player who faces no spare pieces loses to perfect play.
type Split struct {
	Last   int // 1 for the piece left to the loser, or 0 if taking it wins
	Groups int // the number of whole groups
	Size   int // the pieces in a group: the maximum take plus one
	Spare  int // the pieces left over, fewer than Size
}

// Split divides the pile into groups. A game with a take set has a [Pattern]
// instead, and its Split is zero.
func (p Position) Split() Split {
	if p.hasSet() {
		return Split{}
	}
	// Where Max+1 would overflow, no pile is big enough to hold a group.
	s := Split{Size: max(p.rules.Max, p.rules.Max+1)}
	if !p.rules.LastWins && !p.Over() {
		s.Last = 1
	}
	s.Spare = p.left - s.Last
	if s.Spare > p.rules.Max {
		s.Groups, s.Spare = s.Spare/s.Size, s.Spare%s.Size
	}
	return s
}

// WinningTakes returns every move that wins against perfect play, smallest first.
// Without a take set there is at most one.
func (p Position) WinningTakes() (takes []int) {
	if spare := p.Split().Spare; spare > 0 {
		return []int{spare}
	}
	for _, take := range p.rules.Takes.upTo(p.left) {
		if p.rules.Takes.Safe(p.left-take, p.rules.LastWins) {
			takes = append(takes, take)
		}
	}
	return takes
}

// WinningTake returns the smallest move that wins against perfect play.
// It returns false if every move loses, or the game is over.
func (p Position) WinningTake() (int, bool) {
	takes := p.WinningTakes()
	if len(takes) == 0 {
		return 0, false
	}
	return takes[0], true
}

// IsMistake reports whether taking n throws away a won position.
// In a lost position no move is a mistake.
func (p Position) IsMistake(n int) bool {
	winning := p.WinningTakes()
	return len(winning) > 0 && !slices.Contains(winning, n)
}

// Worth returns the size of a pile, or with a take set, its [Takes.Worth].
func (p Piles) Worth(pile int) int { return p.takes.Worth(p.Size(pile)) }

// Unpaired splits each pile into bundles of 1, 2, 4, 8 and so on, at most one
// of each size, and pairs off equal bundles. It returns the sizes that are left
// without a partner, added together: this is the nim-sum, and Unpaired()&4 != 0
// says that a bundle of 4 has no partner.
//
// A player who faces no unpaired bundle loses to perfect play. The exception is
// the ending of a game in which the last piece loses: once no pile holds more
// than 1, it is the player who faces an unpaired piece who loses.
//
// With a take set, all of this holds for each pile's [Piles.Worth] in place of its
// size, the ending included.
func (p Piles) Unpaired() int {
	sum := 0
	for pile := range p.Len() {
		sum ^= p.Worth(pile)
	}
	return sum
}

// WinningMoves returns every move that wins against perfect play, in the order
// of the piles and then smallest first. Without a take set, a pile has at most one.
// There are none if every move loses, or the game is over. The time taken is linear
// in the number of piles.
func (p Piles) WinningMoves() []Move {
	unpaired, large := p.Unpaired(), 0
	for pile := range p.Len() {
		if p.Worth(pile) > 1 {
			large++
		}
	}
	var moves []Move
	for pile := range p.Len() {
		size, worth := p.Size(pile), p.Worth(pile)
		leave := worth ^ unpaired // this pairs every bundle of the other piles
		othersAreSingle := large == 0 || large == 1 && worth > 1
		if othersAreSingle && !p.lastWins {
			leave ^= 1 // this leaves an odd number of single pieces
		}
		if p.takes.IsZero() && leave < size {
			moves = append(moves, Move{Pile: pile, Take: size - leave})
		}
		for _, take := range p.takes.upTo(size) {
			if p.takes.Worth(size-take) == leave {
				moves = append(moves, Move{Pile: pile, Take: take})
			}
		}
	}
	return moves
}

// IsMistake reports whether m throws away a won position.
// In a lost position no move is a mistake.
func (p Piles) IsMistake(m Move) bool {
	winning := p.WinningMoves()
	return len(winning) > 0 && !slices.Contains(winning, m)
}
