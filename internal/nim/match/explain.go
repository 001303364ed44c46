package match

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/engine"
)

// Leaves says why a winning move wins, from the position after it. It follows the
// word "leaves": "13: 3 groups of 4 and the last". The board, the hint, the review,
// the lessons and the terminal all explain a move with it.
func Leaves(after Position) Clauses {
	switch {
	case after.Over():
		return Clauses{"none:", "the last one wins"}
	case after.Left() == 1:
		return Clauses{"only the last one"}
	case after.HasRows() && after.HasSet():
		return leavesWorth(after)
	case after.HasRows() && after.AtTheTwist():
		return Clauses{fmt.Sprintf("%d single ones:", after.Left()), "an odd number"}
	case after.HasRows():
		return Clauses{"every bundle with a partner"}
	case after.HasSet():
		return leavesSafe(after)
	case after.LastWins():
		return counted(after, Groups(after.Split()))
	default:
		return counted(after, Groups(after.Split())+" and the last")
	}
}

// Groups counts a pile's whole groups: "a group of 4", "3 groups of 4".
func Groups(split engine.Split) string {
	if split.Groups == 1 {
		return fmt.Sprintf("a group of %d", split.Size)
	}
	return fmt.Sprintf("%d groups of %d", split.Groups, split.Size)
}

// counted gives the count of a position, and then what is special about it.
func counted(p Position, special string) Clauses {
	return Clauses{fmt.Sprintf("%d:", p.Left()), special}
}

// Why gives the reason for a winning move, as a sentence. If the move takes pieces, that
// has an opening such as "That leaves".
func Why(p Position, m Move, opening string) Clauses {
	after, _ := p.Play(m)
	switch {
	case m == GoFirst:
		return Clauses{"There is a winning move here."}
	case m == GoSecond:
		return Clauses{"Whoever starts has no winning move."}
	case Pattern(p) != nil && after.Left() > 1: // the number line shows the rest
		return counted(after, "a safe count").Sentence(opening)
	default:
		return Leaves(after).Sentence(opening)
	}
}

// WhyLost says of a position that no move could win.
func WhyLost(p Position) string {
	if Pattern(p) != nil {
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
func (m Match) Hint() (advice Wordings, best Move, wins bool) {
	now := m.Now()
	pattern := Pattern(now)
	if winning := now.WinningMoves(); len(winning) > 0 {
		best = winning[0]
		move := m.Game.Advise(best) + "."
		if pattern != nil {
			return pattern.after(move), best, true
		}
		return Wordings{slices.Concat(Clauses{move}, Why(now, best, "That leaves"))}, best, true
	}
	text := Clauses{"No move wins against perfect play."}
	switch {
	case now.Left() == 1:
		text = Clauses{"No move wins:", "only the last one is left."}
	case pattern != nil:
		return pattern.after("No move wins."), Move{}, false
	case m.CanWin(now.Turn()):
		text = append(text, "Hope for a mistake.")
	case m.Level.Perfect():
		text = append(text, m.Level.Title()+" plays perfectly.")
	}
	return Wordings{text}, Move{}, false
}

// Reason says why a perfect player made move i. It follows the word "because".
func (m Match) Reason(i int) string {
	if excuse := m.excuse(i); excuse != "" {
		return excuse
	}
	return "that leaves " + Leaves(m.Before(i+1)).String()
}

// OwnReason is how that player tells the move and its Reason, in fewer words.
func (m Match) OwnReason(i int) Clauses {
	deed := "I took " + m.Game.Taking(m.Move(i))
	if excuse := m.excuse(i); excuse != "" {
		return Clauses{deed + ":", excuse + "."}
	}
	return Leaves(m.Before(i + 1)).Sentence(deed + ", leaving")
}

// excuse is the Reason for a move that does not win, or "" for one that does.
func (m Match) excuse(i int) string {
	switch before := m.Before(i); {
	case before.IsMistake(m.Move(i)): // only the moves of a game ID can make it err
		return "the game's ID says so"
	case before.Winning():
		return ""
	case len(before.LegalMoves()) == 1:
		return "there is no choice"
	default:
		return "no move wins against perfect play"
	}
}
