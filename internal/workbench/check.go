package workbench

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// Checked is what the editor shows of a text. It counts characters as JavaScript does, in
// units of UTF-16, and rows from 0.
type Checked struct {
	// Tints has a listing.Tint for each character, and the text's own line breaks.
	Tints    string    `json:"tints"`
	Lines    []int     `json:"lines"` // for each row, the line that starts on it, or listing.NoLine
	Mistakes []Mistake `json:"mistakes"`
}

// Mistake is something wrong at a place in the text, or in the whole of it if Row is -1.
type Mistake struct {
	Row     int    `json:"row"`
	Col     int    `json:"col"`
	Why     string `json:"why"`
	Warning bool   `json:"warning"` // the program can run all the same
}

// Check colours a listing and finds its mistakes.
func (b *Bench) Check(text string) Checked {
	const name = "listing"
	outline := b.outliner.Outline(name, text)
	rows := strings.Split(text, "\n")
	c := Checked{Mistakes: []Mistake{}}
	var tints strings.Builder
	for i, row := range outline.Rows {
		for at, char := range rows[i] {
			for range utf16.RuneLen(char) {
				tints.WriteRune(rune(row.Tints[at]))
			}
		}
		tints.WriteByte('\n')
		c.Lines = append(c.Lines, row.Line)
	}
	c.Tints = strings.TrimSuffix(tints.String(), "\n")
	for _, m := range outline.Mistakes {
		before := []rune(m.Text)[:m.Col-1]
		c.Mistakes = append(c.Mistakes, Mistake{Row: m.Row - 1, Col: len(utf16.Encode(before)), Why: m.Why, Warning: m.Warning})
	}
	if outline.Err != nil && !slices.ContainsFunc(c.Mistakes, func(m Mistake) bool { return !m.Warning }) {
		c.Mistakes = append(c.Mistakes, Mistake{Row: -1, Why: strings.TrimPrefix(outline.Err.Error(), name+": ")})
	}
	return c
}
