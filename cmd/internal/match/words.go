package match

import (
	"fmt"

	"github.com/zxnim/zxnim/engine"
)

// Legal lists the legal takes: "1", "1 or 2" or "1 to 5".
func Legal(p engine.Position) string {
	switch p.Limit() {
	case 1:
		return "1"
	case 2:
		return "1 or 2"
	default:
		return fmt.Sprintf("1 to %d", p.Limit())
	}
}

// Leaves says why a winning take wins, from the position after it. It follows
// the word "leaves": "13: 3 groups of 4 and the last".
func Leaves(after engine.Position) string {
	split := after.Split()
	groups := fmt.Sprintf("%d: %d groups of %d", after.Left(), split.Groups, split.Size)
	if split.Groups == 1 {
		groups = fmt.Sprintf("%d: a group of %d", after.Left(), split.Size)
	}
	switch {
	case after.Over():
		return "none: the last one wins"
	case split.Groups == 0:
		return "only the last one"
	case split.Last == 0:
		return groups
	default:
		return groups + " and the last"
	}
}

// Goal says what the last piece does: "loses" or "wins".
func Goal(rules engine.Rules) string {
	if rules.LastWins {
		return "wins"
	}
	return "loses"
}

// Starts says who has the first move, as a sentence.
func (s Start) Starts() string {
	if name := s.Name(s.Position.Turn()); name != "You" {
		return name + " starts."
	}
	return "You start."
}

// Result returns the game's traditional last words, or "" before the end.
func (m Match) Result() string {
	winner, over := m.Now().Winner()
	switch {
	case !over:
		return ""
	case m.Level == Human:
		return m.Name(winner) + " wins!"
	case m.Game == engine.Sticks && winner == You:
		return ".....YOU WIN....."
	case m.Game == engine.Sticks:
		return "You lose, SUCKER!!"
	case winner == You:
		return "Congratulations, you won!"
	default:
		return "Sorry, you lost the game :("
	}
}
