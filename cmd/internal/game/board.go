package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// board is the scene where a game is played. A move and the computer's reply
// are committed and saved at once; the animation then catches up with them.
type board struct {
	g      *Game
	game   save.Game
	again  setup.Options // deals the next game
	picker picker
	animation

	id     string
	hint   string
	groups *engine.Split // that the hint brackets
}

// openBoard puts a board on top of the title.
func (g *Game) openBoard(game save.Game, again setup.Options) *board {
	if game.Position.Rules().LastWins {
		again.Last = new(setup.LastWins)
	}
	b := &board{g: g, game: game, again: again, id: game.ID()}
	b.picker = picker{g: g, move: b.move}
	b.opening = game.Starts()
	g.backToTitle()
	g.top().focus = 0 // Continue, for when the player comes back
	g.open(b)
	return b
}

// commit makes game the current one, with the computer's reply if one is due.
func (b *board) commit(game save.Game) {
	game.Match = game.Reply()
	finished := game.Now().Over() && !game.Counted
	game.Counted = game.Counted || finished
	b.game = game
	b.picker.selected, b.hint, b.groups = 0, "", nil
	b.g.store(save.Change{Game: &game, Finished: finished})
}

func (b *board) move(n int) {
	game := b.game
	game.Match, _ = game.Play(n) // the picker has asked the engine
	b.commit(game)
	b.catchUp()
}

// jump shows a point in the game at once. Only a reply that is still due is animated.
func (b *board) jump(game save.Game) {
	b.commit(game)
	b.showAt(game.Played())
	if game.ComputerToPlay() {
		b.catchUp()
	}
}

// helped returns the game with another history, marked as helped.
func (b *board) helped(m match.Match) save.Game {
	return save.Game{Match: m, Helped: true, Counted: b.game.Counted}
}

// travel returns a control that moves through the history.
func (b *board) travel(label string, key rune, step func(match.Match) (match.Match, bool), none string) control {
	to, possible := step(b.game.Match)
	return control{label: label, key: key, urgent: true, unavailable: unless(possible, none), press: func() {
		b.playFrom(to)
		b.g.say(label + ". " + b.status())
		b.g.play(travelTune)
	}}
}

func (b *board) undoControl() control {
	return b.travel("Undo", 'u', match.Match.Undo, "There is no move to undo.")
}

func (b *board) redoControl() control {
	return b.travel("Redo", 'r', match.Match.Redo, "There is no move to redo.")
}

// playFrom closes any scenes above the board, and goes on from a point in the history.
func (b *board) playFrom(m match.Match) {
	b.g.backToTitle()
	b.g.open(b)
	b.jump(b.helped(m))
}

func (b *board) restart() { b.g.begin(b.helped(match.New(b.game.Start)), 0, b.again) }

func (b *board) giveHint() {
	now := b.game.Now()
	b.commit(b.helped(b.game.Match))
	b.hint, b.groups = "No move wins against perfect play. Hope for a slip.", new(now.Split())
	if n, wins := now.WinningTake(); wins {
		after, _ := now.Take(n)
		b.hint = fmt.Sprintf("Take %d. That leaves %s.", n, leaves(after))
		b.picker.selected = n
	}
	b.g.say(b.hint)
	b.g.play(hintTune)
}

// leaves is match.Leaves, with a new line for the groups.
func leaves(after engine.Position) string {
	return strings.Replace(match.Leaves(after), ": ", ":\n", 1)
}

func (b *board) take(e Event) bool {
	if e.Kind == Char && e.Char == 'r' { // its control is in the menu
		b.g.press(new(b.redoControl()))
		return true
	}
	if b.showsResult() || b.busy() {
		return false
	}
	if b.picker.take(e, b.game.Now(), b.pileView()) {
		return true
	}
	if e.Kind == Char && b.g.target(e) == nil {
		b.picker.refuse("Press " + match.Legal(b.game.Now()) + ", U, R, H or M.")
		return true
	}
	return false
}

func (b *board) controls() []control {
	g := b.g
	menu := control{label: "Menu", key: 'm', press: func() { g.open(newMenu(b)) }}
	if b.showsResult() {
		return slices.Concat(
			inRow(takeRow,
				control{label: "Play again", key: 'a', face: screen.Green, tip: "Deal a new game like this one.",
					press: func() { g.deal(b.game.Game, b.game.Level, b.again) }},
				b.reviewControl()),
			inRow(bottomRow, b.undoControl(), control{label: "Title", key: 't', press: g.back}, menu))
	}
	actions := inRow(bottomRow, b.undoControl(), control{label: "Hint", key: 'h', press: b.giveHint}, menu)
	for i := range actions {
		actions[i].noFocus = true // the arrows are choosing a take
	}
	return append(b.picker.controls(b.shown()), actions...)
}

func (b *board) reviewControl() control {
	return control{
		label: "Review", key: 'v', face: screen.Green, tip: "See where it was decided.",
		unavailable: unless(b.game.Whole().Now().Over(), "Finish the game to review it."),
		press:       func() { b.g.open(newReview(b)) },
	}
}

func (b *board) describe() string {
	rules := b.game.Position.Rules()
	text := fmt.Sprintf("Game of %s, %v. Take 1 to %d. The last one %s. Press a digit and then Enter to move.",
		b.game.Noun(2), b.game.Level, rules.Max, match.Goal(rules))
	if b.busy() {
		return text + " The pile has " + b.game.Count(b.shown().Left()) + "."
	}
	return text + " " + b.status()
}

// status says how the game stands, for a screen reader.
func (b *board) status() string { return b.game.Count(b.shown().Left()) + " left. " + b.outlook() }

func (b *board) outlook() string {
	if b.showsResult() {
		return b.game.Result()
	}
	return b.turnLabel() + "."
}
