package match

import (
	"slices"

	"github.com/zxnim/zxnim/engine"
)

// Match is a start and its history. It is an immutable value.
type Match struct {
	Start
	history []step // undone moves included; never changed, only replaced
	played  int    // how many of those moves stand
	restart int    // how many stood before Restart, if that was the latest step
}

// step is a move, and the position that it leads to.
type step struct {
	move  Move
	after Position
}

// New returns a match with no moves.
func New(s Start) Match { return Match{Start: s} }

// Played returns the number of moves that stand.
func (m Match) Played() int { return m.played }

// Move returns move i, counting from 0.
func (m Match) Move(i int) Move { return m.history[i].move }

// Before returns the position before move i.
func (m Match) Before(i int) Position {
	if i == 0 {
		return m.Opening()
	}
	return m.history[i-1].after
}

// Now returns the current position.
func (m Match) Now() Position { return m.Before(m.played) }

// Play adds a move for whoever is to play. Any undone moves are forgotten.
func (m Match) Play(move Move) (Match, error) {
	after, err := m.Now().Play(move)
	if err != nil {
		return m, err
	}
	m.history = append(slices.Clip(m.history[:m.played]), step{move, after})
	return m.Whole(), nil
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
	m, _ = m.Play(m.Level.choose(m.Now(), m.Seed)) // the engine chooses legal moves
	return m
}

// Seek returns the match with the first n moves of its history standing.
func (m Match) Seek(n int) Match {
	m.played, m.restart = max(0, min(n, len(m.history))), 0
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

// Restart goes back to a person's first turn, as one step that Redo takes back.
func (m Match) Restart() Match {
	first := m.Seek(0).Reply()
	if first.played >= m.played {
		return m
	}
	first.restart = m.played
	return first
}

// Restarted reports whether the latest step was a Restart that took moves back.
func (m Match) Restarted() bool { return m.restart > 0 }

// Redo reverses an Undo or a Restart, and reports whether there was one.
func (m Match) Redo() (Match, bool) {
	switch {
	case m.Restarted():
		return m.Seek(m.restart), true
	case m.played == len(m.history):
		return m, false
	default:
		return m.Seek(m.played + 1).Reply(), true
	}
}

// Includes reports whether the match begins with every move of another, undone ones included.
func (m Match) Includes(other Match) bool {
	n := len(other.history)
	return m.Start == other.Start && n <= len(m.history) && slices.Equal(m.history[:n], other.history)
}

// Lost reports whether the computer has won.
func (m Match) Lost() bool {
	winner, over := m.Now().Winner()
	return over && m.IsComputer(winner)
}

// CanWin reports whether the people playing have any way to make that side the
// winner, against the very replies that this game's computer would make.
func (m Match) CanWin(side engine.Player) bool {
	tried := map[Position]bool{}
	var search func(p Position) bool
	search = func(p Position) bool {
		if winner, over := p.Winner(); over || tried[p] {
			return over && winner == side
		}
		tried[p] = true
		moves := p.LegalMoves()
		if m.IsComputer(p.Turn()) {
			if m.Level.Perfect() && p.Winning() {
				return side == Opponent
			}
			moves = []Move{m.Level.choose(p, m.Seed)}
		}
		return slices.ContainsFunc(moves, func(move Move) bool {
			after, _ := p.Play(move)
			return search(after)
		})
	}
	return search(m.Now())
}

// Decided reports whether the same side wins whatever the people playing do.
func (m Match) Decided() bool { return !m.CanWin(You) || !m.CanWin(Opponent) }
