package match

import (
	"cmp"
	"fmt"
)

// Leaves says why a winning move wins, from the position after it. It follows the
// word "leaves": "13: 3 groups of 4 and the last". The board, the hint, the review,
// the lessons and the terminal all explain a move with it.
func Leaves(after Position) string {
	if after.Over() {
		return "none: the last one wins"
	}
	if after.Left() == 1 {
		return "only the last one"
	}
	if rows, several := after.(SeveralPiles); several {
		if !rows.Takes().IsZero() {
			return leavesWorth(rows)
		}
		if rows.AtTheTwist() {
			return fmt.Sprintf("%d single ones: an odd number", after.Left())
		}
		return "every bundle with a partner"
	}
	pile := after.(OnePile)
	if !pile.Rules().Takes.IsZero() {
		return leavesSafe(pile)
	}
	split := pile.Split()
	groups := fmt.Sprintf("%d: %d groups of %d", after.Left(), split.Groups, split.Size)
	if split.Groups == 1 {
		groups = fmt.Sprintf("%d: a group of %d", after.Left(), split.Size)
	}
	if split.Last > 0 {
		groups += " and the last"
	}
	return groups
}

// Why gives the reason for a winning move, as a sentence.
func Why(p Position, m Move) string {
	after, _ := p.Play(m)
	switch {
	case m == GoFirst:
		return "There is a winning move here."
	case m == GoSecond:
		return "Whoever starts has no winning move."
	case Pattern(p) != "" && after.Left() > 1: // the number line shows the rest
		return fmt.Sprintf("That leaves %d: a safe count.", after.Left())
	default:
		return "That leaves " + Leaves(after) + "."
	}
}

// WhyLost says of a position that no move could win.
func WhyLost(p Position) string {
	if Pattern(p) != "" {
		return fmt.Sprintf("%d is safe to leave, so no move could win from it.", p.Left())
	}
	return "No move could win here against perfect play."
}

// Advise words a move as advice, with no full stop: "Take 3", "Go second".
func (g Game) Advise(m Move) string {
	switch m {
	case GoFirst:
		return "Go first"
	case GoSecond:
		return "Go second"
	default:
		return "Take " + g.Taking(m)
	}
}

// Hint returns advice for the player to move, and the move if one wins.
func (m Match) Hint() (text string, best Move, wins bool) {
	now := m.Now()
	if winning := now.WinningMoves(); len(winning) > 0 {
		best = winning[0]
		return m.Game.Advise(best) + ". " + cmp.Or(Pattern(now), Why(now, best)), best, true
	}
	text = "No move wins against perfect play."
	switch {
	case now.Left() == 1:
		text = "No move wins: only the last one is left."
	case Pattern(now) != "":
		text = "No move wins. " + Pattern(now)
	case m.CanWin(now.Turn()):
		text += " Hope for a slip."
	case m.Level.Perfect():
		text += " " + m.Level.Title() + " plays perfectly."
	}
	return text, Move{}, false
}

// Reason says why a perfect player made move i. It follows the word "because".
func (m Match) Reason(i int) string {
	switch before := m.Before(i); {
	case IsMistake(before, m.Move(i)): // only an ID can put such a move in its mouth
		return "the game's ID says so"
	case len(before.WinningMoves()) > 0:
		return "that leaves " + Leaves(m.Before(i+1))
	case len(LegalMoves(before)) == 1:
		return "there is no choice"
	default:
		return "no move wins against perfect play"
	}
}
