package listing

import (
	"maps"
	"strings"
)

// memo holds what has been worked out from the text of each line, so that an editor need not
// have every line read again after each key. The zero memo holds nothing, and keeps nothing.
type memo struct {
	learnt map[string]learnt
	stored map[string]storing
	tints  map[string][]Tint
	scope  scope // in which the last two hold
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

// enter forgets the lines that may read otherwise in a new scope: those that spell a name which has come or gone.
func (m *memo) enter(s scope) {
	var changed []string
	for _, names := range [...]map[string]string{m.scope.names, s.names} {
		for name := range names {
			if m.scope.names[name] != s.names[name] {
				changed = append(changed, name)
			}
		}
	}
	const few = 10
	if len(changed) > few || s.evaluates != m.scope.evaluates {
		changed = []string{""}
	}
	for _, name := range changed {
		maps.DeleteFunc(m.stored, func(text string, _ storing) bool { return strings.Contains(strings.ToLower(text), name) })
		maps.DeleteFunc(m.tints, func(text string, _ []Tint) bool { return strings.Contains(strings.ToLower(text), name) })
	}
	m.scope = s
}
