package scenes

import (
	"fmt"
	"strings"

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
	if b.showsResult() {
		return strings.TrimSpace(b.result() + " " + b.thanks())
	}
	return strings.Replace(b.turnLabel()+".", "?.", "?", 1)
}

func (b *board) result() string { return b.match().Result(b.app.options.Classroom) }

// thanks is how Stones takes its leave.
func (b *board) thanks() string {
	if b.match().Game != match.Stones {
		return ""
	}
	return thanksWords
}

func (b *board) turnLabel() string {
	m, now := b.match(), b.shown()
	switch _, asking := now.(match.Question); {
	case asking || b.show.phase == tumbling:
		return "Who starts?"
	case now.Over():
		return "Game over"
	case m.Level != match.Human && now.Turn() == match.You:
		return "Your turn"
	default:
		return m.Level.Name(now.Turn()) + "'s turn"
	}
}

// opening says who has the first move, or asks.
func (b *board) opening() string {
	m := b.match()
	if m.First == match.Ask {
		return "Look, and choose who starts."
	}
	text := m.Level.Starts(m.Opening().Turn()) + "."
	if b.show.die != 0 {
		text = fmt.Sprintf("A roll of %d: %s", b.show.die, text)
	}
	return text
}

// commentary tells the latest move in one line, and the one before it if that fits too.
func (b *board) commentary() string {
	m, latest := b.match(), b.latestShown()
	deed := func(move int) string {
		if move < 0 {
			return b.opening()
		}
		return m.Deed(move) + "."
	}
	switch {
	case b.show.phase == tumbling:
		return "Rolling the die..."
	case m.Restarted():
		return restartWords
	case latest < 1 || m.Level != match.Human && m.Before(latest).Turn() == match.You:
		return deed(latest)
	case len(deed(latest-1)+deed(latest)) >= innerCols:
		return deed(latest)
	default:
		return deed(latest-1) + " " + deed(latest)
	}
}

// latestShown returns the move that is being shown or was shown last, or -1 before the first.
func (b *board) latestShown() int {
	if b.show.phase == taking {
		return b.show.moves
	}
	return b.show.moves - 1
}

// explanation is what Hard says of a move, if it was its own. No other level gives
// the method away, and in a classroom Hard does not either.
func (b *board) explanation(move int) string {
	m := b.match()
	if move < 0 || m.Level != match.Hard || b.app.options.Classroom || !m.IsComputer(m.Before(move).Turn()) {
		return ""
	}
	taking := m.Game.Taking(m.Move(move))
	if leaves, wins := strings.CutPrefix(m.Reason(move), "that "); wins { // so that it fits the bubble
		return fmt.Sprintf("Taking %s %s.", taking, leaves)
	}
	return fmt.Sprintf("I take %s: %s.", taking, m.Reason(move))
}

// breakAtColon starts a new line after a colon, if that adds no line at a width.
func breakAtColon(text string, cols int) string {
	if broken := strings.Replace(text, ": ", ":\n", 1); ui.CountLines(broken, cols) == ui.CountLines(text, cols) {
		return broken
	}
	return text
}

// takeRule says what a move may take.
func takeRule(s match.Start) string {
	if s.Game == match.Rows {
		return "Take from one row."
	}
	return fmt.Sprintf("Take 1 to %d.", s.Max)
}

// rulesLine states the rules in one row of the screen.
func rulesLine(s match.Start) string {
	if s.Game == match.Rows {
		return "Pick one row. Last one " + match.Goal(s.LastWins) + "."
	}
	return takeRule(s) + " Last one " + match.Goal(s.LastWins) + "."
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

// describeMethod says which groups or bundles are marked, for a screen reader.
func describeMethod(game match.Game, p match.Position) string {
	switch p := match.Pieces(p).(type) {
	case match.OnePile:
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
