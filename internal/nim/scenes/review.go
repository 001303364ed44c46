package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// review steps through a finished game.
type review struct {
	app   *app
	board *board
	match match.Match
	move  int // the one on show, or summary
}

// summary stands before the first move.
const summary = -1

func newReview(b *board, move int) *review {
	whole := b.match().Whole()
	return &review{app: b.app, board: b, match: whole, move: max(summary, min(move, whole.Played()-1))}
}

func (r *review) before() match.Position { return r.match.Before(max(r.move, 0)) }

func (r *review) isMistake(move int) bool {
	return r.match.Before(move).IsMistake(r.match.Move(move))
}

// teaches reports whether the review may show the method. In a classroom it only marks mistakes.
func (r *review) teaches() bool { return !r.app.options.Classroom }

// lit returns the move to light: the one that was made, or a better one that the review names.
func (r *review) lit() match.Move {
	switch {
	case r.move == summary:
		return match.Move{}
	case r.isMistake(r.move) && r.teaches():
		return r.before().WinningMoves()[0]
	default:
		return r.match.Move(r.move)
	}
}

// text returns what the review says of the move on show: a verdict, and then its reason.
// A verdict's second wording spells the move as the list does.
func (r *review) text() (verdict match.Wordings, reason match.Clauses) {
	if r.move == summary {
		return match.Wordings{{r.judgeStart()}}, match.Clauses{r.countMistakes(match.You) + "\n" + r.countMistakes(match.Opponent)}
	}
	now, lit, judgement := r.before(), r.lit(), "right!"
	if r.isMistake(r.move) {
		judgement = "a mistake!"
	}
	hopeless := !now.Winning()
	for _, word := range [...]func(match.Move) string{r.match.Game.Taking, r.match.Notation} {
		if deed := r.match.Deed(r.move, word); hopeless {
			verdict = append(verdict, match.Clauses{deed + "."})
		} else {
			verdict = append(verdict, match.Clauses{deed + ":", judgement})
		}
	}
	switch {
	case hopeless:
		return verdict, match.Clauses{match.WhyLost(now)}
	case !r.teaches() && r.isMistake(r.move):
		return verdict, match.Clauses{"Another move wins. Try to find it."}
	case !r.teaches():
		return verdict, nil
	case r.isMistake(r.move):
		return verdict, r.why("Best is " + r.match.Notation(lit) + " (lit), leaving")
	default:
		return verdict, r.why("That leaves")
	}
}

// why gives the reason for the lit move. Four rows leave no room to list their worths, which are drawn anyway.
func (r *review) why(opening string) match.Clauses {
	switch after, _ := r.before().Play(r.lit()); {
	case after.Len() < match.MostRows || !after.HasSet() || r.before().Asking || after.Left() <= 1:
		return match.Why(r.before(), r.lit(), opening)
	case after.AtTheTwist():
		return match.Clauses{"an odd number of 1s"}.Sentence(opening)
	default:
		return match.Clauses{"no bundle alone"}.Sentence(opening)
	}
}

// pattern returns the safe counts of a pile with a take set, which the summary gives, or else nil.
func (r *review) pattern() match.Wordings {
	if r.move != summary || !r.teaches() {
		return nil
	}
	return match.Pattern(r.before())
}

func (r *review) judgeStart() string {
	if r.match.Opening().Pieces().Winning() {
		return "Going first was best here."
	}
	return "Going second was best here."
}

func (r *review) countMistakes(side engine.Player) string {
	mistakes, name := 0, r.match.Level.Name(side)
	for move := range r.match.Played() {
		if r.isMistake(move) && r.match.Before(move).Turn() == side {
			mistakes++
		}
	}
	switch mistakes {
	case 0:
		return name + ": no mistakes"
	case 1:
		return name + ": 1 mistake (?)"
	default:
		return fmt.Sprintf("%s: %d mistakes (?)", name, mistakes)
	}
}

// nextMistake returns the first mistake after the move on show, going round at the end.
func (r *review) nextMistake() (move int, found bool) {
	for i := range r.match.Played() {
		if move := (r.move + 1 + i) % r.match.Played(); r.isMistake(move) {
			return move, true
		}
	}
	return 0, false
}

func (r *review) goTo(move int) func() {
	return func() {
		r.move = move
		r.app.Acknowledge(r.Describe())
	}
}

func moveName(move int) string { return fmt.Sprint("Move ", move+1) }

func (r *review) Controls() (controls []ui.Control) {
	sheet := r.scoresheet()
	for move := range sheet.Entries {
		if area := sheet.Area(move); !area.Empty() {
			controls = append(controls, ui.Control{Area: area, Name: moveName(move), Minor: true, Press: r.goTo(move)})
		}
	}
	mistake, found := r.nextMistake()
	from := r.match.Seek(r.move)
	playOn := ui.Control{Label: "Play on", Key: 'o', Tip: "Take over from here.", Press: func() { r.board.playFrom(r.board.helped(from)) }}
	if from.ComputerToPlay() {
		playOn.Tip = "Go on, after the computer."
	}
	return append(controls, toolbar(
		r.app.backControl(),
		ui.Control{
			Label: "<", Name: "Previous", Key: host.Left, NoFocus: true,
			Unavailable: ui.Unless(r.move > summary, "This is the start."), Press: r.goTo(r.move - 1),
		},
		ui.Control{
			Label: ">", Name: "Next", Key: host.Right, Primary: true,
			Unavailable: ui.Unless(r.move < r.match.Played()-1, "That was the last move."), Press: r.goTo(r.move + 1),
		},
		ui.Control{
			Label: "Mistake", Name: "Next mistake", Key: 'm', NoFocus: true,
			Unavailable: ui.Unless(found, "Nobody made a mistake."), Press: r.goTo(mistake),
		},
		playOn)...)
}

func (r *review) Describe() string {
	verdict, reason := r.text()
	if r.move == summary {
		return fmt.Sprintf("Review. Left and right step through the moves. %s %s. %s", verdict, reason, r.pattern())
	}
	text := fmt.Sprintf("Move %d. %s %s %s", r.move+1, describePieces(r.match.Game, r.before()), verdict, reason)
	if r.teaches() {
		text += " " + describeMethod(r.match.Game, r.before())
	}
	return text
}

func (r *review) Bookmark() string { return fmt.Sprint("review ", r.move) }

func restoreReview(a *app, state string) {
	if b := a.board(); b != nil {
		a.Open(newReview(b, readNumber(state)))
	}
}
