package match

import (
	"errors"
	"slices"

	"github.com/zxnim/zxnim/engine"
)

// Move takes pieces from a pile, or answers a [Question].
type Move = engine.Move

// The answers to a Question.
var (
	GoFirst  = Move{Pile: -1, Take: 1}
	GoSecond = Move{Pile: -1, Take: 2}
)

// IsAnswer reports whether a move answers a Question.
func IsAnswer(m Move) bool { return m.Pile < 0 }

// Position is a moment in any of the games: a [OnePile], a [SeveralPiles] or a
// [Question]. Positions can be compared with ==.
type Position interface {
	Sizes() []int
	Left() int
	Turn() engine.Player
	Over() bool
	Winner() (engine.Player, bool)

	// Legal returns every number that a move may take from a pile, smallest first.
	Legal(pile int) []int
	// Play returns the position after a move, or an error if the move is illegal.
	Play(Move) (Position, error)
	// WinningMoves returns every move that wins against perfect play.
	WinningMoves() []Move

	reply(level engine.Level, seed uint64) Move
}

// IsMistake reports whether a move throws away a won position.
func IsMistake(p Position, m Move) bool {
	winning := p.WinningMoves()
	return len(winning) > 0 && !slices.Contains(winning, m)
}

// LegalMoves returns every move that can be played.
func LegalMoves(p Position) (moves []Move) {
	if IsQuestion(p) {
		return []Move{GoFirst, GoSecond}
	}
	for pile := range p.Sizes() {
		for _, take := range p.Legal(pile) {
			moves = append(moves, Move{Pile: pile, Take: take})
		}
	}
	return moves
}

// allowed returns the numbers up to a limit that a take set, which may be zero, allows.
func allowed(takes engine.Takes, limit int) (numbers []int) {
	for n := 1; n <= limit; n++ {
		if takes.Allows(n) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// IsQuestion reports whether who starts has yet to be chosen.
func IsQuestion(p Position) bool {
	_, asking := p.(Question)
	return asking
}

// Pieces returns the position that a Question is about, and any other as it is.
func Pieces(p Position) Position {
	if q, asking := p.(Question); asking {
		return q.Position
	}
	return p
}

// TakesOf returns a position's take set, which is zero if it has none.
func TakesOf(p Position) engine.Takes {
	switch p := Pieces(p).(type) {
	case OnePile:
		return p.Rules().Takes
	case SeveralPiles:
		return p.Takes()
	}
	return engine.Takes{}
}

// OnePile is a Position of Sticks or Stones.
type OnePile struct{ engine.Position }

// Sizes implements Position.
func (p OnePile) Sizes() []int { return []int{p.Left()} }

// Legal implements Position.
func (p OnePile) Legal(int) []int { return allowed(p.Rules().Takes, p.Limit()) }

// Play implements Position.
func (p OnePile) Play(m Move) (Position, error) {
	if m.Pile != 0 {
		return p, engine.ErrNoPile
	}
	after, err := p.Take(m.Take)
	return OnePile{after}, err
}

// WinningMoves implements Position.
func (p OnePile) WinningMoves() (moves []Move) {
	for _, take := range p.WinningTakes() {
		moves = append(moves, Move{Take: take})
	}
	return moves
}

func (p OnePile) reply(level engine.Level, seed uint64) Move {
	return Move{Take: level.Choose(p.Position, seed)}
}

// SeveralPiles is a Position of Rows.
type SeveralPiles struct{ engine.Piles }

// Legal implements Position.
func (p SeveralPiles) Legal(pile int) []int { return allowed(p.Takes(), p.Size(pile)) }

// Worths returns what each row is worth, which without a take set is its size.
func (p SeveralPiles) Worths() []int {
	worths := make([]int, p.Len())
	for row := range worths {
		worths[row] = p.Worth(row)
	}
	return worths
}

// Play implements Position.
func (p SeveralPiles) Play(m Move) (Position, error) {
	after, err := p.Take(m)
	return SeveralPiles{after}, err
}

func (p SeveralPiles) reply(level engine.Level, seed uint64) Move {
	return level.ChooseMove(p.Piles, seed)
}

// AtTheTwist reports whether pairing bundles has stopped being the way to win: the
// last one loses, and no more than one row is worth more than 1.
func (p SeveralPiles) AtTheTwist() bool {
	long := slices.DeleteFunc(p.Worths(), func(worth int) bool { return worth < 2 })
	return !p.LastWins() && len(long) <= 1
}

// Question is the Position in which the player sees the pieces and chooses who
// starts. The answer is a move like any other, so it can be hinted, undone and reviewed.
type Question struct {
	Position          // with the player to start
	second   Position // with the opponent to start
}

// Play implements Position.
func (q Question) Play(m Move) (Position, error) {
	switch m {
	case GoFirst:
		return q.Position, nil
	case GoSecond:
		return q.second, nil
	}
	return q, errors.New("who starts has not been chosen")
}

// WinningMoves implements Position. One answer always wins.
func (q Question) WinningMoves() []Move {
	if len(q.Position.WinningMoves()) > 0 {
		return []Move{GoFirst}
	}
	return []Move{GoSecond}
}
