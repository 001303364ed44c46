package scenes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
)

// choice is what an entry amounts to. In Rows it may have a row, and no number yet.
type choice struct {
	move    match.Move
	hasPile bool
	refusal string // why it is no move, whatever may be typed next
}

func (c choice) complete() bool { return c.move.Take > 0 }

func (p *picker) read(now match.Position) choice {
	if p.game == match.Rows {
		return p.readRows(now)
	}
	text, legal := p.entry.text, match.Choices(now.Legal(0))
	switch n, isNumber := p.entry.number(); {
	case text == "":
		return choice{hasPile: true}
	case strings.HasSuffix(text, string(hiddenLetter)):
		return choice{refusal: "Use digits. Take " + legal + "."}
	case !isNumber || n < 0:
		return choice{refusal: fmt.Sprintf("%s is no move. Take %s.", p.entry.shown(), legal)}
	default:
		return judge(now, match.Move{Take: n})
	}
}

func (p *picker) readRows(now match.Position) choice {
	text := p.entry.text
	if text == "" {
		return choice{}
	}
	row := int(text[0]) - 'A'
	switch move, isMove := match.ParseRowMove(text); {
	case row < 0 || row >= len(now.Sizes()):
		return choice{refusal: needRow(now)}
	case now.Size(row) == 0:
		return choice{refusal: emptyRow(row)}
	case strings.TrimSuffix(text[1:], ",") == "":
		return choice{move: match.Move{Pile: row}, hasPile: true}
	case !isMove || move.Take < 0 || p.entry.tooLong():
		return choice{refusal: p.entry.shown() + " is no move."}
	default:
		return judge(now, move)
	}
}

func needRow(now match.Position) string {
	var names []string
	for _, row := range now.OpenPiles() {
		names = append(names, match.RowName(row))
	}
	return "Choose a row: " + match.OneOf(names) + "."
}
func emptyRow(row int) string { return "Row " + match.RowName(row) + " is empty." }

// judge words the objection to a move, if there is one.
func judge(now match.Position, m match.Move) choice {
	legal, left, takes := now.Legal(m.Pile), now.Size(m.Pile), now.Takes()
	advice := " Take " + match.Choices(legal) + "."
	switch {
	case m.Take == 0:
		return choice{refusal: "No passing." + advice}
	case slices.Contains(legal, m.Take):
		return choice{move: m, hasPile: true}
	case !takes.Allows(m.Take):
		return choice{refusal: "Not allowed." + advice}
	case len(legal) == left || !takes.IsZero():
		return choice{refusal: fmt.Sprintf("Only %d left.%s", left, advice)}
	default:
		return choice{refusal: fmt.Sprintf("%d is too many.%s", m.Take, advice)}
	}
}

// whatIsMissing says what an entry needs before it is a move.
func whatIsMissing(now match.Position, c choice) string {
	if !c.hasPile {
		return needRow(now)
	}
	return "Choose " + match.Choices(now.Legal(c.move.Pile)) + " first."
}
