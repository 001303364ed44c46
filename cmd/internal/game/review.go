package game

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// review steps through a finished game.
type review struct {
	board *board
	game  match.Match
	move  int // the one on show, or -1 for the summary
	text  string
}

func newReview(b *board) *review {
	r := &review{board: b, game: b.game.Whole(), move: -1}
	r.text = r.summary()
	return r
}

func (r *review) before() engine.Position { return r.game.Before(max(r.move, 0)) }

func (r *review) isMistake(move int) bool { return r.game.Before(move).IsMistake(r.game.Move(move)) }

func (r *review) summary() string {
	mistakes := 0
	for move := range r.game.Played() {
		mistakes += bit(r.isMistake(move))
	}
	verdict := "No move is to blame."
	if mistakes == 1 {
		verdict = "1 mistake is marked with a ?"
	} else if mistakes > 1 {
		verdict = fmt.Sprintf("%d mistakes, marked with a ?", mistakes)
	}
	if _, won := r.game.Position.WinningTake(); won {
		return "A won start: whoever moves first can force a win.\n" + verdict
	}
	return "A lost start: perfect play beats whoever moves first.\n" + r.rarity() + verdict
}

// rarity says how many of the game's usual starts are lost, if this is one of them.
func (r *review) rarity() string {
	starts := r.game.Game.Starts()
	start := r.game.Position
	if !slices.ContainsFunc(starts, func(p engine.Position) bool { return p.Left() == start.Left() && p.Rules() == start.Rules() }) {
		return ""
	}
	lost := 0
	for _, p := range starts {
		_, won := p.WinningTake()
		lost += bit(!won)
	}
	return fmt.Sprintf("%d of %d starts are like it.\n", lost, len(starts))
}

func (r *review) comment() string {
	now, took := r.before(), r.game.Move(r.move)
	text := fmt.Sprintf("%s took %d", r.game.Name(now.Turn()), took)
	best, won := now.WinningTake()
	after, _ := now.Take(best)
	switch {
	case !won:
		return text + ".\nNo move could win here against perfect play."
	case took == best:
		return fmt.Sprintf("%s: right!\nThat leaves %s.", text, leaves(after))
	default:
		return fmt.Sprintf("%s: a mistake!\nBest is %d, lit. It leaves %s.", text, best, leaves(after))
	}
}

func (r *review) show(move int) {
	r.move = move
	if r.move < 0 {
		r.text = r.summary()
	} else {
		r.text = r.comment()
	}
	r.board.g.say(r.describe())
	r.board.g.play(selectTune)
}

// stepControls returns the controls that step back and on.
func (r *review) stepControls() (previous, next control) {
	previous = control{area: cells(bottomRow, 11, 5, buttonRows), label: "<", name: "Previous", face: screen.Cyan,
		tip: "Left and right step through.", unavailable: unless(r.move >= 0, "This is the start."),
		press: func() { r.show(r.move - 1) }}
	next = control{area: cells(bottomRow, 16, 5, buttonRows), label: ">", name: "Next", face: screen.Cyan,
		tip: previous.tip, unavailable: unless(r.move < r.game.Played()-1, "That was the last move."),
		press: func() { r.show(r.move + 1) }}
	return previous, next
}

func (r *review) take(e Event) bool {
	switch previous, next := r.stepControls(); e.Kind {
	case Left:
		r.board.g.press(&previous)
	case Right:
		r.board.g.press(&next)
	default:
		return false
	}
	return true
}

func (r *review) controls() []control {
	previous, next := r.stepControls()
	playOn := control{area: cells(bottomRow, 21, 10, buttonRows), label: "Play on", key: 'o', face: screen.Green,
		tip: "Take over from this position.", press: func() { r.board.playFrom(r.game.Seek(r.move)) }}
	return []control{next, r.board.g.backControl(), previous, playOn}
}

func (r *review) draw(c *canvas) {
	now := r.before()
	c.page("REVIEW", r.game.Level.String())
	c.rulesBand(now.Rules())
	split := now.Split()
	pile := pileView{game: r.game.Game, size: r.game.Position.Left(), left: now.Left(), groups: &split}
	k := plain
	if r.move < 0 {
		c.status(r.game.Start, now.Left(), screen.White, "The start")
	} else {
		c.status(r.game.Start, now.Left(), sideInk(now.Turn()), "Move ", strconv.Itoa(r.move+1), " of ", strconv.Itoa(r.game.Played()))
		pile.lit = r.game.Move(r.move)
		if r.isMistake(r.move) { // light the better take instead
			pile.lit, _ = now.WinningTake()
			k = heading
		}
	}
	c.pile(boxRow, pile)
	c.paragraph(statusRow+1, statusRow+4, k, r.text)
	r.drawMoves(c, statusRow+5)
	c.footer("ID ", r.board.id)
}

// drawMoves lists the takes, a row for each side, with ? after each mistake.
func (r *review) drawMoves(c *canvas, top int) {
	const nameCols = len("Computer ")
	k := colors{paper: screen.Blue, dim: true}
	c.fill(cells(top, 1, innerCols, 2), k)
	left, pitch := 1, 1
	if moves := r.game.Played(); nameCols+moves <= innerCols {
		left, pitch = 1+nameCols, min(2, (innerCols-nameCols)/moves)
		k.ink = screen.Cyan
		c.text(top, 1, k, r.game.Name(match.You))
		c.text(top+1, 1, k, r.game.Name(match.Opponent))
	}
	for move := range r.game.Played() {
		k, mark := colors{ink: screen.White, paper: screen.Blue, dim: true}, ""
		if r.isMistake(move) {
			k, mark = colors{ink: screen.White, paper: screen.Red}, "?"
		}
		if move == r.move {
			k = colors{paper: screen.Yellow}
		}
		c.text(top+int(r.game.Before(move).Turn()), left+move*pitch, k, strconv.Itoa(r.game.Move(move)), mark)
	}
}

func (r *review) describe() string {
	if r.move < 0 {
		return "Review. Left and right step through the moves. " + r.text
	}
	return fmt.Sprintf("Move %d, with %s left. %s", r.move+1, r.game.Count(r.before().Left()), r.text)
}
