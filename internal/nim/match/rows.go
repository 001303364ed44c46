package match

import (
	"strconv"
	"strings"
	"unicode"
)

// RowName returns a row's letter: "A" for row 0.
func RowName(row int) string { return string(rune('A' + row)) }

// ParseSizes reads the sizes of rows, and reports whether they are within the limits.
func ParseSizes(parts []string) (sizes Sizes, ok bool) {
	if len(parts) < FewestRows || len(parts) > MostRows {
		return Sizes{}, false
	}
	for i, part := range parts {
		size, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || size < 1 || size > LongestRow {
			return Sizes{}, false
		}
		sizes[i] = size
	}
	return sizes, true
}

// ParseRowMove reads a row and a number: "b 3", "B3", "b,3" or "2 3". The move
// may still be illegal.
func ParseRowMove(text string) (Move, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return Move{}, false
	}
	row, rest := text[0], text[1:]
	count := strings.TrimSpace(strings.TrimPrefix(strings.TrimLeftFunc(rest, unicode.IsSpace), ","))
	take, err := strconv.Atoi(count)
	switch {
	case err != nil:
	case 'a' <= row && row <= 'z':
		return Move{Pile: int(row - 'a'), Take: take}, true
	case '1' <= row && row <= '9' && count != rest: // "23" could be one number
		return Move{Pile: int(row - '1'), Take: take}, true
	}
	return Move{}, false
}
