package engine

import (
	"errors"
	"fmt"
)

// Player is one of the two sides.
type Player int

// The two sides. Either may move first.
const (
	PlayerOne Player = iota
	PlayerTwo
)

// String returns "PlayerOne" or "PlayerTwo".
func (p Player) String() string {
	switch p {
	case PlayerOne:
		return "PlayerOne"
	case PlayerTwo:
		return "PlayerTwo"
	}
	return fmt.Sprintf("Player(%d)", int(p))
}

// Other returns p's opponent.
func (p Player) Other() Player {
	if p == PlayerOne {
		return PlayerTwo
	}
	return PlayerOne
}

// Rules are the terms that hold for a whole game.
type Rules struct {
	Max      int   // the most that one move may take
	LastWins bool  // taking the last piece wins; otherwise it loses
	Takes    Takes // in place of Max, the numbers that a move may take
}

// The reasons that a move is illegal. [Position.Take] wraps one of them, and
// [Piles.Take] one of them or [ErrNoPile]. With a take set there is also [ErrNotInSet].
var (
	ErrGameOver = errors.New("the game is over")
	ErrTooFew   = errors.New("a move takes at least 1")
	ErrOverMax  = errors.New("more than the maximum")
	ErrOverPile = errors.New("more than the pile holds")
)

// Position is a moment in a game. Positions can be compared with ==.
// The zero Position is a finished game.
type Position struct {
	rules Rules
	left  int
	turn  Player
	moves int
}

// NewPosition returns the start of a game. The pile and the maximum take must
// be at least 1, and have no upper limit. Rules with a take set have no maximum.
func NewPosition(pile int, rules Rules, first Player) (Position, error) {
	switch {
	case pile < 1:
		return Position{}, fmt.Errorf("a pile of %d: it must hold at least 1", pile)
	case !rules.Takes.IsZero() && rules.Max != 0:
		return Position{}, fmt.Errorf("a maximum take of %d and the take set %v: use one or the other", rules.Max, rules.Takes)
	case rules.Takes.IsZero() && rules.Max < 1:
		return Position{}, fmt.Errorf("a maximum take of %d: it must be at least 1", rules.Max)
	case first != PlayerOne && first != PlayerTwo:
		return Position{}, fmt.Errorf("no player %d: use PlayerOne or PlayerTwo", first)
	}
	return Position{rules: rules, left: pile, turn: first}, nil
}

// Rules returns the rules of the game.
func (p Position) Rules() Rules { return p.rules }

// Left returns the number of pieces in the pile.
func (p Position) Left() int { return p.left }

// Turn returns the player to move.
func (p Position) Turn() Player { return p.turn }

// Limit returns the largest legal take, or 0 when the game is over.
// Every take from 1 to Limit is legal, unless a take set lacks it.
func (p Position) Limit() int {
	if p.hasSet() {
		return p.rules.Takes.largest(p.left)
	}
	return min(p.rules.Max, p.left)
}

func (p Position) hasSet() bool { return !p.rules.Takes.IsZero() }

// piles returns a position that has a take set as the same game with one pile.
func (p Position) piles() Piles {
	return Piles{sizes: pack([]int{p.left}), takes: p.rules.Takes, lastWins: p.rules.LastWins, turn: p.turn, moves: p.moves}
}

// Over reports whether the last piece has been taken.
func (p Position) Over() bool { return p.left == 0 }

// Winner returns who has won, and false while the game is not over.
func (p Position) Winner() (Player, bool) {
	switch {
	case !p.Over():
		return PlayerOne, false
	case p.rules.LastWins:
		return p.turn.Other(), true
	default:
		return p.turn, true
	}
}

// Take returns the position after the player to move takes n pieces.
// For an illegal move it returns p itself and an error that wraps
// [ErrGameOver], [ErrTooFew], [ErrOverMax], [ErrNotInSet] or [ErrOverPile].
func (p Position) Take(n int) (Position, error) {
	switch {
	case p.Over():
		return p, fmt.Errorf("cannot take %d: %w", n, ErrGameOver)
	case n < 1:
		return p, fmt.Errorf("cannot take %d: %w", n, ErrTooFew)
	case !p.rules.Takes.Allows(n):
		return p, fmt.Errorf("cannot take %d: %w (%v)", n, ErrNotInSet, p.rules.Takes)
	case n > p.rules.Max && !p.hasSet():
		return p, fmt.Errorf("cannot take %d: %w (%d)", n, ErrOverMax, p.rules.Max)
	case n > p.left:
		return p, fmt.Errorf("cannot take %d: %w (%d)", n, ErrOverPile, p.left)
	}
	return Position{rules: p.rules, left: p.left - n, turn: p.turn.Other(), moves: p.moves + 1}, nil
}
