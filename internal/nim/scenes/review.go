package scenes

import (
	"fmt"
	"slices"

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
	return match.IsMistake(r.match.Before(move), r.match.Move(move))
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
func (r *review) text() (verdict, reason string) {
	if r.move == summary {
		return r.judgeStart(), r.rarity() + r.countMistakes()
	}
	now, deed, lit := r.before(), r.match.Deed(r.move), r.lit()
	switch {
	case len(now.WinningMoves()) == 0:
		return deed + ".", "No move could win here against perfect play."
	case !r.teaches() && r.isMistake(r.move):
		return deed + ": a mistake!", "Another move wins. Can you find it?"
	case !r.teaches():
		return deed + ": right!", ""
	case !r.isMistake(r.move):
		return deed + ": right!", match.Why(now, lit)
	case match.IsAnswer(lit):
		return deed + ": a mistake!", match.Why(now, lit)
	default:
		return deed + ": a mistake!", "Best is " + r.match.Game.Taking(lit) + ", lit.\n" + match.Why(now, lit)
	}
}

func (r *review) judgeStart() string {
	if len(match.Pieces(r.match.Opening()).WinningMoves()) > 0 {
		return "A won start: whoever moves first can force a win."
	}
	return "A lost start: perfect play beats whoever moves first."
}

func (r *review) countMistakes() string {
	mistakes := 0
	for move := range r.match.Played() {
		if r.isMistake(move) {
			mistakes++
		}
	}
	switch mistakes {
	case 0:
		return "No move is to blame."
	case 1:
		return "1 mistake is marked with a ?"
	default:
		return fmt.Sprintf("%d mistakes, marked with a ?", mistakes)
	}
}

// rarity says how many of the game's usual starts are lost, if this is one of them.
func (r *review) rarity() string {
	start, onePile := match.Pieces(r.match.Opening()).(match.OnePile)
	starts := r.match.Game.Variant().Starts()
	lost := slices.DeleteFunc(slices.Clone(starts), func(p engine.Position) bool {
		_, won := p.WinningTake()
		return won
	})
	if !onePile || !slices.ContainsFunc(lost, func(p engine.Position) bool { return p.Left() == start.Left() && p.Rules() == start.Rules() }) {
		return ""
	}
	return fmt.Sprintf("%d of %d starts are like it.\n", len(lost), len(starts))
}

func (r *review) step(by int) func() {
	return func() {
		r.move += by
		r.app.Say(r.Describe())
		r.app.Blip()
	}
}

// Controls implements ui.Scene.
func (r *review) Controls() []ui.Control {
	tip := r.app.keysOr("Left and right step through.", "Tap the arrows to step through.")
	previous := ui.Control{Area: ui.Cells(bottomRow, 11, 5, buttonRows), Label: "<", Name: "Previous", Key: host.Left, Tip: tip,
		Unavailable: ui.Unless(r.move > summary, "This is the start."), Press: r.step(-1)}
	next := ui.Control{Area: ui.Cells(bottomRow, 16, 5, buttonRows), Label: ">", Name: "Next", Key: host.Right, Tip: tip,
		Unavailable: ui.Unless(r.move < r.match.Played()-1, "That was the last move."), Press: r.step(1)}

	from := r.match.Seek(r.move)
	playOn := ui.Control{Area: ui.Cells(bottomRow, 21, 10, buttonRows), Label: "Play on", Key: 'o', Primary: true,
		Tip: "Take over from this position.", Press: func() { r.board.playFrom(r.board.helped(from)) }}
	if from.ComputerToPlay() {
		playOn.Tip = "Go on, after the computer moves."
	}
	return []ui.Control{next, r.app.backControl(), previous, playOn}
}

// Describe implements ui.Scene.
func (r *review) Describe() string {
	verdict, reason := r.text()
	if r.move == summary {
		return "Review. Left and right step through the moves. " + verdict + " " + reason
	}
	text := fmt.Sprintf("Move %d. %s %s %s", r.move+1, describePieces(r.match.Game, r.before()), verdict, reason)
	if r.teaches() {
		text += " " + describeMethod(r.match.Game, r.before())
	}
	return text
}
