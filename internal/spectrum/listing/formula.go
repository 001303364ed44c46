package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// VAL knows a keyword only by its code, as the ROM's does. So one that is spelled out in a
// string stays letters, unless the string stands right after VAL.

// AdviceForVAL says how to write a keyword that is only letters in a string that VAL
// has failed on. It returns "" if the string has none.
func AdviceForVAL(formula string) string {
	inner := lexer{text: encodeAll([]byte(formula)), scope: &scope{}, unchecked: true, given: hidden{}}
	inner.expression()
	if inner.spelled.code == 0 {
		return ""
	}
	return fmt.Sprintf(`%s is only letters in VAL's string: write or type it as \{%[1]s}`, token.Word(inner.spelled.code))
}

// WithKeywords returns an answer to INPUT in which each escape such as \{SQR} has become its keyword.
func WithKeywords(typed []byte) []byte {
	parts := strings.Split(string(typed), `\{`)
	line := []byte(parts[0])
	for _, part := range parts[1:] {
		if k := keywordAt(part); k.code != 0 && strings.HasPrefix(k.rest, "}") {
			line = append(append(line, k.code), k.rest[1:]...)
		} else {
			line = append(append(line, `\{`...), part...)
		}
	}
	return line
}

// doubtFormula warns of a string that looks meant for VAL, in a program that gives VAL a
// variable. Its keywords stay letters, since the program may as well print it.
func (l *lexer) doubtFormula() {
	if l.command != token.Let && l.command != token.Data && l.nesting.depth() == 0 {
		return
	}
	inner := lexer{text: l.rest(), scope: l.scope, given: hidden{}}
	inner.expression()
	if inner.fault != nil || inner.spelled.code == 0 || inner.hasUnset || string(inner.typed) == string([]byte{token.In}) {
		return
	}
	for _, ending := range []string{"", "1", "1)"} { // it may be the first of some pieces
		if _, mistake := syntax.Enter(slices.Concat([]byte{token.Data}, inner.typed, []byte(ending))); mistake == nil {
			l.warn(`%s is only letters in this string, which VAL cannot use: if it is meant for VAL, write \{%[1]s}`, token.Word(inner.spelled.code))
			return
		}
	}
}
