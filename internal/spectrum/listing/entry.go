package listing

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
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
