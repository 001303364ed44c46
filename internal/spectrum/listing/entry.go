package listing

import (
	"bytes"
	"cmp"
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
	doubt *fault // where its rows might as well not belong together
	guess *fault // where its rows were joined on slight evidence
}

// part is a row of the file, and the offset in its entry's text at which it starts.
type part struct {
	at, row int
	text    string
}

// joint is how a row belongs to the one above it.
type joint int

// Rows of code that are joined wrongly fail the syntax check. Those of a string or a REM would
// pass, so wherever they could be read in two ways the listing is refused.
const (
	apart joint = iota
	byWrapping
	byBackslash
	byIndent
	doubtfulWrap
	doubtfulBackslash
)

// context is the kind of text that a row ends in.
type context int

const (
	inCode context = iota
	inString
	inRemark
)

func (e entry) mistake(name string, f *fault) *Mistake {
	after := slices.IndexFunc(e.parts, func(p part) bool { return p.at > f.at })
	if after < 0 {
		after = len(e.parts)
	}
	p := e.parts[after-1]
	col := 1 + utf8.RuneCountInString(p.text[:min(f.at-p.at, len(p.text))])
	return &Mistake{Name: name, Row: p.row, Col: col, Why: f.why, Text: p.text}
}

// entries yields the entries of a file, without its comments and blank rows.
func (l layout) entries(text string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		j := joiner{layout: l}
		number := 0
		for row := range rowsOf(text) {
			number++
			if len(j.parts) > 0 && !j.prepareFor(row) && !yield(j.finish()) {
				return
			}
			if len(j.parts) > 0 || !isIgnored(row) {
				j.add(part{len(j.text), number, row})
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
	within    context
	doubt     *fault
	guess     *fault
}

func (j *joiner) add(p part) {
	if len(j.parts) == 0 {
		j.isProgram = isProgram(p.text)
	}
	j.parts, j.text = append(j.parts, p), append(j.text, p.text...)
	for at := p.at; at < len(j.text) && j.within != inRemark; at++ {
		switch {
		case j.text[at] == '"' && j.within == inString:
			j.within = inCode
		case j.text[at] == '"':
			j.within = inString
		case j.within == inCode && endsInREM(j.text[:at+1]):
			j.within = inRemark
		}
	}
}

// endsInREM reports whether text ends with that keyword, at the start of a statement.
func endsInREM(text []byte) bool {
	endsIn := func(word string) bool {
		return len(text) >= len(word) && bytes.EqualFold(text[len(text)-len(word):], []byte(word))
	}
	if !endsIn("REM") {
		return false
	}
	text = bytes.TrimRightFunc(text[:len(text)-len("REM")], func(char rune) bool { return unicode.IsSpace(char) || unicode.IsDigit(char) })
	return len(text) == 0 || endsIn(":") || endsIn("THEN") || endsIn(uncheckedMark)
}

func (j *joiner) finish() entry {
	e := entry{string(j.text), j.parts, j.doubt, j.guess}
	*j = joiner{layout: j.layout, text: j.text[:0]}
	return e
}

// prepareFor reports whether a row continues the entry, and if so makes the text ready for it.
func (j *joiner) prepareFor(row string) bool {
	last := j.parts[len(j.parts)-1].text
	backslash := len(j.text) - len(last) + len(trimEnd(last)) - 1
	switch j.jointOf(last, row) {
	case apart:
		return false
	case byWrapping:
		j.restoreSpaces(last, row)
		if j.within != inCode && !j.proven && trimStart(row) != "" {
			j.guess = cmp.Or(j.guess, faultf(len(j.text), "%s", unprovenWrap[j.within]))
		}
	case byBackslash:
		j.text = j.text[:backslash]
	case byIndent:
		j.text = append(j.text, '\n')
	case doubtfulWrap:
		j.doubt = cmp.Or(j.doubt, faultf(len(j.text), "this row could be the end of the row above, or stand alone: "+
			"join the two, or put a blank row between them and give this one a line number if it has none"))
	case doubtfulBackslash:
		j.doubt = cmp.Or(j.doubt, faultf(backslash, `this \ could continue the line, or be part of its text: join the two rows, or write \\ for a backslash`))
	}
	return true
}

// unprovenWrap holds the warnings for a file that has too few full rows to show that it was cut at a column.
var unprovenWrap = map[context]string{
	inString: "this row is read as more of the string above, and spaces may have been lost between them: join the two",
	inRemark: "this row is read as the end of the REM above: join the two, or give this one a line number",
}

// restoreSpaces fills a wrapped row that may have been trimmed. In a string that is a guess
// if the row could as well have been broken between two words, where one space belongs.
func (j *joiner) restoreSpaces(last, row string) {
	if strings.HasSuffix(last, " ") {
		return
	}
	missing := max(0, j.width-utf8.RuneCountInString(last))
	word, _, _ := strings.Cut(row, " ")
	if j.within == inString && missing > 1 && len(last)+len(word) >= j.width {
		j.guess = cmp.Or(j.guess, faultf(len(j.text), "the string is joined to the next row with %d spaces, which is a guess: join the two rows", missing))
	}
	j.text = append(j.text, strings.Repeat(" ", missing)...)
}

// jointOf takes the entry's last row, and the next.
func (j *joiner) jointOf(last, row string) joint {
	hasBackslash := continues(last, j.within) && trimStart(row) != ""
	isFull := j.isProgram && j.isFull(last)
	switch {
	case len(j.parts) > maxProgram || len(j.text) > MaxSize: // no line that fits is so long
		return apart
	case hasBackslash && j.within != inCode && j.width > 0 && j.wrapped == j.continued:
		return doubtfulBackslash // the file breaks its lines in both ways, or shows neither
	case hasBackslash && (!j.wrapped || j.continued):
		if j.within == inRemark && (j.isNextLine(row) || standsAlone(row)) || j.maySplitEscape(last, row) {
			return doubtfulBackslash
		}
		return byBackslash
	case digits(row) != "" && startsLine(row) && afterNumber(row)[0] == ':' && (isFull && j.wrapped || !j.isNextLine(row)):
		return doubtfulWrap // as in GO TO 1, and then 50 : STOP
	case j.within == inString && j.isProgram && (isFull && j.wrapped || j.proven):
		if j.isNextLine(row) && standsAlone(row) {
			return apart
		}
		return byWrapping // a short row has been trimmed of spaces
	case isFull && row != "" && !j.isNextLine(row) && (j.wrapped || isProgram(row)):
		return j.jointAfterFullRow(row)
	case j.numbered && j.isProgram && isProgram(row) && row != trimStart(row) && digits(trimStart(row)) == "":
		return byIndent
	}
	return apart
}

// maySplitEscape reports whether a row's last backslash could start one more of its escapes, cut by wrapping.
func (j *joiner) maySplitEscape(last, row string) bool {
	_, size, _ := decodeBackslash(`\` + row)
	return j.within != inCode && j.isWide(last) && strings.Count(last, `\`) > 1 && size > 1 && row[0] != '\\'
}

func (j *joiner) jointAfterFullRow(row string) joint {
	isHashed := isStream(row) || row[0] == '#' && isIgnored(row) && wordAt(row[1:]) != "" // as in PRINT #s
	takesDigits := j.within == inRemark || token.IsDigit(j.text[len(j.text)-1])
	isBareLine := afterNumber(row) == "" && numberOf(row) >= numberOf(j.parts[0].text)
	switch {
	case j.within == inRemark && standsAlone(row), isBareLine && takesDigits && !j.proven:
		return doubtfulWrap
	case j.within != inCode, isProgram(row) && !startsLine(row), isHashed, trimStart(row) == "":
		return byWrapping
	}
	return apart
}

// isNextLine reports whether a row starts a line that belongs after the entry.
func (j *joiner) isNextLine(row string) bool {
	return startsLine(row) && (numberOf(row) > numberOf(j.parts[0].text) || strings.HasPrefix(afterNumber(row), uncheckedMark))
}

// standsAlone reports whether a row starts as a comment, a directive, a label or a statement does.
func standsAlone(row string) bool {
	rest := afterNumber(row)
	k := keywordAt(rest)
	isStatement := k.isCommand() && !startsWithAny(k.rest, "}") // which would end an escape
	return isStatement || strings.HasPrefix(rest, uncheckedMark) || rest != "" && !isProgram(row) && !isStream(row)
}

// continues reports whether a row ends in a backslash that is not the start of the blank block.
func continues(row string, within context) bool {
	return endsInBackslash(row) && (within != inRemark || !strings.HasPrefix(row[len(trimEnd(row)):], "  "))
}
