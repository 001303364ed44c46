package listing

import (
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Outline is what an editor shows of a listing, whether or not that has mistakes.
type Outline struct {
	Rows     []Row
	Mistakes []*Mistake // with the warnings, in order
	// Err is what [Open] would return. It may be about the whole, and so have no Mistakes.
	Err error
}

// Row is a row of a listing's text.
type Row struct {
	Line  int    // the number of the line that starts on it, or NoLine
	Tints []Tint // one for each byte
}

// NoLine is the Line of a row on which none starts.
const NoLine = -1

// Tint is what a character is part of. That of a keyword is the keyword's code.
type Tint byte

// The tints other than keywords.
const (
	Plain      Tint = ' '
	LineNumber Tint = 'l' // or a label, or a directive
	Number     Tint = 'n'
	String     Tint = 's'
	Remark     Tint = 'r'
)

// Outliner outlines one version of a listing after another, and reads again only the lines that it must.
type Outliner struct{ memo memo }

// Outline reads a listing as Open does. Its rows must end in "\n" alone.
func (outliner *Outliner) Outline(name, text string) Outline {
	const mostOutdated = 2000 // lines that are remembered, and are no longer in the text
	r := newReader(name, text)
	r.memo = outliner.memo
	if r.memo.tints == nil || len(r.memo.declared)+len(r.memo.tints) > 2*strings.Count(text, "\n")+mostOutdated {
		r.memo = memo{declared: map[string][]string{}, stored: map[string]storing{}, tints: map[string][]Tint{}}
	}
	_, starts, err := r.read(text)
	outliner.memo = r.memo
	o := Outline{Mistakes: slices.Concat(r.mistakes, r.warnings), Err: err}
	slices.SortStableFunc(o.Mistakes, byPlace)
	for row := range strings.SplitSeq(text, "\n") {
		o.Rows = append(o.Rows, Row{NoLine, slices.Repeat([]Tint{Remark}, len(row))}) // unless an entry has it
	}
	for line, row := range starts {
		o.Rows[row-1].Line = line
	}
	for e := range r.entries(text) {
		tints := recall(r.memo.tints, e.text, r.tintsOf)
		for _, p := range e.parts {
			copy(o.Rows[p.row-1].Tints, tints[min(p.at, len(tints)):])
		}
	}
	return o
}

// tintsOf returns a tint for each byte of an entry.
func (r *reader) tintsOf(text string) []Tint {
	tints := slices.Repeat([]Tint{Plain}, len(text))
	directive, rest := cutDirective(text)
	if directive == "" {
		rest = afterLabels(afterNumber(afterLabels(text)))
		r.scope.tint(rest, tints[len(text)-len(rest):])
	}
	paint(tints[:len(text)-len(rest)], LineNumber)
	return tints
}

func afterLabels(text string) string {
	for strings.HasPrefix(trimStart(text), "@") {
		_, text, _ = strings.Cut(text, ":")
	}
	return text
}

// tint follows the bytes that a line's statements become back to their places in its text.
func (s *scope) tint(text string, tints []Tint) {
	l := lex(text, s, true)
	origins := slices.Concat(l.origins, []int{l.at})
	source := func(from, to int) []Tint {
		return tints[origins[from]:max(origins[from], len(trimEnd(text[:origins[to]])))]
	}
	inString := false
	for i, code := range l.typed {
		switch {
		case code == '"':
			inString = !inString
			paint(source(i, i+1), String)
		case inString:
			paint(source(i, i+1), String)
		case code >= token.First:
			paint(source(i, i+1), Tint(code))
		}
		if code == token.Rem && !inString {
			paint(tints[origins[i+1]:], Remark)
			break
		}
	}
	for _, n := range l.numbers {
		if l.typed[n.start] == token.Bin {
			n.start++
		}
		paint(source(n.start, n.end), Number)
	}
}

func paint(tints []Tint, tint Tint) {
	for i := range tints {
		tints[i] = tint
	}
}
