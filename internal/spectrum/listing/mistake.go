package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Mistake is something wrong in a listing, or else a warning.
type Mistake struct {
	Name     string
	Row, Col int // in the file, from 1
	Why      string
	Text     string // of that row
	Warning  bool   // the listing can be used, but may not mean what its author meant
}

// Error gives the place and the reason, and then the row with a mark under the place.
func (m *Mistake) Error() string {
	const reach = 60 // characters on each side of the mark
	row := []rune(strings.Map(printable, m.Text))
	mark := min(m.Col-1, len(row))
	before, after := string(row[:mark]), string(row[mark:])
	if mark > reach {
		before = "..." + string(row[mark-reach:mark])
	}
	if len(row) > mark+reach {
		after = string(row[mark:mark+reach]) + "..."
	}
	indent := strings.Repeat(" ", utf8.RuneCountInString(before))
	why := strings.Map(printable, m.Why)
	if m.Warning {
		why = "warning: " + why
	}
	return fmt.Sprintf("%s:%d:%d: %s\n  %s\n  %s^", m.Name, m.Row, m.Col, why, strings.TrimRight(before+after, " "), indent)
}

// A file in another language has a mistake on every row.
const (
	maxKept = 1000 // mistakes, and as many warnings
	maxTold = 20
)

func byPlace(a, b *Mistake) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) }

// told returns as many mistakes as a person would read, and then says if there are more.
func told(mistakes []*Mistake, noun string) (first []error) {
	for _, m := range slices.SortedStableFunc(slices.Values(mistakes), byPlace) {
		if len(first) == maxTold {
			return append(first, fmt.Errorf("%s: there are more %s than these %d", m.Name, noun, maxTold))
		}
		first = append(first, m)
	}
	return first
}

// printable keeps a file's control codes from a terminal, and gives each character one column.
func printable(char rune) rune {
	switch {
	case unicode.IsSpace(char):
		return ' '
	case !unicode.IsPrint(char):
		return '?'
	}
	return char
}

// fault is a mistake or a warning at an offset in the text of an entry.
type fault struct {
	at  int
	why string
}

func faultf(at int, format string, args ...any) *fault {
	return &fault{at, fmt.Sprintf(format, args...)}
}
