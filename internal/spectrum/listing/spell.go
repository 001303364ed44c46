package listing

import (
	"bytes"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// spelling says which bytes are written by their codes, though they are characters.
type spelling int

const (
	plain   spelling = iota // none
	worded                  // none, and the keywords of other machines are words
	guarded                 // those that could be read as part of a keyword
	codes                   // all
)

// speller writes a line's tokens as LIST does, with escapes for what LIST would not show.
type speller struct {
	spelling spelling
	text     []byte
	spaceDue bool // after a keyword
}

// spell returns the text of a line's statements. The given hidden bytes get escapes.
func spell(typed []byte, given hidden, how spelling) string {
	s := speller{spelling: how}
	if how == codes {
		for _, b := range typed {
			s.write(byCode(b))
		}
	} else {
		s.code(typed, given, false)
	}
	return string(s.text)
}

func (s *speller) write(text string) {
	if s.spaceDue && text != "" {
		s.text = append(s.text, ' ')
	}
	s.text, s.spaceDue = append(s.text, text...), false
}

func (s *speller) code(typed []byte, given hidden, inVAL bool) {
	var brackets nesting
	for at := 0; ; {
		if stored, isGiven := given[at]; isGiven {
			s.hidden(typed[:at], stored)
		}
		if at == len(typed) {
			return
		}
		b, size := typed[at], 1
		switch {
		case b == '"':
			size = s.quoted(typed[at:], &brackets, inVAL)
		case b == token.Rem && !inVAL:
			s.keyword(b)
			s.lastCharacters(typed[at+1:])
			return
		case b >= token.First:
			s.keyword(b)
		case s.spelling == worded && !inVAL && syntax.WordOf(b) != "" && b != syntax.Free:
			s.spaceDue = len(s.text) > 0 && (s.spaceDue || s.text[len(s.text)-1] == ':')
			s.write(syntax.WordOf(b))
			s.spaceDue = true
		default:
			size = s.sign(typed, at, inVAL)
		}
		brackets.follow(b)
		at += size
	}
}

func (s *speller) keyword(code byte) {
	follows := func(test func(byte) bool) bool { return len(s.text) > 0 && test(s.text[len(s.text)-1]) }
	s.spaceDue = s.spaceDue || follows(isAlphanumeric) && token.IsLetter(token.Word(code)[0]) ||
		token.SpaceBefore(code) && follows(func(b byte) bool { return b != ' ' })
	s.write(token.Word(code))
	s.spaceDue = token.SpaceAfter(code)
}

// sign writes what is neither a keyword nor a string, and returns how many bytes it took.
func (s *speller) sign(typed []byte, at int, inVAL bool) int {
	b := typed[at]
	var before, after byte
	if at > 0 {
		before = typed[at-1]
	}
	if at+1 < len(typed) {
		after = typed[at+1]
	}
	text, size := encode(typed[at:])
	switch {
	case startsWithAny(text, ":;,"):
		s.spaceDue = false
	case b == ' ' && (isAlphanumeric(before) && isAlphanumeric(after) || inVAL && !besideKeyword(typed, at)):
	case b == ' ':
		text = storedSpace
	case b == '@':
		text = `\@`
	case b == token.Spectrum || b == token.Play || b == syntax.Free && s.spelling == worded && !inVAL:
		text = `\{` + syntax.WordOf(b) + "}"
	case s.spelling == guarded && (b == '<' || b == '>' || token.IsLetter(b) && (isAlphanumeric(before) || isAlphanumeric(after))),
		at+1 == len(typed) && !inVAL && strings.HasSuffix(text, " "):
		text = byCode(b)
	}
	s.write(text)
	return size
}

func besideKeyword(typed []byte, at int) bool {
	before, after := bytes.TrimRight(typed[:at], " "), bytes.TrimLeft(typed[at:], " ")
	return len(before) > 0 && before[len(before)-1] >= token.First || len(after) > 0 && after[0] >= token.First
}

// quoted writes the string that typed starts with, and returns its size.
func (s *speller) quoted(typed []byte, brackets *nesting, inVAL bool) int {
	quote := `"`
	if inVAL {
		quote = `""`
	}
	end := stringEnd(strings.ReplaceAll(string(typed), "\n", " "), 0, quote)
	if end < 0 {
		s.lastCharacters(typed)
		return len(typed)
	}
	s.write(quote)
	if inside := typed[len(quote):end]; !inVAL && brackets.feedsVAL(string(typed[end+1:])) {
		s.code(inside, nil, true)
		s.spaceDue = false
	} else {
		s.write(Spell(inside))
	}
	s.write(quote)
	return end + len(quote)
}

// lastCharacters writes those that end the line, where an editor would trim a space.
func (s *speller) lastCharacters(typed []byte) {
	text := Spell(typed)
	if last := len(typed) - 1; strings.HasSuffix(text, " ") {
		text = Spell(typed[:last]) + byCode(typed[last])
	}
	s.write(text)
}

// hidden writes the escape for what is stored after some bytes.
func (s *speller) hidden(before, stored []byte) {
	value := noHidden
	if len(stored) > 0 {
		value = formatNumber(stored)
	}
	if nearest, ok := parseNumber(lastNumber(before)); ok && bytes.Equal(nearest, stored) {
		value = ""
	}
	s.write(hiddenEscape + value + "}")
}

// lastNumber returns the decimal number with which some bytes end, or "".
func lastNumber(typed []byte) string {
	for start := max(1, len(typed)-maxWord); start < len(typed); start++ {
		before, text := typed[start-1], string(typed[start:])
		if !isAlphanumeric(before) && before != token.Bin && !token.IsLetter(text[0]) && numberAt(text) == text {
			return text
		}
	}
	return ""
}
