package listing

import (
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// maxWord is as much of a word as is looked at. A longer name is read in pieces.
const maxWord = 100

func isLower(b byte) bool          { return 'a' <= b && b <= 'z' }
func isAlphanumeric(b byte) bool   { return token.IsLetter(b) || token.IsDigit(b) }
func isUpperCase(text string) bool { return text == strings.ToUpper(text) }

// prefix returns the bytes at the start of text that pass a test.
func prefix(text string, test func(byte) bool) string {
	size := 0
	for size < len(text) && test(text[size]) {
		size++
	}
	return text[:size]
}

func digits(text string) string { return prefix(text, token.IsDigit) }
func wordAt(text string) string { return prefix(text[:min(len(text), maxWord)], isAlphanumeric) }

// startsWithAny reports whether the first byte of text is one of those in set.
func startsWithAny(text, set string) bool { return text != "" && strings.Contains(set, text[:1]) }

// keyword is a keyword at the start of some text. Its code is 0 if there is none.
type keyword struct {
	code           byte
	spelling, rest string // the text that it covers, and what follows
}

// byInitial holds the keywords by their first character, in either case.
var byInitial = func() (codes [256][]byte) {
	for code := token.First; code != 0; code++ {
		initial := token.Word(code)[0] | 0x20
		codes[initial] = append(codes[initial], code)
	}
	return codes
}()

// keywordAt returns the longest keyword that text starts with, even inside a word.
func keywordAt(text string) (k keyword) {
	if text == "" {
		return k
	}
	try := func(code byte, word string) {
		if size := spells(text, word); size > len(k.spelling) {
			k = keyword{code, text[:size], text[size:]}
		}
	}
	for _, code := range byInitial[text[0]|0x20] {
		try(code, token.Word(code))
	}
	try(token.Randomize, "RANDOMISE")
	return k
}

// spells returns the size of a keyword at the start of text, or 0. It takes any letter
// case, and any number of spaces where the keyword has one or between its signs.
func spells(text, word string) (size int) {
	for i := range len(word) {
		if word[i] == ' ' || i > 0 && !token.IsLetter(word[0]) {
			size = len(text) - len(trimStart(text[size:]))
		}
		switch {
		case word[i] == ' ':
		case size < len(text) && (text[size] == word[i] || token.IsLetter(word[i]) && text[size] == word[i]|0x20):
			size++
		default:
			return 0
		}
	}
	return size
}

// isWhole reports whether the keyword ends where a word does.
func (k keyword) isWhole() bool {
	return k.code != 0 && (!token.IsLetter(k.spelling[len(k.spelling)-1]) || wordAt(k.rest) == "")
}

// standsOut reports whether the keyword is in capitals, and what follows it is not.
func (k keyword) standsOut() bool {
	return k.rest != "" && isLower(k.rest[0]) && isUpperCase(k.spelling)
}

func (k keyword) isCommand() bool { return k.code >= token.DefFn }

// isConstant reports whether the keyword is a whole operand.
func (k keyword) isConstant() bool { return token.Rnd <= k.code && k.code <= token.Pi }

// isInfix reports whether the keyword is a word that follows an operand.
func (k keyword) isInfix() bool {
	return slices.Contains([]byte{token.Or, token.And, token.Then, token.To, token.Step}, k.code)
}

// isPrefix reports whether the keyword can stand where an operand may, with one after it.
func (k keyword) isPrefix() bool {
	return token.Fn <= k.code && k.code <= token.Bin || token.Ink <= k.code && k.code <= token.Over ||
		k.code == token.Line || k.code == token.To
}

// hasOperand reports whether what follows the keyword can only be an operand.
func (k keyword) hasOperand() bool {
	next := trimStart(k.rest)
	if wordAt(next) == "" {
		return startsWithAny(next, `.("@`)
	}
	following := keywordAt(next)
	return !following.isInfix() || !following.isWhole()
}
