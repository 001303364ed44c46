package listing

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// entry is a line of the program, a label or a directive. It may cover several rows
// of the file. Where an indented row was taken to continue it, its text has a newline.
type entry struct {
	text   string
	parts  []part
	lastly context // in which the text ends
}

// part is a row of the file, and the offset in its entry's text at which it starts.
type part struct {
	at, row int
	text    string
	joint   joint // with the row above
}

// joint says what is in doubt where two rows were joined.
type joint int

const (
	certain       joint = iota
	maybeApart          // the second row may be meant to stand alone
	unknownSpaces       // a string may have lost spaces between them
	splitEscape         // a backslash ends a full row of a string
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
			joint, joined := j.prepareFor(row)
			if !joined && len(j.parts) > 0 {
				finished := j.finish()
				if !yield(finished) {
					return
				}
			}
			if len(j.parts) > 0 || !isIgnored(row) {
				j.add(part{len(j.text), number, row, joint})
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
	e := entry{string(j.text), j.parts, j.within}
	*j = joiner{layout: j.layout, text: j.text[:0]}
	return e
}

// prepareFor reports whether a row continues the entry, and if so makes the text ready for it.
func (j *joiner) prepareFor(row string) (_ joint, joined bool) {
	if len(j.parts) == 0 || len(j.parts) > maxProgram { // no line that fits has so many rows
		return certain, false
	}
	last := j.parts[len(j.parts)-1].text
	switch {
	case j.width > 0 && j.isProgram && j.wrapsOnto(row, last):
		trimmed := max(0, j.width-utf8.RuneCountInString(last))
		j.text = append(j.text, strings.Repeat(" ", trimmed)...)
		return j.wrapJoint(last, trimmed), true
	case continues(last, j.within) && trimStart(row) != "" && (j.within != inRemark || !surelyStartsLine(row)):
		j.text = j.text[:len(j.text)-len(last)+len(trimEnd(last))-1]
		if j.within == inRemark { // which may be a drawing
			return maybeApart, true
		}
		return certain, true
	case j.numbered && j.isProgram && isProgram(row) && row != trimStart(row) && digits(trimStart(row)) == "":
		j.text = append(j.text, '\n')
		return maybeApart, true
	}
	return certain, false
}

// continues reports whether a row ends in a backslash that is not the start of the blank block.
func continues(row string, within context) bool {
	return endsInBackslash(row) && (within != inRemark || !strings.HasPrefix(row[len(trimEnd(row)):], "  "))
}

func (j *joiner) wrapsOnto(row, last string) bool {
	switch {
	case row == "" || j.endsWrap(row, j.within):
		return false
	case j.within == inString:
		return isFull(last, j.width) || !endsInBackslash(last)
	}
	return isFull(last, j.width) && !strings.HasPrefix(row, "# ")
}

func (j *joiner) wrapJoint(last string, trimmed int) joint {
	switch {
	case j.within != inString:
		return maybeApart
	case trimmed > 1 || isUsualWidth(j.widest+1):
		return unknownSpaces
	case strings.HasSuffix(last, `\`) && endsInBackslash(last):
		return splitEscape
	}
	return certain
}
