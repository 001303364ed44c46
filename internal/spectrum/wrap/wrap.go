// Package wrap breaks a message between its words, for a screen of few columns.
package wrap

import (
	"strings"
	"unicode/utf8"
)

// Rows returns text in rows of at most width characters. A longer word has a row to itself.
func Rows(text string, width int) (rows []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(rows) - 1
		if last >= 0 && utf8.RuneCountInString(rows[last]+" "+word) <= width {
			rows[last] += " " + word
		} else {
			rows = append(rows, word)
		}
	}
	return rows
}
