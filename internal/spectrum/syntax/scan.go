package syntax

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// SkipSpaces returns the index of the first character, from at on, that means something.
// Colour codes may stand anywhere in a line, as spaces may.
func SkipSpaces(text []byte, at int) int {
	for ; at < len(text) && text[at] <= ' ' && text[at] != token.Enter; at++ {
		switch c := text[at]; {
		case c == token.AtControl || c == token.TabControl:
			at += 2
		case token.InkControl <= c && c <= token.OverControl:
			at++
		}
	}
	return min(at, len(text))
}

// EndOfStatement returns the index of the colon, THEN or ENTER that ends the statement
// at an index, or the length of text. It is how the ROM passes over one without reading it.
func EndOfStatement(text []byte, at int) int {
	for quoted := false; at < len(text); at++ {
		switch text[at] {
		case token.Number:
			at += calc.Size
		case '"':
			quoted = !quoted
		case token.Enter:
			return at
		case ':', token.Then:
			if !quoted {
				return at
			}
		}
	}
	return len(text)
}
