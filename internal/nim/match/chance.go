package match

import (
	"slices"

	"github.com/zxnim/zxnim/engine"
)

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
		moves := LegalMoves(p)
		if m.IsComputer(p.Turn()) {
			if m.Level.Perfect() && len(p.WinningMoves()) > 0 {
				return side == Opponent
			}
			moves = []Move{p.reply(m.Level.engine(), uint64(m.Seed))}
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
