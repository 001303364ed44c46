package listing

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Mistake is something wrong in a listing.
type Mistake struct {
	Name     string
	Row, Col int // in the file, from 1
	Why      string
	Text     string // of that row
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
	return fmt.Sprintf("%s:%d:%d: %s\n  %s\n  %s^", m.Name, m.Row, m.Col, strings.Map(printable, m.Why), strings.TrimRight(before+after, " "), indent)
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

// fault is a mistake at an offset in the text of an entry.
type fault struct {
	at  int
	why string
}

func faultf(at int, format string, args ...any) *fault {
	return &fault{at, fmt.Sprintf(format, args...)}
}
