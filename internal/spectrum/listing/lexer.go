package listing

import (
	"bytes"
	"cmp"
	"strings"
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
	glued     bool // and with no space before the next word
	nesting   nesting
	inVAL     bool // the text ends with a string that VAL is given
	spaces    span // the latest that were kept, which a keyword after them takes back

	typed    []byte
	origins  []int // the offset in text of each byte of typed
	numbers  []span
	given    hidden // by escapes
	declared []string
	fault    *fault
	warnings []*fault
	spelled  keyword // the first that was written in letters
}

func lex(text string, s *scope, unchecked bool) *lexer {
	if !strings.Contains(text, `"`) && strings.ContainsAny(text, "“”") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "“", `"`+padding), "”", `"`+padding)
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

func (l *lexer) warn(format string, args ...any) {
	l.warnings = append(l.warnings, faultf(l.at, format, args...))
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
		case token.IsLetter(rest[0]):
			l.word()
		case token.IsDigit(rest[0]) && l.expecting == moreOfTheName:
			l.name(wordAt(rest))
		case token.IsDigit(rest[0]) || rest[0] == '.':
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

// space keeps one space where without it two words or strings would become one. The
// string that VAL is given keeps all of its spaces, but for those beside a keyword.
func (l *lexer) space() {
	next := trimStart(l.rest())
	spaces := l.rest()[:len(l.rest())-len(next)]
	l.at += len(spaces)
	kept := len(l.typed)
	switch {
	case l.inVAL && l.last() < token.First:
		l.emit(0, bytes.Repeat([]byte{' '}, utf8.RuneCountInString(spaces))...)
	case isAlphanumeric(l.last()) && wordAt(next) != "", l.last() == '"' && startsWithAny(next, `"`):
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
		l.command, l.capitals, l.glued = k.code, isUpperCase(k.spelling), !k.isWhole()
	}
	l.spelled = cmp.Or(l.spelled, k)
	l.emit(len(k.spelling), k.code)
	l.nesting.follow(k.code)
	switch k.code {
	case token.Rem:
		l.expecting = anOperator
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
	switch {
	case why == "":
	case size > 0 && l.command == token.Rem:
		l.warn("the Spectrum lacks this character, so ? is stored for it and for any others like it in a REM")
		typed = []byte{'?'}
	default:
		l.fail(&fault{l.at, why})
		return
	}
	l.emit(size, typed...)
}
