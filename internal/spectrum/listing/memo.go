package listing

import (
	"maps"
	"strings"
)

// memo holds what has been worked out from the text of each line, so that an editor need not
// have every line read again after each key. The zero memo holds nothing, and keeps nothing.
type memo struct {
	declared map[string][]string
	stored   map[string]storing
	tints    map[string][]Tint
	names    map[string]string // of the scope in which the last two hold
}

// recall does some work on a text, unless it has been done. What a label or a brace
// means depends on other rows, so a text that has one is never kept.
func recall[T any](done map[string]T, text string, work func(string) T) T {
	result, known := done[text]
	if !known {
		result = work(text)
		if done != nil && !strings.ContainsAny(text, "@{") {
			done[strings.Clone(text)] = result
		}
	}
	return result
}

// enter forgets how the lines were read, unless the program's names are as they were.
func (m *memo) enter(s scope) {
	if !maps.Equal(m.names, s.names) {
		clear(m.stored)
		clear(m.tints)
	}
	m.names = s.names
}
