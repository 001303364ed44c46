package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

const (
	restartWords = "Restarted.\nRedo takes it back."
	thanksWords  = "Thank you for playing!"
)

// status says how the game stands, for a screen reader.
func (b *board) status() string {
	pieces := describePieces(b.match().Game, b.shown())
	if b.showsScale() {
		pieces += " " + describeScale(b.match().Start, longestRow(b.match().Start))
	}
	return pieces + " " + b.turnOrResult()
}

func (b *board) turnOrResult() string {
	m, now := b.match(), b.shown()
	switch {
	case b.showsResult():
		return strings.TrimSpace(b.result() + " " + b.thanks() + b.secret().String())
	case match.IsQuestion(now):
		return "Who starts?"
	case m.Level != match.Human && now.Turn() == match.You:
		return "Your turn."
	default:
		return m.Level.Name(now.Turn()) + "'s turn."
	}
}

// turnLabel says whose turn it is, in the few columns that the count leaves.
func (b *board) turnLabel() string {
	m, now := b.match(), b.shown()
	switch {
	case match.IsQuestion(now) || b.showsDie():
		return "Who starts?"
	case m.Level == match.Human:
		return m.Level.Name(now.Turn())
	case now.Turn() == match.You:
		return "Your turn"
	default:
		return "My turn"
	}
}

func (b *board) result() string {
	switch {
	case b.crowned && b.app.ladderBadge() == ui.Star:
		return fmt.Sprintf("All %d are solved unaided!", len(puzzle.Ladder()))
	case b.crowned:
		return fmt.Sprintf("All %d puzzles are solved!", len(puzzle.Ladder()))
	case b.solved():
		return "Puzzle " + progressWords(save.Progress{Solved: true, Unaided: !b.record.Helped}) + "."
	default:
		return b.match().Result(b.losesKindly())
	}
}

// losesKindly reports whether a loss is to be told kindly, as it is to anyone who is learning.
func (b *board) losesKindly() bool {
	return b.app.options.Classroom || b.puzzle != nil || b.record.Taught
}

// thanks is how Stones takes its leave.
func (b *board) thanks() string {
	if b.match().Game != match.Stones || b.puzzle != nil {
		return ""
	}
	return thanksWords
}

// rollWords say what the die has decided.
func (b *board) rollWords() string {
	return fmt.Sprintf("A roll of %d: %s.", b.show.die, b.match().Level.Starts(b.match().Opening().Turn()))
}

// latestShown returns the move that is being shown or was shown last, or -1 before the first.
func (b *board) latestShown() int {
	if b.show.phase == taking {
		return b.show.moves
	}
	return b.show.moves - 1
}

// explains reports whether a move is Hard's own, so that it says why. No other level
// gives the method away, and in a classroom Hard does not either.
func (b *board) explains(move int) bool {
	m := b.match()
	return m.Level == match.Hard && !b.app.options.Classroom && m.IsComputer(m.Before(move).Turn())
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
