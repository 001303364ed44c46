package listing

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// entry is a line of the program, a label or a directive. It may cover several rows
// of the file. Where an indented row was taken to continue it, its text has a newline.
type entry struct {
	text  string
	parts []part
}

// part is a row of the file, and the offset in its entry's text at which it starts.
type part struct {
	at, row int
	text    string
}

func (e entry) mistake(name string, f *fault) *Mistake {
	after := slices.IndexFunc(e.parts, func(p part) bool { return p.at > f.at })
	if after < 0 {
		after = len(e.parts)
	}
	p := e.parts[after-1]
	col := 1 + utf8.RuneCountInString(p.text[:min(f.at-p.at, len(p.text))])
	return &Mistake{Name: name, Row: p.row, Col: col, Why: f.why, Text: p.text}
}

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

// entries yields the entries of a file, without its comments and blank rows.
func (l layout) entries(text string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		j := joiner{layout: l}
		number := 0
		for row := range rowsOf(text) {
			number++
			joined := j.prepareFor(row)
			if !joined && len(j.parts) > 0 {
				finished := j.finish()
				if !yield(finished) {
					return
				}
			}
			if len(j.parts) > 0 || !isIgnored(row) {
				j.add(number, row)
			}
		}
		if len(j.parts) > 0 {
			yield(j.finish())
		}
	}
}

// joiner gathers the rows of one entry.
type joiner struct {
	layout
	text      []byte
	parts     []part
	isProgram bool // and no directive or label
	inString  bool
}

func (j *joiner) add(number int, row string) {
	if len(j.parts) == 0 {
		j.isProgram = isProgram(row)
	}
	j.parts = append(j.parts, part{len(j.text), number, row})
	j.text = append(j.text, row...)
	j.inString = j.inString != (strings.Count(row, `"`)%2 == 1)
}

func (j *joiner) finish() entry {
	e := entry{string(j.text), j.parts}
	*j = joiner{layout: j.layout, text: j.text[:0]}
	return e
}

// prepareFor reports whether a row continues the entry, and if so makes the text ready for it.
func (j *joiner) prepareFor(row string) bool {
	if len(j.parts) == 0 || len(j.parts) > maxProgram { // no line that fits has so many rows
		return false
	}
	last := j.parts[len(j.parts)-1].text
	switch {
	case j.width > 0 && j.isProgram && j.wrapsOnto(row, last):
		j.text = append(j.text, strings.Repeat(" ", max(0, j.width-utf8.RuneCountInString(last)))...)
	case endsInBackslash(last) && trimStart(row) != "" && (!j.numbered || !startsLine(row)):
		j.text = j.text[:len(j.text)-len(last)+len(trimEnd(last))-1]
	case j.numbered && j.isProgram && isProgram(row) && row != trimStart(row) && digits(trimStart(row)) == "":
		j.text = append(j.text, '\n')
	default:
		return false
	}
	return true
}

func (j *joiner) wrapsOnto(row, last string) bool {
	if row == "" || !j.inString && (!isFull(last, j.width) || strings.HasPrefix(row, "# ")) {
		return false
	}
	return !j.endsWrap(row, j.inString)
}

func isAligned(row string) bool {
	rest := trimStart(row)
	return len(row)-len(rest)+len(digits(rest)) == 4
}
