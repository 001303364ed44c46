package scenes

import (
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// fitHint shortens and breaks a hint to suit its bubble.
func fitHint(text string, p match.Position) string {
	text = abridge(text, p, innerCols, art.SpeechRows)
	if ui.CountLines(text, art.SpeechCols) > art.SpeechRows {
		return breakAt(text, ", leave", innerCols)
	}
	return breakAtColon(breakAt(text, ". ", art.SpeechCols), art.SpeechCols)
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

// drawVerdict centres a verdict and its reason between two rows. A blank row parts them if there is room.
func drawVerdict(c *ui.Canvas, top, end int, verdict, reason string) {
	verdict, reason = breakAtColon(verdict, art.TextCols), breakAtColon(reason, art.TextCols)
	above, below := ui.CountLines(verdict, art.TextCols), ui.CountLines(reason, art.TextCols)
	gap := min(1, below, max(0, end-top-above-below))
	top += max(0, end-top-above-gap-below) / 2
	art.Words(c, top, top+above, art.Heading, verdict)
	top += above + gap
	art.Words(c, top, min(top+below, end+1), art.Plain, reason)
}
