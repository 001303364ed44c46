package listing

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// layout is how a file's rows make its lines.
type layout struct {
	numbered bool
	padded   bool // its numbers end in the fourth column, as LIST has them
	width    int  // at which its lines are wrapped, or 0
}

// layoutOf takes a file to be wrapped if rows as wide as any are followed by rows that
// start no line. Once is enough for the width of a Spectrum or a terminal. Any other
// takes three, since a line that has lost its number must not pass for the end of a REM.
func layoutOf(text string) layout {
	var l layout
	widest, first := 0, true
	for row := range rowsOf(text) {
		if isProgram(row) {
			widest = max(widest, utf8.RuneCountInString(row))
			l.numbered = l.numbered || startsLine(row) || first && digits(trimStart(row)) != ""
			l.padded = l.padded || first && isAligned(row)
			first = false
		}
	}
	wraps, previous := 0, ""
	for row := range rowsOf(text) {
		isStream := strings.HasPrefix(row, "#") && digits(row[1:]) != "" // as in PRINT #1, and no comment
		if isProgram(previous) && isFull(previous, widest) && !endsInBackslash(previous) && (isStream || isProgram(row) && !l.endsWrap(row, false)) {
			wraps++
		}
		previous = row
	}
	switch {
	case !l.numbered:
	case wraps > 0 && (widest == 31 || widest == 79):
		l.width = widest + 1 // a space was trimmed
	case wraps > 0 && (widest == 32 || widest == 80), wraps >= 3:
		l.width = widest
	}
	return l
}

// endsWrap reports whether a row that could continue a wrapped line starts one of its own.
func (l layout) endsWrap(row string, inString bool) bool {
	if !l.padded || isAligned(row) {
		return startsLine(row)
	}
	return startsLine(row) && !inString && keywordAt(afterNumber(row)).isCommand()
}

func rowsOf(text string) iter.Seq[string] {
	return strings.SplitSeq(strings.TrimRight(text, "\x1A"), "\n") // DOS ends a file with that
}

// isFull allows for a space that was trimmed from the end of the row.
func isFull(row string, width int) bool { return utf8.RuneCountInString(row) >= width-1 }

func isIgnored(row string) bool {
	row = trimStart(row)
	return row == "" || row[0] == '#'
}

func isProgram(row string) bool {
	directive, _ := cutDirective(row)
	return !isIgnored(row) && directive == "" && trimStart(row)[0] != '@'
}

// startsLine tells a row with a line number from one that starts inside a number.
func startsLine(row string) bool {
	row = trimStart(row)
	number, rest := digits(row), afterNumber(row)
	if number == "" || rest == "" {
		return false
	}
	k := keywordAt(rest)
	spaced := len(number)+len(rest) < len(row)
	return k.isCommand() || spaced && !k.isInfix() && (token.IsLetter(rest[0]) || startsWithAny(rest, `\:@`))
}

func afterNumber(row string) string { return trimStart(strings.TrimLeft(trimStart(row), "0123456789")) }

func endsInBackslash(row string) bool {
	row = trimEnd(row)
	return (len(row)-len(strings.TrimRight(row, `\`)))%2 == 1
}

func trimStart(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }
func trimEnd(text string) string   { return strings.TrimRightFunc(text, unicode.IsSpace) }

func isAligned(row string) bool {
	rest := trimStart(row)
	return len(row)-len(rest)+len(digits(rest)) == 4
}
