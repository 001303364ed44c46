package listing

import (
	"slices"
	"strings"
)

// The words of other BASICs that people bring to this one. A function ends in $ or
// in its bracket. Commands are known only at the start of a statement.
const (
	foreignCommands = "CALL CASE CHAIN COLOR COLOUR DECLARE DEF DEFINT DELETE DO END ENDIF ENDPROC EXIT FAST FUNCTION GET " +
		"HOME LOCAL LOCATE LOOP MODE ON PROC PSET REPEAT RESET SCREEN SCROLL SELECT SLEEP SLOW SOUND SUB SWAP SYS " +
		"UNPLOT UNTIL VDU WAIT WEND WHILE"
	foreignOperators = "DIV ELSE ELSEIF MOD USING XOR"
	foreignFunctions = "GET$ HEX$ LEFT$ MID$ RIGHT$ SPACE$ STRING$ TIME$ ASC( CHR( FIX( FRE( INP( INSTR( LOG( POS( SPC( SQRT( STR("
	commandsOf128K   = "SPECTRUM PLAY" // in the order of their codes
)

// foreignAdvice says how Sinclair BASIC does the same.
var foreignAdvice = map[string]string{
	"MID$": "a$(2 TO 4)", "LEFT$": "a$( TO 3)", "RIGHT$": "a$(LEN a$-2 TO )", "ASC": "CODE", "LOG": "LN", "SQRT": "SQR",
	"END": "STOP", "LOCATE": "PRINT AT", "GET": "INKEY$", "GET$": "INKEY$", "MOD": "a-b*INT (a/b)", "ELSE": "a second IF",
	"ON": "GO TO with an expression", "CHR": "CHR$", "STR": "STR$", "SLEEP": "PAUSE", "SOUND": "BEEP",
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
	case l.expecting == aCommand && isAmong(word, foreignCommands+" "+commandsOf128K),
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
	case isAmong(word, commandsOf128K):
		l.fail(faultf(l.at, "%s is a keyword of the 128K Spectrum, which the 48K lacks", word))
	case foreignAdvice[word] != "":
		l.fail(faultf(l.at, "%s is a word from another BASIC: on a Spectrum, use %s", word, foreignAdvice[word]))
	default:
		l.fail(faultf(l.at, "%s is a word from another BASIC, which the Spectrum's lacks", word))
	}
}
