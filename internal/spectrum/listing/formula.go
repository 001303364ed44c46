package listing

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// VAL knows a keyword only by its code, as the ROM's does. So one that is spelled out in a
// string stays letters, unless the string stands right after VAL.

// AdviceForVAL returns what to add to the report of a VAL that has failed on a string:
// how to write a keyword that is only letters in it. That is "" if it has none.
func AdviceForVAL(formula string) string {
	inner := lexer{text: Spell([]byte(formula)), scope: &scope{}, unchecked: true, given: hidden{}}
	inner.expression()
	if inner.spelled.code == 0 {
		return ""
	}
	return fmt.Sprintf(`; %s is only letters in VAL's string: write or type it as \{%[1]s}`, token.Word(inner.spelled.code))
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
