package listing

import "strings"

// scope is what the rest of a listing tells about the words of one line.
type scope struct {
	// names are the variables that the program sets, by their spelling in lower case.
	// They tell "note" from NOT e. There are none, not even a map, for a direct command.
	names  map[string]string
	labels map[string]int
	// plainBraces is set for BASin's files, in which {A} is three characters.
	plainBraces bool
}

func newScope() scope { return scope{names: map[string]string{}, labels: map[string]int{}} }

func (s *scope) declare(names ...string) {
	for _, name := range names {
		s.names[strings.ToLower(name)] = name
	}
}

func (s *scope) declares(name string) bool { return s.names[strings.ToLower(name)] != "" }

// setBy returns the names that a line sets. They depend on no other line's names.
func (s *scope) setBy(statements string) []string {
	alone := scope{names: map[string]string{}, labels: s.labels, plainBraces: s.plainBraces}
	return lex(statements, &alone, true).declared
}

// declaresNumbered reports whether a name is a stem with or without digits after it, as in1 is for IN.
func (s *scope) declaresNumbered(stem string) bool {
	for name := range s.names {
		if strings.EqualFold(strings.TrimRight(name, "0123456789"), stem) {
			return true
		}
	}
	return false
}

// nameAt returns the longest declared name, of one word or several, that text starts with.
func (s *scope) nameAt(text string) (name string) {
	for end := len(wordAt(text)); end <= maxWord; {
		if s.declares(text[:end]) {
			name = text[:end]
		}
		next, spaced := strings.CutPrefix(text[end:], " ")
		if !spaced || wordAt(next) == "" {
			break
		}
		end += 1 + len(wordAt(next))
	}
	return name
}

// labelAt returns the line of the longest label that text starts with, and the size of
// that label with its @. The size is 0 if there is none.
func (s *scope) labelAt(text string) (line, size int) {
	if !strings.HasPrefix(text, "@") {
		return 0, 0
	}
	for size := min(len(text), maxWord+1); size > 1; size-- {
		if line, found := s.labels[text[1:size]]; found && wordAt(text[size:]) == "" {
			return line, size
		}
	}
	return 0, 0
}
