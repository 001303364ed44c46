package token

import "slices"

// The characters that differ from ASCII's.
const (
	Arrow     byte = '^' // ↑, which means the same
	Pound     byte = '`'
	Copyright byte = 127
)

// blocks are the quarter blocks in the order of their codes.
var blocks = [16]rune{' ', '▝', '▘', '▀', '▗', '▐', '▚', '▜', '▖', '▞', '▌', '▛', '▄', '▟', '▙', '█'}

// CodeOf returns the code of a character of the font or a quarter block, if r is one.
func CodeOf(r rune) (code byte, ok bool) {
	switch {
	case r == '↑':
		return Arrow, true
	case r == '£':
		return Pound, true
	case r == '©':
		return Copyright, true
	case ' ' <= r && r <= '~':
		return byte(r), r != rune(Pound)
	}
	i := slices.Index(blocks[:], r)
	return FirstBlock + byte(i), i >= 0
}

// RuneOf returns what a character of the font or a quarter block looks like.
// Any other code is returned as it is.
func RuneOf(code byte) rune {
	switch {
	case code == Arrow:
		return '↑'
	case code == Pound:
		return '£'
	case code == Copyright:
		return '©'
	case FirstBlock <= code && code < FirstUDG:
		return blocks[code-FirstBlock]
	}
	return rune(code)
}

// IsLetter reports whether a code is a letter, of either case.
func IsLetter(code byte) bool { return 'a' <= code|0x20 && code|0x20 <= 'z' }

// IsDigit reports whether a code is a digit.
func IsDigit(code byte) bool { return '0' <= code && code <= '9' }
