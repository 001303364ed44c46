package listing

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Tokenise returns a direct command, or an answer to INPUT, as if its keywords had been
// typed with their own keys. It checks nothing, and adds no hidden numbers. The text
// ends at a character that the Spectrum lacks, which becomes a question mark.
func Tokenise(text string) []byte {
	l := lex(text, &scope{}, true)
	if l.fault != nil {
		return append(l.typed, '?')
	}
	return l.typed
}

// expecting says what may come next in a line, and so how a word there is read.
type expecting int

const (
	aCommand expecting = iota
	aTarget            // the variable after LET, FOR and the like
	anOperand
	anOperator
	moreOfTheName // or an operator
)

// span is a part of a line's tokens.
type span struct{ start, end int }

// lexer turns the text of one line's statements into the bytes that a Spectrum's user would type.
type lexer struct {
	text      string
	at        int
	scope     *scope
	unchecked bool // so no word is a mistake

	expecting expecting
	command   byte // of the statement
	capitals  bool // the command was written in them
	nesting   nesting
	inVAL     bool // the text ends with a string that VAL is given
	spaces    span // the latest that were kept, which a keyword after them takes back

	typed    []byte
	origins  []int // the offset in text of each byte of typed
	numbers  []span
	given    hidden // by escapes
	declared []string
	fault    *fault
}

func lex(text string, s *scope, unchecked bool) *lexer {
	if !strings.Contains(text, `"`) && strings.ContainsAny(text, "“”") {
		text = strings.NewReplacer("“", `"`+padding, "”", `"`+padding).Replace(text)
	}
	l := &lexer{text: text, scope: s, unchecked: unchecked, given: hidden{}}
	l.code()
	return l
}

// padding stands for nothing. It keeps the offsets of a text when a plain quote replaces a curly one.
const padding = "\x00\x00"

func (l *lexer) rest() string { return l.text[l.at:] }

func (l *lexer) more() bool {
	if len(l.typed) > maxProgram {
		l.fail(faultf(0, "the line does not fit a 48K Spectrum, which has room for %d bytes", maxProgram))
	}
	l.at = len(l.text) - len(strings.TrimPrefix(l.rest(), padding))
	return l.fault == nil && l.at < len(l.text)
}

func (l *lexer) fail(f *fault) {
	if l.fault == nil {
		l.fault = f
	}
}

// emit adds the bytes that the next size bytes of the text stand for.
func (l *lexer) emit(size int, typed ...byte) {
	for i := range typed {
		l.origins = append(l.origins, l.at+min(i, max(size-1, 0)))
	}
	l.typed = append(l.typed, typed...)
	l.at += size
}

func (l *lexer) last() byte {
	if len(l.typed) == 0 {
		return 0
	}
	return l.typed[len(l.typed)-1]
}

// code reads everything but the insides of strings and remarks.
func (l *lexer) code() {
	for l.more() {
		rest := l.rest()
		switch {
		case rest != trimStart(rest):
			l.space()
		case rest[0] == '"':
			l.quoted()
		case isLetter(rest[0]):
			l.word()
		case isDigit(rest[0]) && l.expecting == moreOfTheName:
			l.name(wordAt(rest))
		case isDigit(rest[0]) || rest[0] == '.':
			l.number()
		case rest[0] == '@':
			l.label()
		case strings.HasPrefix(rest, storedSpace):
			l.emit(len(storedSpace), ' ')
		case strings.HasPrefix(rest, hiddenEscape):
			l.hiddenNumber()
		case startsWithAny(rest, "<>") && keywordAt(rest).code != 0:
			l.keyword(keywordAt(rest))
		default:
			l.sign()
		}
	}
}

// space keeps one space between two parts of a name or a number. The string that VAL
// is given keeps all of its spaces, but for those beside a keyword.
func (l *lexer) space() {
	next := trimStart(l.rest())
	spaces := l.rest()[:len(l.rest())-len(next)]
	l.at += len(spaces)
	kept := len(l.typed)
	switch {
	case l.inVAL && l.last() < token.First:
		l.emit(0, bytes.Repeat([]byte{' '}, utf8.RuneCountInString(spaces))...)
	case isAlphanumeric(l.last()) && wordAt(next) != "":
		l.emit(0, ' ')
	}
	l.spaces = span{kept, len(l.typed)}
}

func (l *lexer) keyword(k keyword) {
	if l.spaces.end == len(l.typed) {
		l.typed, l.origins = l.typed[:l.spaces.start], l.origins[:l.spaces.start]
	}
	l.spaces = span{-1, -1}
	if l.expecting == aCommand {
		l.command, l.capitals = k.code, isUpperCase(k.spelling)
	}
	l.emit(len(k.spelling), k.code)
	l.nesting.follow(k.code)
	switch k.code {
	case token.Rem:
		l.remark()
	case token.Then:
		l.expecting = aCommand
	case token.Let, token.Read, token.For, token.Next, token.Dim, token.Fn, token.DefFn:
		l.expecting = aTarget
	case token.Rnd, token.Inkey, token.Pi:
		l.expecting = anOperator
	default:
		l.expecting = anOperand
	}
}

// sign reads a mark of punctuation, or an escape.
func (l *lexer) sign() {
	before := len(l.typed)
	l.character()
	if len(l.typed) != before+1 || l.last() <= ' ' {
		return // the ROM passes over control codes
	}
	l.nesting.follow(l.last())
	switch sign := l.last(); {
	case sign == ':':
		l.expecting = aCommand
	case sign == ',' && l.command == token.Read && l.nesting.depth() == 0:
		l.expecting = aTarget
	case sign == ')' || sign == '$' || isAlphanumeric(sign):
		l.expecting = anOperator
	default:
		l.expecting = anOperand
	}
}

// character reads one character, or one escape.
func (l *lexer) character() {
	typed, size, why := decode(l.rest(), l.scope.plainBraces)
	if why != "" {
		l.fail(&fault{l.at, why})
		return
	}
	l.emit(size, typed...)
}

// remark keeps all but the space that LIST puts after REM, and those that end the row.
func (l *lexer) remark() {
	l.text = trimEnd(l.text)
	if char, size := utf8.DecodeRuneInString(l.rest()); char != '\n' && unicode.IsSpace(char) {
		l.at += size
	}
	for l.more() {
		if l.rest()[0] == '\n' {
			l.fail(faultf(len(l.text)-len(trimStart(l.rest())), noNumber))
		}
		l.character()
	}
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
	whole, isExpression := l.text, end >= 0 && !l.inVAL && l.nesting.feedsVAL(l.text[end+1:])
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
