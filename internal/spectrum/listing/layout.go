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
	numbered bool // every line has its number
	padded   bool // the numbers end in the fourth column, as LIST has them
	widest   int  // of its rows
	width    int  // at which its lines are wrapped, or 0
}

// layoutOf takes a file to be wrapped if rows as wide as any are followed by rows that
// start no line. Once is enough for the width of a Spectrum or a terminal. Any other
// takes three, since a line that has lost its number must not pass for the end of a REM.
func layoutOf(text string) layout {
	var l layout
	first := true
	for row := range rowsOf(text) {
		if directive, _ := cutDirective(row); directive == autolineDirective {
			return layout{}
		}
		if isProgram(row) {
			l.widest = max(l.widest, utf8.RuneCountInString(row))
			l.numbered = l.numbered || startsLine(row) || first && digits(trimStart(row)) != ""
			l.padded = l.padded || first && isAligned(row)
			first = false
		}
	}
	wraps, previous := 0, ""
	for row := range rowsOf(text) {
		isStream := strings.HasPrefix(row, "#") && digits(row[1:]) != "" // as in PRINT #1, and no comment
		if isProgram(previous) && isFull(previous, l.widest) && !endsInBackslash(previous) && (isStream || isProgram(row) && !l.endsWrap(row, inCode)) {
			wraps++
		}
		previous = row
	}
	switch {
	case !l.numbered || wraps == 0:
	case wraps >= 3 || isUsualWidth(l.widest):
		l.width = l.widest
	case isUsualWidth(l.widest + 1):
		l.width = l.widest + 1 // a space was trimmed
	}
	return l
}

func isUsualWidth(width int) bool { return width == 32 || width == 80 }

// endsWrap reports whether a row that could continue a wrapped line starts one of its own.
func (l layout) endsWrap(row string, within context) bool {
	isInPlace := !l.padded || isAligned(row)
	if within == inString {
		return isInPlace && surelyStartsLine(row)
	}
	rest := afterNumber(row)
	return startsLine(row) && (isInPlace || keywordAt(rest).isCommand() || strings.HasPrefix(rest, uncheckedMark))
}

func rowsOf(text string) iter.Seq[string] {
	return strings.SplitSeq(strings.TrimRight(text, "\x1A"), "\n") // DOS ends a file with that
}

// isFull allows for a space that was trimmed from the end of the row.
func isFull(row string, width int) bool { return utf8.RuneCountInString(row) >= width-1 }

func isIgnored(row string) bool {
	row = trimStart(row)
	directive, _ := cutDirective(row)
	return row == "" || row[0] == '#' && directive == ""
}

func isProgram(row string) bool {
	directive, rest := cutDirective(row)
	return directive == "" && rest != "" && !startsWithAny(rest, "#@")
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

// surelyStartsLine is startsLine, but for such a row as "3 lives".
func surelyStartsLine(row string) bool {
	rest := afterNumber(row)
	return startsLine(row) && (keywordAt(rest).isCommand() || !token.IsLetter(rest[0]))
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
