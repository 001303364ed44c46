package scenes

import (
	"fmt"
	"image"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// board is the scene where a game is played. A move and the computer's reply
// are committed and saved at once; the animation then catches up with them.
type board struct {
	app    *app
	record save.Game
	puzzle *puzzle.Puzzle // nil in an ordinary game
	picker picker
	show   animation
	hint   string // on show, with the groups or bundles
}

// openBoard puts a board on top of the title, or of its puzzle's page.
func (a *app) openBoard(record save.Game) *board {
	b := &board{app: a, record: record, puzzle: puzzleOf(record)}
	b.picker = picker{app: a, game: record.Match.Game, play: b.play}
	a.Home()
	a.Focus(image.Rectangle{}) // Continue, for when the player comes back
	if b.puzzle != nil {
		a.change(save.BeginPuzzle(*b.puzzle, a.Settings.Date))
		a.openPuzzle(*b.puzzle)
	}
	a.Open(b)
	return b
}

func (b *board) match() match.Match { return b.record.Match }

// update makes record the board's game, with the computer's reply if one is due, and
// saves it. That scores it if it has just finished.
func (b *board) update(record save.Game) {
	record.Match = record.Match.Reply()
	b.app.change(save.Keep(record, b.match()))
	record.Counted = record.Counted || record.Over()
	b.record, b.hint = record, ""
	b.picker.clear()
}

func (b *board) play(move match.Move) {
	record := b.record
	record.Helped = record.Helped || record.Match.Restarted() // until now, Redo could take the restart back
	record.Match, _ = record.Match.Play(move)                 // the picker offers only legal moves
	b.update(record)
	b.catchUp()
}

// jump shows a point in the game at once. Only a reply that is still due is animated.
func (b *board) jump(record save.Game) {
	b.update(record)
	b.show = animation{moves: record.Match.Played()}
	if record.Match.ComputerToPlay() {
		b.catchUp()
	}
}

// helped returns the game with another history, marked as helped.
func (b *board) helped(m match.Match) save.Game {
	record := b.record
	record.Match, record.Helped = m, true
	return record
}

// playFrom closes any scenes above the board, and goes on from a point in the history.
func (b *board) playFrom(record save.Game) {
	for range len(b.app.Scenes()) - 1 - slices.Index(b.app.Scenes(), ui.Scene(b)) {
		b.app.Back()
	}
	b.app.Focus(image.Rectangle{})
	b.jump(record)
}

func (b *board) restart() {
	record := b.record
	record.Match = record.Match.Restart()
	b.app.begin(record, 0)
}

func (b *board) giveHint() {
	b.update(b.helped(b.match()))
	b.giveAway()
	text, best, wins := b.match().Hint()
	b.hint = text
	b.app.Say(text + " " + describeMethod(b.match().Game, b.match().Now()))
	if wins {
		b.picker.suggest(b.match().Level, best)
	}
	b.app.Play(hintTune)
}

// Controls implements ui.Scene. The result's buttons lie clear of the keys, where
// a click may be meant to hurry the last move.
func (b *board) Controls() []ui.Control {
	a := b.app
	menu := ui.Control{Label: "Menu", Key: 'm', Press: func() {
		b.Hurry()
		a.Open(&menu{a, b})
	}}
	leave := ui.Control{Name: "Title", Key: host.Esc, Press: a.Back}
	if b.puzzle != nil {
		leave.Name = "Back"
	}
	if b.showsResult() {
		return append(toolbar(b.undoControl(), b.onwardControl(), b.reviewControl(), menu), leave, ui.Control{Key: 't', Press: a.Home})
	}
	tools := slices.Concat([]ui.Control{b.undoControl(), b.redoControl()}, b.hintControls(), []ui.Control{menu})
	controls := onPad(slices.Concat(b.picker.controls(b.shown(), b.table(), b.show.moves), ui.WithoutFocus(toolbar(tools...))))
	for i := range controls {
		if b.showsDie() && controls[i].Area.Min.Y < art.FloorRow { // the die lies where the rows' letters go
			controls[i].Minor = true
		}
	}
	return append(controls, leave)
}

// hintControls offers a hint, and while one speaks of worths, their explanation too.
func (b *board) hintControls() []ui.Control {
	hint := ui.Control{Label: "Hint", Key: 'h', Waits: true, Press: b.giveHint}
	switch {
	case b.app.options.Classroom:
		return nil
	case b.hint != "" && hasWorths(b.match().Start):
		return []ui.Control{hint, b.app.worthsControl("Why?", b.match().Takes)}
	default:
		return []ui.Control{hint}
	}
}

// travel returns a control that moves through the history.
func (b *board) travel(c ui.Control, step func(match.Match) (match.Match, bool), none string) ui.Control {
	to, possible := step(b.match())
	c.Unavailable = ui.Unless(possible, none)
	c.Press = func() {
		record := b.helped(to)
		record.Helped = b.record.Helped || !b.match().Restarted() // a restart that is taken back was no help
		b.playFrom(record)
		b.app.Say(c.Label + ". " + b.status())
		b.app.Play(travelTune)
	}
	return c
}

func (b *board) undoControl() ui.Control {
	none := "There is no move to undo."
	if b.match().Restarted() {
		none = "Redo takes the restart back."
	}
	return b.travel(ui.Control{Label: "Undo", Key: 'u', Tip: "Take back your last move."}, match.Match.Undo, none)
}

func (b *board) redoControl() ui.Control {
	return b.travel(ui.Control{Label: "Redo", Key: 'r', Tip: "Make an undone move again."}, match.Match.Redo, "There is no move to redo.")
}

func (b *board) reviewControl() ui.Control {
	return ui.Control{
		Label: "Review", Key: 'v', Tip: "See where it was decided.",
		Unavailable: ui.Unless(b.match().Whole().Now().Over(), "Finish the game to review it."),
		Press: func() {
			b.giveAway()
			b.app.Open(newReview(b, summary))
		},
	}
}

// Describe implements ui.Scene.
func (b *board) Describe() string {
	m := b.match()
	text := fmt.Sprintf("Game of %s, %s. %s The last one %s. ", m.Game, m.Level.Title(), m.TakeRule(), match.Goal(m.LastWins))
	if b.puzzle != nil {
		text = b.puzzle.Title() + ". " + text
	}
	if !m.Now().Over() {
		text += b.picker.instructions() + " "
	}
	if m.Restarted() {
		text += restartWords + " "
	}
	if b.Busy() {
		return text + describePieces(m.Game, b.shown())
	}
	return text + b.status()
}
