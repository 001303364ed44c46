package scenes

import (
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// layOut joins clauses for a width. Each starts a new line, unless that makes the text taller.
func layOut(clauses match.Clauses, cols int) (text string) {
	lines := ui.CountLines(clauses.String(), cols)
	for i, clause := range clauses {
		switch {
		case i == 0:
			text = clause
		case ui.CountLines(text+"\n"+strings.Join(clauses[i:], " "), cols) <= lines:
			text += "\n" + clause
		default:
			text += " " + clause
		}
	}
	return text
}

// fullest returns the first wording that fits some lines of a width, or else the last.
func fullest(wordings match.Wordings, cols, lines int) (clauses match.Clauses) {
	for _, clauses = range wordings {
		if ui.CountLines(clauses.String(), cols) <= lines {
			break
		}
	}
	return clauses
}

// fitBubble lays words out for a speech bubble, which leaves the opponent on show if it can.
func fitBubble(wordings ...match.Clauses) string {
	clauses := fullest(wordings, innerCols, art.SpeechRows)
	if ui.CountLines(clauses.String(), art.SpeechCols) > art.SpeechRows {
		return layOut(clauses, innerCols)
	}
	return layOut(clauses, art.SpeechCols)
}

// drawVerdict centres a verdict and its reason between two rows. A blank row parts them if there is room.
func drawVerdict(c *ui.Canvas, top, end int, verdict, reason string) {
	above, below := ui.CountLines(verdict, art.TextCols), ui.CountLines(reason, art.TextCols)
	gap := min(1, below, max(0, end-top-above-below))
	top += max(0, end-top-above-gap-below) / 2
	art.Words(c, top, top+above, art.Heading, verdict)
	top += above + gap
	art.Words(c, top, min(top+below, end+1), art.Plain, reason)
}
