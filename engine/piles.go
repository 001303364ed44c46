package engine

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// ErrNoPile is the reason that a move from a pile that does not exist is illegal.
var ErrNoPile = errors.New("no such pile")

// Move takes pieces from one of several piles.
type Move struct {
	Pile int // which pile, counted from 0
	Take int // how many pieces
}

// Piles is a moment in a game with several piles, in which a move takes any
// number of pieces from one pile, or any in its take set. A pile that is emptied keeps its place.
// Piles can be compared with ==. The zero Piles is a finished game.
type Piles struct {
	sizes    string // sizeBytes for each pile: a string is immutable and comparable
	takes    Takes
	lastWins bool
	turn     Player
	moves    int
}

const sizeBytes = 8

func pack(sizes []int) string {
	packed := make([]byte, 0, len(sizes)*sizeBytes)
	for _, size := range sizes {
		packed = binary.BigEndian.AppendUint64(packed, uint64(size))
	}
	return string(packed)
}

// NewPiles returns the start of a game. Taking the last piece wins if lastWins
// is set, and otherwise loses. Some piles may be empty, but not all. Their
// number and sizes have no upper limit.
func NewPiles(sizes []int, lastWins bool, first Player) (Piles, error) {
	switch {
	case len(sizes) == 0:
		return Piles{}, errors.New("no piles: there must be at least 1")
	case slices.Min(sizes) < 0:
		return Piles{}, fmt.Errorf("a pile of %d: it cannot hold fewer than 0", slices.Min(sizes))
	case slices.Max(sizes) == 0:
		return Piles{}, errors.New("every pile is empty: one must hold at least 1")
	case first != PlayerOne && first != PlayerTwo:
		return Piles{}, fmt.Errorf("no player %d: use PlayerOne or PlayerTwo", first)
	}
	return Piles{sizes: pack(sizes), lastWins: lastWins, turn: first}, nil
}

// WithTakes returns the same position in a game with that take set. With the zero
// Takes, a move may take any number.
func (p Piles) WithTakes(t Takes) Piles {
	p.takes = t
	return p
}

// Takes returns the take set, which is zero if there is none.
func (p Piles) Takes() Takes { return p.takes }

// Len returns the number of piles, the empty ones included.
func (p Piles) Len() int { return len(p.sizes) / sizeBytes }

// Size returns the number of pieces in a pile, or 0 if there is no such pile.
func (p Piles) Size(pile int) int {
	if pile < 0 || pile >= p.Len() {
		return 0
	}
	return int(binary.BigEndian.Uint64([]byte(p.sizes[pile*sizeBytes:][:sizeBytes])))
}

// Sizes returns the number of pieces in each pile, in a new slice.
func (p Piles) Sizes() []int {
	sizes := make([]int, p.Len())
	for pile := range sizes {
		sizes[pile] = p.Size(pile)
	}
	return sizes
}

// Left returns the number of pieces in all the piles, or [math.MaxInt] if
// there are more than that.
func (p Piles) Left() int {
	left := 0
	for pile := range p.Len() {
		left += min(p.Size(pile), math.MaxInt-left)
	}
	return left
}

// Turn returns the player to move.
func (p Piles) Turn() Player { return p.turn }

// LastWins reports whether taking the last piece wins. Otherwise it loses.
func (p Piles) LastWins() bool { return p.lastWins }

// Over reports whether the last piece has been taken.
func (p Piles) Over() bool { return p.Left() == 0 }

// Winner returns who has won, and false while the game is not over.
func (p Piles) Winner() (Player, bool) {
	switch {
	case !p.Over():
		return PlayerOne, false
	case p.lastWins:
		return p.turn.Other(), true
	default:
		return p.turn, true
	}
}

// Take returns the position after the player to move makes m.
// For an illegal move it returns p itself and an error that wraps
// [ErrGameOver], [ErrNoPile], [ErrTooFew], [ErrNotInSet] or [ErrOverPile].
func (p Piles) Take(m Move) (Piles, error) {
	switch {
	case p.Over():
		return p, fmt.Errorf("cannot take %d: %w", m.Take, ErrGameOver)
	case m.Pile < 0 || m.Pile >= p.Len():
		return p, fmt.Errorf("cannot take from pile %d: %w (they are 0 to %d)", m.Pile, ErrNoPile, p.Len()-1)
	case m.Take < 1:
		return p, fmt.Errorf("cannot take %d: %w", m.Take, ErrTooFew)
	case !p.takes.Allows(m.Take):
		return p, fmt.Errorf("cannot take %d: %w (%v)", m.Take, ErrNotInSet, p.takes)
	case m.Take > p.Size(m.Pile):
		return p, fmt.Errorf("cannot take %d: %w (%d)", m.Take, ErrOverPile, p.Size(m.Pile))
	}
	sizes := p.Sizes()
	sizes[m.Pile] -= m.Take
	return Piles{sizes: pack(sizes), takes: p.takes, lastWins: p.lastWins, turn: p.turn.Other(), moves: p.moves + 1}, nil
}

// open returns the piles that are not empty.
func (p Piles) open() (piles []int) {
	for pile := range p.Len() {
		if p.Size(pile) > 0 {
			piles = append(piles, pile)
		}
	}
	return piles
}
