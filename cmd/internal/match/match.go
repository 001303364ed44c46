package match

import (
	"strconv"

	"github.com/zxnim/zxnim/engine"
)

// Match is a start and its history. It is an immutable value.
type Match struct {
	Start
	history string // a digit for each move, undone ones included
	played  int    // how many of those moves stand
}

// New returns a match with no moves.
func New(s Start) Match { return Match{Start: s} }

// Played returns the number of moves that stand.
func (m Match) Played() int { return m.played }

// Moves returns the moves that stand, a digit each.
func (m Match) Moves() string { return m.history[:m.played] }

// Move returns how many pieces move i took, counting from 0.
func (m Match) Move(i int) int { return int(m.history[i] - '0') }

// Before returns the position before move i.
func (m Match) Before(i int) engine.Position {
	p := m.Position
	for move := range i {
		p, _ = p.Take(m.Move(move)) // Play has checked every move in the history
	}
	return p
}

// Now returns the current position.
func (m Match) Now() engine.Position { return m.Before(m.played) }

// Play adds a move for whoever is to play. Any undone moves are forgotten.
func (m Match) Play(n int) (Match, error) {
	if _, err := m.Now().Take(n); err != nil {
		return m, err
	}
	m.history = m.Moves() + strconv.Itoa(n)
	m.played++
	return m, nil
}

// ComputerToPlay reports whether the game is waiting for the computer.
func (m Match) ComputerToPlay() bool {
	now := m.Now()
	return !now.Over() && m.IsComputer(now.Turn())
}

// Reply makes the computer's move, if it is to play. A move that the history
// already holds stands again, and keeps the moves after it ready to redo.
func (m Match) Reply() Match {
	switch {
	case !m.ComputerToPlay():
		return m
	case m.played < len(m.history):
		return m.Seek(m.played + 1)
	}
	m, _ = m.Play(m.Level.Engine().Choose(m.Now(), uint64(m.Seed))) // the engine chooses legal moves
	return m
}

// Seek returns the match with the first n moves of its history standing.
func (m Match) Seek(n int) Match {
	m.played = max(0, min(n, len(m.history)))
	return m
}

// Whole returns the match with every undone move standing again.
func (m Match) Whole() Match { return m.Seek(len(m.history)) }

// Undo goes back to a person's previous turn, and reports whether there was one.
func (m Match) Undo() (Match, bool) {
	for n := m.played - 1; n >= 0; n-- {
		if earlier := m.Seek(n); !earlier.ComputerToPlay() {
			return earlier, true
		}
	}
	return m, false
}

// Redo reverses an Undo, and reports whether there was one.
func (m Match) Redo() (Match, bool) {
	if m.played == len(m.history) {
		return m, false
	}
	return m.Seek(m.played + 1).Reply(), true
}
