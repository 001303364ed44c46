package puzzle

import (
	"cmp"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
)

// odds measures how hard a start is. It follows one winning game, and returns how
// many players who guess every move it takes for one of them to get that far.
func odds(start match.Start) int {
	const one = 1 << 10 // the count is kept in whole numbers, so that every platform agrees
	count := int64(one)
	for m := match.New(start); !m.Now().Over(); m = m.Reply() {
		winning := m.Now().WinningMoves()
		count = count * int64(len(m.Now().LegalMoves())) / int64(len(winning))
		count = min(count, one<<30)
		m, _ = m.Play(winning[0])
	}
	return int(count / one)
}

// habit is a way to play without thinking. It picks one of the legal moves.
type habit func(m match.Match, legal []match.Move) match.Move

func byTake(a, b match.Move) int { return cmp.Compare(a.Take, b.Take) }

var habits = []habit{
	func(_ match.Match, legal []match.Move) match.Move { return slices.MaxFunc(legal, byTake) },
	func(_ match.Match, legal []match.Move) match.Move { return legal[0] },
	func(_ match.Match, legal []match.Move) match.Move { return legal[len(legal)-1] },
	func(m match.Match, legal []match.Move) match.Move { // copy the opponent
		return legal[max(0, slices.Index(legal, m.Move(m.Played()-1)))]
	},
}

// yieldsToHabit reports whether some habit wins a start, once who starts is rightly chosen.
func yieldsToHabit(start match.Start) bool {
	begun, _ := match.New(start).Play(start.Opening().WinningMoves()[0])
	return slices.ContainsFunc(habits, func(pick habit) bool {
		m := begun.Reply()
		for !m.Now().Over() {
			move := pick(m, m.Now().LegalMoves())
			if m.Now().IsMistake(move) {
				return false
			}
			m, _ = m.Play(move)
			m = m.Reply()
		}
		return true
	})
}
