package listing

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// layout is how a file's rows make its lines.
type layout struct {
	numbered  bool // every line has its number
	widest    int  // of its rows
	width     int  // at which its lines may have been wrapped, or 0
	wrapped   bool // a row of that width is followed by one that starts no line
	proven    bool // three are
	continued bool // a shorter row ends in a backslash
}

// layoutOf takes the widest row for the width, if it is that of a Spectrum or a terminal.
// Any other width must be proven.
func layoutOf(text string) (l layout) {
	for row := range rowsOf(text) {
		if directive, _ := cutDirective(row); directive == autolineDirective {
			return layout{}
		}
		if isProgram(row) {
			l.numbered = l.numbered || startsLine(row) || l.widest == 0 && digits(trimStart(row)) != ""
			l.widest = max(l.widest, utf8.RuneCountInString(row))
		}
	}
	l.width = l.widest
	breaks, above := 0, ""
	for row := range rowsOf(text) {
		switch {
		case !isProgram(above):
		case endsInBackslash(above):
			l.continued = l.continued || !l.isFull(above)
		case l.isFull(above) && (isStream(row) || isProgram(row) && !startsLine(row)):
			l.wrapped = true
			if utf8.RuneCountInString(above) == l.widest {
				breaks++
			}
		}
		above = row
	}
	l.proven = breaks >= 3
	if !l.numbered || !l.proven && l.width != 32 && l.width != 80 {
		return layout{numbered: l.numbered, widest: l.widest}
	}
	return l
}

// isFull allows for a space that was trimmed from the end of the row.
func (l layout) isFull(row string) bool {
	return l.width > 0 && utf8.RuneCountInString(row) >= l.width-1
}

// isWide reports whether a row could have been wrapped, though the file does not show that any was.
func (l layout) isWide(row string) bool { return utf8.RuneCountInString(row) >= l.widest-1 }

func rowsOf(text string) iter.Seq[string] {
	return strings.SplitSeq(strings.TrimRight(text, "\x1A"), "\n") // DOS ends a file with that
}

func isIgnored(row string) bool {
	row = trimStart(row)
	directive, _ := cutDirective(row)
	return row == "" || row[0] == '#' && directive == ""
}

// isStream reports whether a row starts as the #1 or the #s; of a PRINT does, and so may be no comment.
func isStream(row string) bool {
	after, found := strings.CutPrefix(trimStart(row), "#")
	return found && (digits(after) != "" || startsWithAny(after[len(wordAt(after)):], ";"))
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

// numberOf returns the number that a row starts with, or 0. Too many digits give the largest int.
func numberOf(row string) int {
	number, _ := strconv.Atoi(digits(trimStart(row)))
	return number
}

func afterNumber(row string) string { return trimStart(strings.TrimLeft(trimStart(row), "0123456789")) }

func endsInBackslash(row string) bool {
	row = trimEnd(row)
	return (len(row)-len(strings.TrimRight(row, `\`)))%2 == 1
}

func trimStart(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }
func trimEnd(text string) string   { return strings.TrimRightFunc(text, unicode.IsSpace) }
