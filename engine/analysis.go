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

// Split divides the pile into groups.
func (p Position) Split() Split {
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

// WinningTake returns the one move that wins against perfect play.
// It returns false if every move loses, or the game is over.
func (p Position) WinningTake() (int, bool) {
	spare := p.Split().Spare
	return spare, spare > 0
}

// IsMistake reports whether taking n throws away a won position.
// In a lost position no move is a mistake.
func (p Position) IsMistake(n int) bool {
	best, won := p.WinningTake()
	return won && n != best
}

// Unpaired splits each pile into bundles of 1, 2, 4, 8 and so on, at most one
// of each size, and pairs off equal bundles. It returns the sizes that are left
// without a partner, added together: this is the nim-sum, and Unpaired()&4 != 0
// says that a bundle of 4 has no partner.
//
// A player who faces no unpaired bundle loses to perfect play. The exception is
// the ending of a game in which the last piece loses: once no pile holds more
// than 1, it is the player who faces an unpaired piece who loses.
func (p Piles) Unpaired() int {
	sum := 0
	for pile := range p.Len() {
		sum ^= p.Size(pile)
	}
	return sum
}

// WinningMoves returns every move that wins against perfect play, in the order
// of the piles. A pile has at most one. There are none if every move loses, or
// the game is over. The time taken is linear in the number of piles.
func (p Piles) WinningMoves() []Move {
	unpaired, large := p.Unpaired(), len(p.holding(2))
	var moves []Move
	for pile := range p.Len() {
		size := p.Size(pile)
		leave := size ^ unpaired // this pairs every bundle of the other piles
		othersAreSingle := large == 0 || large == 1 && size > 1
		if othersAreSingle && !p.lastWins {
			leave ^= 1 // this leaves an odd number of single pieces
		}
		if leave < size {
			moves = append(moves, Move{Pile: pile, Take: size - leave})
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
