package listing

import (
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// On a Spectrum a keyword has a key of its own, so any letters may make a name. In text
// the two look alike. A word is a name if the program sets a variable of that name, and
// otherwise a keyword if it spells one. Failing both, it may be keywords and declared names
// with no spaces between them. The author is told wherever that could as well be a mistyped name.

func (l *lexer) word() {
	k := keywordAt(l.rest())
	if foreign := foreignKeywordAt(l.rest()); l.isForeignKeyword(foreign) {
		l.keyword(foreign)
		return
	}
	switch l.expecting {
	case aCommand:
		l.commandWord(k)
	case aTarget:
		l.target()
	case anOperand:
		l.operand(k)
	case anOperator:
		l.keywordIf(k.code != 0, k)
	case moreOfTheName:
		isAfterName := isAlphanumeric(l.text[l.at-1]) // in one word, which operand has split
		l.keywordIf(k.isWhole() || l.isGluedInfix(k, lookAhead) && (isAfterName || l.splitsAt(0)), k)
	}
}

func (l *lexer) keywordIf(isKeyword bool, k keyword) {
	if isKeyword {
		l.keyword(k)
		return
	}
	l.refuseForeign()
	l.name(wordAt(l.rest()))
}

func (l *lexer) name(name string) {
	if len(name) == 1 {
		l.declared = append(l.declared, name) // it may be an argument of DEF FN
	}
	l.emit(len(name), []byte(name)...)
	l.nesting.follow('a')
	l.expecting = moreOfTheName
}

// keyCaps are the commands that are printed short on a Spectrum's keys.
var keyCaps = map[string]byte{"CONT": token.Continue, "RAND": token.Randomize}

func (l *lexer) commandWord(k keyword) {
	word := wordAt(l.rest())
	after := trimStart(strings.TrimPrefix(l.rest()[len(word):], "$"))
	assigns := startsWithAny(after, "=") || len(word) == 1 && startsWithAny(after, "(")
	switch {
	case k.isCommand() && (k.isWhole() || l.isGluedCommand(k, assigns)):
		l.keyword(k)
	case keyCaps[strings.ToUpper(word)] != 0 && !assigns:
		l.keyword(keyword{keyCaps[strings.ToUpper(word)], word, l.rest()[len(word):]})
	case l.unchecked:
		l.expecting = anOperand
		l.operand(k)
	case assigns:
		l.fail(faultf(l.at, "an assignment needs LET before it"))
	default:
		l.refuseForeign()
		l.fail(faultf(l.at, "a statement starts with a command, and %s is not one", word))
	}
}

// isGluedCommand accepts PRINTa and GOTO10, but not "letter=1" as LET ter=1, nor "lett a=1" as LET t a=1.
func (l *lexer) isGluedCommand(k keyword, assigns bool) bool {
	switch {
	case k.standsOut():
		return true
	case l.scope.names == nil:
		return digits(k.rest) != ""
	case assigns:
		return k.code == token.If || k.code == token.For || k.code == token.Let && len(wordAt(k.rest)) == 1
	case k.code != token.Rem && token.IsLetter(k.rest[0]) && keywordAt(k.rest).code == 0 && startsName(k.rest[len(wordAt(k.rest)):]):
		return false // the two would make one name
	}
	return strings.Contains(k.spelling, " ") || l.foreignWord() == ""
}

// startsName reports whether text has a space, and then a word that is no keyword.
func startsName(text string) bool {
	next := trimStart(text)
	return next != text && wordAt(next) != "" && keywordAt(next).code == 0
}

// target reads a variable that is being set. That of LET runs to the end of its words.
func (l *lexer) target() {
	name := wordAt(l.rest())
	if l.last() == token.Let {
		name = trimEnd(prefix(l.rest(), func(b byte) bool { return isAlphanumeric(b) || b == ' ' }))
	}
	l.declared = append(l.declared, name)
	l.name(name)
}

func (l *lexer) operand(k keyword) {
	word := wordAt(l.rest())
	name, inner := l.scope.nameAt(l.rest()), l.innerKeyword(k)
	switch {
	case l.isAskedFor(word, k):
		l.target()
	case name != "" && l.isName(name, k):
		if k.isConstant() && k.spelling == name {
			l.warn(bothWays, token.Word(k.code), "variable")
		}
		l.name(name)
	case inner.standsOut():
		l.keyword(inner)
	case k.isWhole():
		if name == k.spelling && !k.hasOperand() {
			l.warn(bothWays, token.Word(k.code), "keyword")
		} else if inner.code != 0 && startsWithAny(k.rest, "+-") {
			l.warn("%s is read as one keyword, but could be %s %s: add a space to say which", word, inner.spelling, wordAt(inner.rest))
		}
		l.keyword(k)
	case l.foreignWord() != "":
		l.keywordIf(false, k)
	case l.isGluedPrefix(k, lookAhead):
		l.keywordIf(l.splitsAt(0), k)
	default:
		if size := l.gluedName(l.rest(), lookAhead); size > 0 && l.splitsAt(size) {
			word = word[:size]
		} else if strings.EqualFold(word, "FREE") && !l.unchecked {
			l.warn(`%s is read as a variable, which the program never sets: for the Timex's keyword, write \{FREE}`, word)
		}
		l.name(word)
	}
}

// innerKeyword returns the AT of ATn: a keyword that starts the longer one k, and that a declared name follows.
func (l *lexer) innerKeyword(k keyword) keyword {
	inner := keywordAt(k.spelling[:max(0, len(k.spelling)-1)])
	inner.rest = l.rest()[len(inner.spelling):]
	if inner.code == 0 || !l.scope.declares(wordAt(inner.rest)) {
		return keyword{}
	}
	return inner
}

const bothWays = "%s is both a keyword and a variable of this program, and is read here as the %s: rename the variable"

// splitsAt reports whether the next word has a keyword at an offset. If it could be one name, that is
// a mistake, or a warning in a statement that has already left out a space.
func (l *lexer) splitsAt(at int) bool {
	word, k := wordAt(l.rest()), keywordAt(l.rest()[at:])
	end := at + len(k.spelling)
	switch {
	case k.code == token.Then || k.isConstant() && keywordAt(k.rest).code == token.Then || k.code == token.To && l.command == token.For:
		return true // the statement needs it
	case k.standsOut() || end > len(word) || startsWithAny(l.rest()[len(word):], "$("):
		return true // no name is written so
	case at == 0 && end < len(word) && digits(k.rest) == word[end:] && l.scope.names != nil && !l.scope.declaresNumbered(k.spelling):
		return true // as in TAB5, unless there may be a tab1
	case l.unchecked:
		return false
	}
	pieces := strings.TrimSpace(word[:at] + " " + token.Word(k.code) + " " + word[end:])
	if l.glued {
		l.warn("%s is read as %s, since the program sets no variable of that name: add the space, or correct the name", word, pieces)
	} else {
		l.fail(faultf(l.at, "%s could be %s, or a variable that the program never sets: add the space, or correct the name", word, pieces))
	}
	return l.glued
}

// isAskedFor reports whether a word is a whole item of an INPUT, and so a variable that it sets.
func (l *lexer) isAskedFor(word string, k keyword) bool {
	before, after := l.nesting.last, trimStart(l.rest()[len(word):])
	isItem := l.command == token.Input && l.nesting.depth() == 0 &&
		(before == token.Input || before == ';' || before == ',' || before == '\'') && (after == "" || startsWithAny(after, ";,':"))
	isValue := k.isWhole() && (k.isConstant() || k.code == token.Bin)
	isGlued := k.standsOut() || controlOf[k.code] != 0 && digits(k.rest) != ""
	return isItem && !isValue && !isGlued
}

// isName judges a declared name, which may also spell the keyword k.
func (l *lexer) isName(name string, k keyword) bool {
	switch {
	case len(name) > 1 && startsWithAny(l.rest()[len(name):], "$("):
		return false // a string or an array has one letter
	case len(k.spelling) != len(name):
		return true
	}
	declared := l.scope.names[strings.ToLower(name)]
	return !k.hasOperand() && (isUpperCase(declared) || !isUpperCase(name))
}

// lookAhead is how many pieces of a word must make sense before the first is believed.
const lookAhead = 4

// mayBeGlued reports whether a keyword that is only part of a word is written as the others are.
func (l *lexer) mayBeGlued(k keyword) bool {
	return k.standsOut() || l.scope.names != nil && isUpperCase(k.spelling) == l.capitals
}

// isGluedPrefix accepts INTx, TAB5, FNr( and the RND of RNDTHEN.
func (l *lexer) isGluedPrefix(k keyword, pieces int) bool {
	if k.isConstant() {
		return l.mayBeGlued(k) && l.isGluedInfix(keywordAt(k.rest), pieces-1)
	}
	isStringOrArray := len(wordAt(k.rest)) == 1 && startsWithAny(k.rest[1:], "$(")
	return k.isPrefix() && (isStringOrArray || k.standsOut() || digits(k.rest) == wordAt(k.rest) ||
		l.mayBeGlued(k) && l.isOperand(k.rest, pieces-1))
}

// isGluedInfix accepts TOb and THENPRINT.
func (l *lexer) isGluedInfix(k keyword, pieces int) bool {
	return k.isInfix() && (k.standsOut() || l.mayBeGlued(k) && (k.code == token.Then || l.isOperand(k.rest, pieces-1)))
}

// gluedName returns the size of the a of aTOb, or 0.
func (l *lexer) gluedName(text string, pieces int) int {
	for size := len(wordAt(text)) - 1; size > 0; size-- {
		if l.scope.declares(text[:size]) && l.isGluedInfix(keywordAt(text[size:]), pieces-1) {
			return size
		}
	}
	return 0
}

// isOperand reports whether the rest of a word makes sense as an operand and what follows one.
func (l *lexer) isOperand(text string, pieces int) bool {
	word := wordAt(text)
	if pieces <= 0 || word == "" || token.IsDigit(word[0]) || l.scope.declares(word) {
		return true
	}
	k := keywordAt(text)
	return k.isWhole() || len(word) == 1 && startsWithAny(text[1:], "$(") || l.isGluedPrefix(k, pieces) || l.gluedName(text, pieces) > 0
}
