package listing

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// remark keeps all but the space that LIST puts after REM, and those that end the row.
func (l *lexer) remark() {
	end := len(trimEnd(l.text)) // which the spaces that draw a block may pass
	if char, size := utf8.DecodeRuneInString(l.rest()); char != '\n' && unicode.IsSpace(char) {
		l.at += size
	}
	for l.more() && l.at < end {
		if l.rest()[0] == '\n' {
			l.fail(faultf(len(l.text)-len(trimStart(l.rest())), noNumber))
		}
		l.character()
	}
	l.text = l.text[:l.at]
}

// quoted reads a string. Within VAL's string, one starts and ends with two quotes.
func (l *lexer) quoted() {
	quote := `"`
	if l.inVAL {
		quote = `""`
	}
	end := stringEnd(l.text, l.at, quote)
	if end < 0 && !l.unchecked && !l.inVAL {
		l.fail(faultf(l.at, "this string has no closing quote"))
		return
	}
	whole := l.text
	isExpression := end >= 0 && !l.inVAL && l.nesting.feedsVAL(whole[end+1:])
	l.emit(1, '"')
	if end >= 0 {
		l.text = whole[:end]
	}
	if isExpression {
		l.expression()
	}
	for l.more() {
		l.character()
	}
	l.text = whole
	if end >= 0 && l.fault == nil {
		l.emit(len(quote), []byte(quote)...)
	}
	l.nesting.follow('"')
	l.expecting = anOperator
}

// stringEnd returns the offset of the quote that closes the string at start, or -1.
// A doubled quote is part of the string.
func stringEnd(text string, start int, quote string) int {
	for at := start + len(quote); at < len(text) && text[at] != '\n'; at++ {
		if strings.HasPrefix(text[at:], quote+quote) {
			at += 2*len(quote) - 1
		} else if strings.HasPrefix(text[at:], quote) {
			return at
		}
	}
	return -1
}

// expression reads the inside of a string that VAL is given, where keywords are keywords.
func (l *lexer) expression() {
	outer, command, numbers := l.nesting, l.command, l.numbers
	l.inVAL, l.expecting, l.nesting, l.command = true, anOperand, nesting{}, 0
	l.code()
	l.inVAL, l.nesting, l.command, l.numbers = false, outer, command, numbers
}

func (l *lexer) number() {
	start, text := len(l.typed), numberAt(l.rest())
	typed := text
	if l.last() == token.Bin {
		start--
		if hex := wordAt(l.rest()); len(hex) > 2 && strings.EqualFold(hex[:2], "0x") { // zmakebas's
			if n, err := strconv.ParseUint(hex[2:], 16, 32); err == nil {
				text, typed = hex, strconv.FormatUint(n, 2)
			}
		}
	}
	l.emit(len(text), []byte(typed)...)
	l.endNumber(start)
}

func (l *lexer) endNumber(start int) {
	l.numbers = append(l.numbers, span{start, len(l.typed)})
	l.nesting.follow('0')
	l.expecting = anOperator
}

// numberAt returns the number, without a sign, that text starts with.
func numberAt(text string) string {
	size := len(digits(text))
	if startsWithAny(text[size:], ".") {
		size += 1 + len(digits(text[size+1:]))
	}
	if startsWithAny(text[size:], "eE") {
		power := size + 1
		if startsWithAny(text[power:], "+-") {
			power++
		}
		if digits(text[power:]) != "" {
			size = power + len(digits(text[power:]))
		}
	}
	return text[:size]
}

func (l *lexer) label() {
	line, size := l.scope.labelAt(l.rest())
	switch {
	case size > 0:
		start := len(l.typed)
		l.emit(size, strconv.AppendInt(nil, int64(line), 10)...)
		l.endNumber(start)
	case l.unchecked || l.inVAL:
		l.sign()
	default:
		l.fail(faultf(l.at, "no line has the label @%s", wordAt(l.rest()[1:])))
	}
}

// hiddenNumber reads the escape that says what is stored after a number's digits.
func (l *lexer) hiddenNumber() {
	value, _, closed := strings.Cut(l.rest()[len(hiddenEscape):], "}")
	size := len(hiddenEscape) + len(value) + 1
	if n := len(l.numbers) - 1; value == "" && n >= 0 {
		value = string(l.typed[l.numbers[n].start:l.numbers[n].end])
	}
	stored, ok := parseNumber(value)
	if !closed || l.inVAL || !ok && value != noHidden {
		l.fail(faultf(l.at, `a hidden number is written as \{=1.5}, \{=#8140000000} or \{=none}, outside strings`))
		return
	}
	l.given[len(l.typed)] = stored
	l.at += size
}
