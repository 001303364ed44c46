package match

import (
	"errors"
	"slices"

	"github.com/zxnim/zxnim/engine"
)

// Move takes pieces from a pile, or says who starts.
type Move = engine.Move

// The answers to who starts. Each is a move like any other, so it can be hinted, undone and reviewed.
var (
	GoFirst  = Move{Pile: -1, Take: 1}
	GoSecond = Move{Pile: -1, Take: 2}
)

// IsAnswer reports whether a move says who starts.
func IsAnswer(m Move) bool { return m.Pile < 0 }

// Position is a moment in any of the games. Positions can be compared with ==.
type Position struct {
	engine.Piles                 // the pieces and the turn, in every game
	pile         engine.Position // in Sticks and Stones, the same again with their maximum
	Asking       bool            // the player sees the pieces, and has yet to choose who starts
}

// newPosition ignores the engine's errors, as IDs and options have checked the sizes.
func newPosition(sizes []int, rules engine.Rules, first engine.Player) (p Position) {
	piles, _ := engine.NewPiles(sizes, rules.LastWins, first)
	p.Piles = piles.WithTakes(rules.Takes)
	if !p.HasRows() {
		p.pile, _ = engine.NewPosition(sizes[0], rules, first)
	}
	return p
}

// HasRows reports whether the game is Rows.
func (p Position) HasRows() bool { return p.Len() > 1 }

// HasSet reports whether the game has a take set.
func (p Position) HasSet() bool { return !p.Takes().IsZero() }

// Pieces returns the position with the player to start, if that has yet to be chosen.
func (p Position) Pieces() Position {
	p.Asking = false
	return p
}

// Play returns the position after a move. For an illegal move it returns p itself and an error.
func (p Position) Play(m Move) (after Position, err error) {
	switch {
	case p.Asking && m == GoFirst:
		return p.Pieces(), nil
	case p.Asking && m == GoSecond:
		return newPosition(p.Sizes(), engine.Rules{Max: p.pile.Rules().Max, LastWins: p.LastWins(), Takes: p.Takes()}, Opponent), nil
	case p.Asking:
		return p, errors.New("who starts has not been chosen")
	case !p.HasRows():
		if after.pile, err = p.pile.Take(m.Take); err != nil {
			return p, err
		}
	}
	if after.Piles, err = p.Take(m); err != nil {
		return p, err
	}
	return after, nil
}

// Legal returns every number that a move may take from a pile, smallest first.
func (p Position) Legal(pile int) []int {
	if p.HasRows() {
		return allowed(p.Takes(), p.Size(pile))
	}
	return allowed(p.Takes(), p.pile.Limit())
}

// allowed returns the numbers up to a limit that a take set, which may be zero, allows.
func allowed(takes engine.Takes, limit int) []int {
	numbers := make([]int, 0, engine.LargestTake)
	for n := 1; n <= limit; n++ {
		if takes.Allows(n) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// LegalMoves returns every move that can be played.
func (p Position) LegalMoves() []Move {
	if p.Asking {
		return []Move{GoFirst, GoSecond}
	}
	moves := make([]Move, 0, p.Left())
	for pile := range p.Len() {
		for _, take := range p.Legal(pile) {
			moves = append(moves, Move{Pile: pile, Take: take})
		}
	}
	return moves
}

// WinningMoves returns every move that wins against perfect play. One answer to who starts always does.
func (p Position) WinningMoves() (moves []Move) {
	switch {
	case p.Asking && p.Pieces().Winning():
		return []Move{GoFirst}
	case p.Asking:
		return []Move{GoSecond}
	case p.HasRows():
		return p.Piles.WinningMoves()
	}
	for _, take := range p.pile.WinningTakes() {
		moves = append(moves, Move{Take: take})
	}
	return moves
}

// Winning reports whether the player to move can force a win.
func (p Position) Winning() bool { return len(p.WinningMoves()) > 0 }

// IsMistake reports whether a move throws away a won position.
func (p Position) IsMistake(m Move) bool {
	winning := p.WinningMoves()
	return len(winning) > 0 && !slices.Contains(winning, m)
}

// OpenPiles returns the piles that are not empty.
func (p Position) OpenPiles() (piles []int) {
	for pile, size := range p.Sizes() {
		if size > 0 {
			piles = append(piles, pile)
		}
	}
	return piles
}

// Split divides a single pile with a maximum into groups.
func (p Position) Split() engine.Split { return p.pile.Split() }

// Worths returns what each row is worth, which without a take set is its size.
func (p Position) Worths() (worths []int) {
	for row := range p.Len() {
		worths = append(worths, p.Worth(row))
	}
	return worths
}

// AtTheTwist reports whether pairing bundles has stopped being the way to win at Rows:
// the last one loses, and no more than one row is worth more than 1.
func (p Position) AtTheTwist() bool {
	long := slices.DeleteFunc(p.Worths(), func(worth int) bool { return worth < 2 })
	return !p.LastWins() && len(long) <= 1
}
