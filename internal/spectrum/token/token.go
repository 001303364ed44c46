// Package token is the Spectrum's character set as a program holds it: the keywords,
// which are one byte each, and the control codes.
package token

// The control codes. A colour is followed by one byte, and AT and TAB by two.
const (
	Comma byte = 6
	Left  byte = 8
	Right byte = 9
	Down  byte = 10
	Up    byte = 11
	// Delete is only ever typed.
	Delete byte = 12
	Enter  byte = 13
	// Number follows the digits of a number in a line, and is followed by its five bytes.
	Number byte = 14

	InkControl     byte = 16
	PaperControl   byte = 17
	FlashControl   byte = 18
	BrightControl  byte = 19
	InverseControl byte = 20
	OverControl    byte = 21
	AtControl      byte = 22
	TabControl     byte = 23
)

// The graphics.
const (
	FirstBlock byte = 128 // sixteen quarter blocks
	FirstUDG   byte = 144 // the user graphics A to U
	UDGs            = 21
)

// The keywords. A 128K reads the user graphics T and U as two more, [Spectrum] and [Play].
const (
	Spectrum byte = 163 + iota
	Play
	Rnd
	Inkey
	Pi
	Fn
	Point
	ScreenStr
	Attr
	At
	Tab
	ValStr
	Code
	Val
	Len
	Sin
	Cos
	Tan
	Asn
	Acs
	Atn
	Ln
	Exp
	Int
	Sqr
	Sgn
	Abs
	Peek
	In
	Usr
	Str
	Chr
	Not
	Bin
	Or
	And
	AtMost
	AtLeast
	Unequal
	Line
	Then
	To
	Step
	DefFn
	Cat
	Format
	Move
	Erase
	Open
	Close
	Merge
	Verify
	Beep
	Circle
	Ink
	Paper
	Flash
	Bright
	Inverse
	Over
	Out
	LPrint
	LList
	Stop
	Read
	Data
	Restore
	New
	Border
	Continue
	Dim
	Rem
	For
	GoTo
	GoSub
	Input
	Load
	List
	Let
	Pause
	Next
	Poke
	Print
	Plot
	Run
	Save
	Randomize
	If
	Cls
	Draw
	Clear
	Return
	Copy
)

// First is the 48K's first keyword. All the codes from it to 255 are keywords.
const First = Rnd

var words = [...]string{
	"RND", "INKEY$", "PI", "FN", "POINT", "SCREEN$", "ATTR", "AT", "TAB", "VAL$", "CODE", "VAL", "LEN",
	"SIN", "COS", "TAN", "ASN", "ACS", "ATN", "LN", "EXP", "INT", "SQR", "SGN", "ABS", "PEEK", "IN", "USR",
	"STR$", "CHR$", "NOT", "BIN", "OR", "AND", "<=", ">=", "<>", "LINE", "THEN", "TO", "STEP",
	"DEF FN", "CAT", "FORMAT", "MOVE", "ERASE", "OPEN #", "CLOSE #", "MERGE", "VERIFY", "BEEP", "CIRCLE",
	"INK", "PAPER", "FLASH", "BRIGHT", "INVERSE", "OVER", "OUT", "LPRINT", "LLIST", "STOP", "READ", "DATA",
	"RESTORE", "NEW", "BORDER", "CONTINUE", "DIM", "REM", "FOR", "GO TO", "GO SUB", "INPUT", "LOAD", "LIST",
	"LET", "PAUSE", "NEXT", "POKE", "PRINT", "PLOT", "RUN", "SAVE", "RANDOMIZE", "IF", "CLS", "DRAW",
	"CLEAR", "RETURN", "COPY",
}

// Word returns the spelling of a 48K keyword, or "" for any other code.
func Word(code byte) string {
	if code < First {
		return ""
	}
	return words[code-First]
}

// SpaceBefore reports whether LIST puts a space before a keyword, if there is none already.
func SpaceBefore(code byte) bool { return code >= Or && Word(code)[0] >= 'A' }

// SpaceAfter reports whether LIST puts a space after a keyword.
func SpaceAfter(code byte) bool {
	if code < Fn {
		return false
	}
	last := Word(code)[len(Word(code))-1]
	return last == '$' || last >= 'A'
}
