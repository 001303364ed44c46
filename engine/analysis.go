package engine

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
