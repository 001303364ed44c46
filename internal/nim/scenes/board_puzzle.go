package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// puzzleOf returns the puzzle that a game is a try at, or nil.
func puzzleOf(record save.Game) *puzzle.Puzzle {
	p, err := puzzle.Find(record.Puzzle)
	if err != nil {
		return nil
	}
	return &p
}

// noteMovesShown notes that the player is being shown moves of the board's puzzle, if it has one.
func (b *board) noteMovesShown() {
	if b.puzzle != nil {
		b.app.change(save.ShowPuzzle(b.puzzle.Key()))
	}
}

// solved reports whether the board shows a puzzle that has been won.
func (b *board) solved() bool { return b.puzzle != nil && b.showsResult() && !b.match().Lost() }

// secret returns the way to win a puzzle that has just been solved, or nil.
func (b *board) secret() match.Wordings {
	if !b.solved() || b.app.options.Classroom {
		return nil
	}
	return b.puzzle.Secret()
}

// onwardControl is what most players want after a result.
func (b *board) onwardControl() ui.Control {
	a, p := b.app, b.puzzle
	c := ui.Control{Label: "Play again", Key: 'a', Primary: true, Press: func() { a.playAgain(b.record) }}
	if p == nil {
		return c
	}
	switch next, hasNext := p.Next(); {
	case b.match().Lost():
		c.Label, c.Press = "Try again", func() { a.tryPuzzle(*p) }
	case hasNext && !b.ladderDone:
		c.Label, c.Name, c.Key, c.Press = "Next", "Next puzzle", 'n', func() { a.openPuzzle(next) }
	case p.IsDaily():
		c.Label, c.Key, c.Press = "Result", 'r', a.Back
	default:
		c.Label, c.Key, c.Press = "Puzzles", 'z', a.openMap
	}
	return c
}

// clueControls lead back to a puzzle's page, if that has a clue.
func (b *board) clueControls() []ui.Control {
	if b.puzzle == nil || b.app.options.Classroom {
		return nil
	}
	return []ui.Control{{Label: "Clue", Key: 'l', Press: b.app.Back}}
}
