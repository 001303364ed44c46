package match

import (
	"slices"
	"strings"
)

// Clauses is some English in parts, so that a screen can start a line between them.
type Clauses []string

// String returns the parts as one line.
func (c Clauses) String() string { return strings.Join(c, " ") }

// Sentence returns the clauses with some words before the first, and a full stop.
func (c Clauses) Sentence(opening string) Clauses {
	c = slices.Clone(c)
	c[0] = opening + " " + c[0]
	c[len(c)-1] += "."
	return c
}

// Wordings are ways to say one thing, from the fullest to the shortest.
type Wordings []Clauses

// String returns the fullest, or "" if there is none.
func (w Wordings) String() string {
	if len(w) == 0 {
		return ""
	}
	return w[0].String()
}

// after puts a sentence before each wording. The shortest can also do without it.
func (w Wordings) after(sentence string) (longer Wordings) {
	for _, clauses := range w {
		longer = append(longer, slices.Concat(Clauses{sentence}, clauses))
	}
	return append(longer, w[len(w)-1])
}
