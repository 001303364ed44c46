package listing

import (
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// The words of other BASICs that people bring to this one. A function ends in $ or
// in its bracket. Commands are known only at the start of a statement.
const (
	foreignCommands = "CALL CASE CHAIN COLOR COLOUR DECLARE DEF DEFINT DO END ENDIF ENDPROC EXIT FAST FUNCTION GET " +
		"HOME LOCAL LOCATE LOOP MODE ON PROC PSET REPEAT SCREEN SCROLL SELECT SLEEP SLOW SUB SWAP SYS " +
		"UNPLOT UNTIL VDU WAIT WEND WHILE"
	foreignOperators = "DIV ELSE ELSEIF MOD USING XOR"
	foreignFunctions = "GET$ HEX$ LEFT$ MID$ RIGHT$ SPACE$ STRING$ TIME$ ASC( CHR( FIX( FRE( INP( INSTR( LOG( POS( SPC( SQRT( STR("
)

// foreignAdvice says how Sinclair BASIC does the same.
var foreignAdvice = map[string]string{
	"MID$": "a$(2 TO 4)", "LEFT$": "a$( TO 3)", "RIGHT$": "a$(LEN a$-2 TO )", "ASC": "CODE", "LOG": "LN", "SQRT": "SQR",
	"END": "STOP", "LOCATE": "PRINT AT", "GET": "INKEY$", "GET$": "INKEY$", "MOD": "a-b*INT (a/b)", "ELSE": "a second IF",
	"ON": "GO TO with an expression", "CHR": "CHR$", "STR": "STR$", "SLEEP": "PAUSE",
}

func isAmong(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

// foreignWord returns the word that comes next, in capitals, if it is another BASIC's.
func (l *lexer) foreignWord() string {
	word := strings.ToUpper(wordAt(l.rest()))
	next := l.rest()[len(word):]
	switch {
	case len(word) < 2:
		return ""
	case startsWithAny(next, "$") && isAmong(word+"$", foreignFunctions):
		return word + "$"
	case l.expecting == aCommand && isAmong(word, foreignCommands),
		startsWithAny(trimStart(next), "(") && isAmong(word+"(", foreignFunctions),
		isAmong(word, foreignOperators) && (l.expecting != anOperand || word == "USING"):
		return word
	}
	return ""
}

func (l *lexer) refuseForeign() {
	word := l.foreignWord()
	switch {
	case word == "" || l.unchecked:
	case foreignAdvice[word] != "":
		l.fail(faultf(l.at, "%s is a word from another BASIC: on a Spectrum, use %s", word, foreignAdvice[word]))
	default:
		l.fail(faultf(l.at, "%s is a word from another BASIC, which the Spectrum's lacks", word))
	}
}

// foreignKeywordAt is keywordAt for the 128K's and the Timex's keywords, which it takes only as whole words.
func foreignKeywordAt(text string) keyword {
	for _, f := range &syntax.ForeignWords {
		size := spells(text, f.Word)
		if f.Code != 0 && size > 0 && (wordAt(text[size:]) == "" || digits(text[size:]) != "" && !syntax.IsForeignFunction(f.Code)) {
			return keyword{f.Code, text[:size], text[size:]}
		}
	}
	return keyword{}
}

// isForeignKeyword reports whether such a keyword stands where it belongs, and cannot be a variable.
func (l *lexer) isForeignKeyword(k keyword) bool {
	switch {
	case k.code == 0 || k.code == syntax.Free || l.inVAL || l.unchecked && (l.scope.names != nil || !k.hasOperand()):
		return false
	case k.code == syntax.Stick:
		return l.expecting == anOperand && startsWithAny(trimStart(k.rest), "(")
	}
	return l.expecting == aCommand && !startsWithAny(trimStart(k.rest), "=") || k.code == syntax.Reset && l.last() == syntax.OnErr
}
