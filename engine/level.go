package engine

// Level is a computer opponent.
type Level int

const (
	// Easy takes any legal number, uniformly.
	Easy Level = iota
	// Novice wins if one move can do it, and otherwise plays as Easy.
	Novice
	// Expert plays perfectly. In a lost position it takes 1, to give the
	// other player the most chances to slip.
	Expert
)

// Choose returns the level's move, or 0 if the game is over. A random choice
// depends only on the seed and on how many moves led to p, so a game that is
// taken back and replayed goes the same way.
func (l Level) Choose(p Position, seed uint64) int {
	if p.Over() {
		return 0
	}
	best, _ := p.WinningTake()
	endInSight := p.left <= p.rules.Max
	if l == Expert || l == Novice && endInSight {
		return max(best, 1)
	}
	return draw(seed, streamMoves+uint64(p.moves), 1, p.Limit())
}
