package script

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/screen"
)

func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}

// splitWords splits at spaces, up to any # comment. Double quotes hold a word
// together, with Go's escapes; so do the curly quotes of a word processor.
func splitWords(text string) ([]string, error) {
	var words []string
	for text != "" && text[0] != '#' {
		var word string
		if inner, curly := strings.CutPrefix(text, "“"); curly {
			var closed bool
			word, text, closed = strings.Cut(inner, "”")
			if !closed {
				return nil, errors.New("a quote is not closed")
			}
		} else if text[0] == '"' {
			quoted, err := strconv.QuotedPrefix(text)
			if err != nil {
				return nil, errors.New(`a quote is not closed, or has a \ that should be \\`)
			}
			word, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			text = text[len(quoted):]
		} else {
			word, text = cutWord(text)
		}
		words, text = append(words, word), strings.TrimSpace(text)
	}
	return words, nil
}

// words reduces text to lower-case words with single spaces, so that a phrase
// is found however it is wrapped or framed.
func words(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return unicode.IsSpace(r) || r == '·' || '▀' <= r && r <= '▟'
	}), " ")
}

// containsWords reports whether text has the phrase, other than as part of a
// longer word or number.
func containsWords(text, phrase string) bool {
	text, phrase = " "+words(withNumbersUnwrapped(text))+" ", words(phrase)
	joined := func(at int) bool { return isWordByte(text[at-1]) && isWordByte(text[at]) || isInNumber(text, at) }
	for at := 1; at+len(phrase) < len(text); at++ {
		if strings.HasPrefix(text[at:], phrase) && !joined(at) && !joined(at+len(phrase)) {
			return true
		}
	}
	return false
}

// withNumbersUnwrapped joins two rows of a screen wherever a number runs over its edge.
func withNumbersUnwrapped(text string) string {
	rows := strings.Split(strings.ToLower(text), "\n")
	for i, row := range rows[:len(rows)-1] {
		if utf8.RuneCountInString(row) != screen.Cols || !isInNumber(row+rows[i+1], len(row)) {
			rows[i] += "\n"
		}
	}
	return strings.Join(rows, "")
}

// numbers finds those that PRINT writes, and those with commas between their thousands.
// It passes over a rule or a row of dots, which is no sign or point.
var numbers = regexp.MustCompile(`--+|\.\.+|(-?(?:\d{1,3}(?:,\d{3})+\b|\.?\d+)(?:\.\d+)?(?:e[+-]\d+)?)`)

// isInNumber reports whether the bytes on both sides of an offset belong to one number.
func isInNumber(text string, at int) bool {
	end := -1
	for _, found := range numbers.FindAllStringSubmatchIndex(text, -1) {
		start := found[2]
		if start == end && start >= 0 && text[start] == '-' { // the dash of 1-3
			start++
		}
		end = found[3]
		if start < at && at < end {
			return true
		}
	}
	return false
}

func isWordByte(b byte) bool { return 'a' <= b && b <= 'z' || '0' <= b && b <= '9' }
