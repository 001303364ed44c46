package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/art"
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
	case now.Asking:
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
	case now.Asking || b.showsDie():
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
	case b.ladderDone && b.app.ladderBadge() == ui.Star:
		return fmt.Sprintf("All %d are solved unaided!", len(puzzle.Ladder()))
	case b.ladderDone:
		return fmt.Sprintf("All %d puzzles are solved!", len(puzzle.Ladder()))
	case b.solved():
		return "Puzzle " + save.Progress{Solved: true, Unaided: !b.record.Helped}.String() + "."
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

// voice is what an opponent says. Nothing in it depends on who is winning.
// The lines are short, so that their bubble leaves the scenery on show.
type voice struct{ greeting, asking, thinking string }

var voices = map[art.Who]voice{
	art.Frog:  {"Hop in!", "You pick!", "Erm..."},
	art.Robot: {"Begin.", "Choose.", "Hmm..."},
}

// speech returns what the opponent is saying. Between two people, it is only what must be said.
func (b *board) speech() string {
	m, latest := b.match(), b.latestShown()
	v := voices[who(m.Level, match.Opponent)]
	switch {
	case b.showsResult():
		return b.lastWords()
	case m.Restarted():
		return restartWords
	case m.Level == match.Human || b.show.phase == tumbling:
		return ""
	case b.show.phase == thinking:
		return v.thinking
	case b.show.die != 0 && latest < 0:
		return fmt.Sprintf("A roll of %d:\n%s start.", b.show.die, b.nameOf(m.Opening().Turn()))
	case b.shown().Asking:
		return v.asking
	case latest >= 0 && m.IsComputer(m.Before(latest).Turn()):
		return b.ownMove(latest)
	case b.show.phase == idle:
		return v.greeting
	default:
		return ""
	}
}

// ownMove is how the computer tells a move of its own.
func (b *board) ownMove(move int) string {
	m := b.match()
	switch take := m.Move(move); {
	case b.explains(move):
		return fitBubble(m.OwnReason(move))
	case m.Game == match.Rows:
		return fmt.Sprintf("I took %d\nfrom %s.", take.Take, match.RowName(take.Pile))
	default:
		return fmt.Sprintf("I took %d.", take.Take)
	}
}

// lastWords say who took the last piece. The panel gives the verdict.
func (b *board) lastWords() string {
	m := b.match()
	name := b.nameOf(m.Before(m.Played() - 1).Turn())
	switch {
	case b.thanks() == "":
		return name + " took\nthe last."
	case m.Level == match.Human: // there is room for no more between two faces
		return b.thanks()
	default:
		return name + " took the last.\n" + b.thanks()
	}
}

// nameOf returns what the speech bubble calls a side.
func (b *board) nameOf(side engine.Player) string {
	if b.match().IsComputer(side) {
		return "I"
	}
	return b.match().Level.Name(side)
}
