package machine

import "github.com/zxnim/zxnim/internal/spectrum/calc"

// Report is one of the ROM's reasons for stopping, or None.
type Report byte

// The reports, in the order of their codes.
const (
	None Report = iota
	OK
	NextWithoutFor
	VariableNotFound
	SubscriptWrong
	OutOfMemory
	OutOfScreen
	NumberTooBig
	ReturnWithoutGoSub
	EndOfFile
	StopStatement
	InvalidArgument
	OutOfRange
	Nonsense
	BreakRepeats
	OutOfData
	InvalidFileName
	NoRoomForLine
	StopInInput
	ForWithoutNext
	InvalidDevice
	InvalidColour
	Break
	RAMTopNoGood
	StatementLost
	InvalidStream
	FnWithoutDef
	ParameterError
	TapeError
)

var reportTexts = [...]string{
	"", "0 OK", "1 NEXT without FOR", "2 Variable not found", "3 Subscript wrong", "4 Out of memory",
	"5 Out of screen", "6 Number too big", "7 RETURN without GOSUB", "8 End of file", "9 STOP statement",
	"A Invalid argument", "B Integer out of range", "C Nonsense in BASIC", "D BREAK - CONT repeats",
	"E Out of DATA", "F Invalid file name", "G No room for line", "H STOP in INPUT", "I FOR without NEXT",
	"J Invalid I/O device", "K Invalid colour", "L BREAK into program", "M RAMTOP no good", "N Statement lost",
	"O Invalid stream", "P FN without DEF", "Q Parameter error", "R Tape loading error",
}

// String returns the code and the words, such as "5 Out of screen".
func (r Report) String() string { return reportTexts[r] }

// Number returns the report as ERR NR holds it, where OK is 255.
func (r Report) Number() byte { return byte(r-OK) - 1 }

// ReportOf is the reverse. It returns None for a number that no report has.
func ReportOf(number byte) Report {
	if number+1 > byte(TapeError-OK) {
		return None
	}
	return OK + Report(number+1)
}

// IsFailure reports whether the program went wrong, rather than ended or was stopped.
func (r Report) IsFailure() bool {
	switch r {
	case None, OK, StopStatement, StopInInput, Break, BreakRepeats:
		return false
	default:
		return true
	}
}

// Check returns the report for a calculation that has failed, and otherwise None.
func Check(n calc.Number) Report {
	switch n {
	case calc.TooBig:
		return NumberTooBig
	case calc.Invalid:
		return InvalidArgument
	}
	return None
}

// ToWord rounds a number to an integer from 0 to 65535.
func ToWord(n calc.Number) (uint16, Report) {
	magnitude, negative, fits := n.Round()
	if !fits || negative {
		return 0, OutOfRange
	}
	return uint16(magnitude), None
}

// ToByte rounds a number to an integer from 0 to 255.
func ToByte(n calc.Number) (byte, Report) {
	b, negative, r := toSigned(n)
	if negative {
		return 0, OutOfRange
	}
	return b, r
}

// ToValue rounds what POKE and OUT are given, which may be from -255 to 255.
func ToValue(n calc.Number) (byte, Report) {
	b, negative, r := toSigned(n)
	if negative {
		b = -b
	}
	return b, r
}

func toSigned(n calc.Number) (magnitude byte, negative bool, r Report) {
	size, negative, fits := n.Round()
	switch {
	case n.Failed():
		return 0, false, Check(n)
	case !fits || size > 255:
		return 0, false, OutOfRange
	}
	return byte(size), negative, None
}

// ToPair rounds two coordinates to a byte each. Like the ROM, it drops their signs.
func ToPair(first, second calc.Number) (a, b byte, r Report) {
	b, _, r = toSigned(second)
	if r == None {
		a, _, r = toSigned(first)
	}
	return a, b, r
}
