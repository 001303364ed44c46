package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
)

// board is the scene where a game is played. A move and the computer's reply
// are committed and saved at once; the animation then catches up with them.
type board struct {
	app        *app
	record     save.Game
	puzzle     *puzzle.Puzzle // nil in an ordinary game
	picker     picker
	show       animation
	hint       match.Wordings // on show, with the groups or bundles
	ladderDone bool           // its win has just earned the whole ladder a badge
	behind     bool           // another window has gone on with the game
}

// openBoard puts a board on top of the title, or of its puzzle's page.
func (a *app) openBoard(record save.Game) *board {
	b := &board{app: a, record: record, puzzle: puzzleOf(record)}
	b.picker = picker{app: a, game: record.Match.Game, play: b.play}
	a.Home()
	a.ResetFocus() // Continue, for when the player comes back
	if b.puzzle != nil {
		a.change(save.BeginPuzzle(*b.puzzle, a.Settings.Date))
		a.openPuzzle(*b.puzzle)
	}
	a.Open(b)
	return b
}

// board returns the board that is on the stack, or nil.
func (a *app) board() *board {
	for _, scene := range a.Scenes() {
		if b, ok := scene.(*board); ok {
			return b
		}
	}
	return nil
}

func (b *board) match() match.Match { return b.record.Match }

// update makes record the board's game, with the computer's reply if one is due, and
// saves it. That scores it if it has just finished.
func (b *board) update(record save.Game) {
	record.Match, record.Day = record.Match.Reply(), b.app.Settings.Date
	badge := b.app.ladderBadge()
	b.app.change(save.Keep(record, b.match()))
	b.ladderDone = b.app.ladderBadge() > badge
	kept, _ := b.app.saved.Latest() // which knows of help in another window, or in an earlier try at a puzzle
	record.Helped, record.Counted = kept.Helped, record.Counted || record.Over()
	b.record, b.hint = record, nil
	b.picker.clear()
}

func (b *board) play(move match.Move) {
	record, m := b.record, b.match()
	if b.puzzle != nil && m.Played() == 0 && m.Whole().Played() > 0 { // it has been taken back to its start
		b.app.change(save.GiveUp(record))
		record = b.app.newTry(*b.puzzle)
	}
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
	b.app.BackTo(b)
	b.app.ResetFocus()
	b.jump(record)
}

func (b *board) restart() {
	record := b.record
	record.Match = record.Match.Restart()
	b.app.begin(record, 0)
}

func (b *board) giveHint() {
	b.update(b.helped(b.match()))
	b.noteMovesShown()
	text, best, wins := b.match().Hint()
	b.hint = text
	b.app.Say(text.String() + " " + describeMethod(b.match().Game, b.match().Now()))
	if wins {
		b.picker.suggest(b.match().Level, best)
	}
	b.app.Play(hintTune)
}

// noticeOtherWindow says, once, that the saved game is not the one on the board.
func (b *board) noticeOtherWindow() {
	behind := b.app.saved.IsAheadOf(b.record)
	if behind && !b.behind {
		b.app.Tell("This game has gone on in another window. Another move here makes a second game.")
	}
	b.behind = behind
}

func (b *board) Bookmark() string {
	return "board " + string(save.State{Games: []save.Game{b.record}}.Encode())
}

func restoreBoard(a *app, state string) {
	saved, _ := save.Decode([]byte(state))
	if record, ok := saved.Latest(); ok {
		a.resume(record)
	}
}
