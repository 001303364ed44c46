package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

const (
	restartWords = "Restarted. Redo takes it back."
	thanksWords  = "Thank you for playing!"
)

// status says how the game stands, for a screen reader.
func (b *board) status() string { return describePieces(b.match().Game, b.shown()) + " " + b.outlook() }

func (b *board) outlook() string {
	m, now := b.match(), b.shown()
	switch _, asking := now.(match.Question); {
	case b.showsResult():
		return strings.TrimSpace(b.result() + " " + b.thanks() + b.secret())
	case asking:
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
	switch _, asking := now.(match.Question); {
	case asking || b.showsDie():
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
	if b.solved() {
		return "Puzzle " + standing(b.app.saved.Progress(*b.puzzle)) + "."
	}
	return b.match().Result(b.kind())
}

// kind reports whether a loss is to be told kindly.
func (b *board) kind() bool { return b.app.options.Classroom || b.puzzle != nil }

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

// reason is why Hard made a move, if it was its own. No other level gives
// the method away, and in a classroom Hard does not either.
func (b *board) reason(move int) string {
	m := b.match()
	if m.Level != match.Hard || b.app.options.Classroom || !m.IsComputer(m.Before(move).Turn()) {
		return ""
	}
	return m.Reason(move)
}

// fitHint shortens and breaks a hint to suit its bubble.
func fitHint(text string, p match.Position) string {
	text = abridge(text, p, innerCols, art.SpeechRows)
	if ui.CountLines(text, art.SpeechCols) > art.SpeechRows {
		return breakAt(text, ", leave", innerCols)
	}
	return breakAtColon(text, art.SpeechCols)
}

func breakAtColon(text string, cols int) string { return breakAt(text, ": ", cols) }

// breakAt starts a new line at the space in some words, if that adds no line at a width.
func breakAt(text, words string, cols int) string {
	broken := strings.Replace(text, words, strings.Replace(words, " ", "\n", 1), 1)
	if ui.CountLines(broken, cols) == ui.CountLines(text, cols) {
		return broken
	}
	return text
}

// abridge returns the fullest form of an explanation that fits some lines of a width.
func abridge(text string, p match.Position, cols, lines int) string {
	for _, text = range match.Abridge(text, p) {
		if ui.CountLines(text, cols) <= lines {
			break
		}
	}
	return text
}

// describePieces says what is left, for a screen reader.
func describePieces(game match.Game, p match.Position) string {
	if game != match.Rows {
		return game.Count(p.Left()) + " left."
	}
	var rows []string
	for row, size := range p.Sizes() {
		rows = append(rows, fmt.Sprintf("%s has %d", match.RowName(row), size))
	}
	return "Row " + strings.Join(rows, ", ") + "."
}

// describeMethod says which groups, bundles or safe counts are marked, for a screen reader.
func describeMethod(game match.Game, p match.Position) string {
	switch p := match.Pieces(p).(type) {
	case match.OnePile:
		if !p.Rules().Takes.IsZero() {
			return "The safe counts are " + match.JoinSizes(match.SafeCounts(p.Rules(), p.Left()), ", ") + "."
		}
		split := p.Split()
		var parts []string
		if split.Last > 0 {
			parts = append(parts, "the last "+game.Noun(1))
		}
		if split.Groups == 1 {
			parts = append(parts, fmt.Sprintf("a group of %d", split.Size))
		} else if split.Groups > 1 {
			parts = append(parts, fmt.Sprintf("%d groups of %d", split.Groups, split.Size))
		}
		if len(parts) == 0 {
			return ""
		}
		return fmt.Sprintf("Marked: %s, with %d spare.", strings.Join(parts, " and "), split.Spare)
	case match.SeveralPiles:
		if !p.Takes().IsZero() {
			return "The rows are worth " + match.JoinSizes(p.Worths(), ", ") + "."
		}
		return describeBundles(p)
	}
	return ""
}

func describeBundles(p match.SeveralPiles) (text string) {
	if p.AtTheTwist() {
		return ""
	}
	for row, size := range p.Sizes() {
		if size > 0 {
			text += fmt.Sprintf("Row %s is %s. ", match.RowName(row), match.JoinSizes(bundles(size), " and "))
		}
	}
	if p.Unpaired() == 0 {
		return text + "Every bundle has a partner."
	}
	return text + "With no partner: " + match.JoinSizes(bundles(p.Unpaired()), " and ") + "."
}

// bundles splits a number into bundles of 8, 4, 2 and 1.
func bundles(n int) (sizes []int) {
	for size := 8; size > 0; size /= 2 {
		if n&size != 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}
