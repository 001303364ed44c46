package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// How long the ROM takes, in T-states. These times and the machine's were fitted together,
// by least squares, to the time of each statement in about a thousand programs on the ROM,
// interrupts included. Steps that always come together may share their time in any way.
// TestLongProgramsKeepTheROMsPace holds the result, and testdata/README.md says how to fit them again.
const (
	scanTime      = 91  // each byte that is passed over, to reach a statement, a DATA or a DEF FN
	lineTime      = 260 // each line that is passed over
	jumpTime      = 400
	variableTime  = 300 // each variable that is passed over
	nameTime      = 490 // each character of a long name
	parameterTime = 58  // each parameter of a FN that is passed over

	digitTime     = 73   // each digit of a number in a line
	quotedTime    = 130  // each character of a string in a line
	copyTime      = 26   // each byte that is moved
	matchTime     = 210  // each character of two equal strings
	resizeTime    = 3200 // making room for a variable, or closing it up
	overwriteTime = 3200 // filling a string of a fixed length
	subscriptTime = 3000
	sliceTime     = 2700
	glyphTime     = 130 // each character that SCREEN$ tries

	roundTime        = 7600 // rounding a number that is no small integer
	longAddTime      = 1800 // the same for a sum
	longMultiplyTime = 3600 // and for a product
	divideTime       = 7900
	powerTime        = 381_000

	integerTime       = 22_700 // printing a small integer
	fractionTime      = 26_800 // printing any other number from 1 up
	smallFractionTime = 51_000 // or below 1
	strDigitTime      = 2800   // each character of a STR$
	checkTime         = 250    // each step of text that VAL or INPUT checks
	readDigitTime     = 7900   // each digit of a small integer in that
	readDecimalTime   = 17_000 // or of any other number
	listTime          = 300    // each byte of a LIST

	blockTime = 460     // each block of a tape, which loads in no time
	saveTime  = 350_000 // a tenth of a second, so that a loop cannot SAVE without end in one tick
)

// times holds what each step takes, before any of the above.
var times = [256]int32{
	syntax.Statement: 1000, syntax.EmptyStatement: 420, syntax.EndOfLine: 370, syntax.Skip: 45,
	syntax.Number: 2200, syntax.Literal: 920, syntax.Text: 3500, syntax.Variable: 3300,
	syntax.StringVariable: 2400, syntax.Array: 3900, syntax.StringArray: 3700, syntax.StringValue: 430,
	syntax.SliceFrom: 1200, syntax.Target: 2700, syntax.StringTarget: 2300, syntax.AssignString: 240,
	syntax.Negate: 1900, syntax.Join: 6200, syntax.StringAnd: 2800, syntax.CompareStrings: 5000,
	syntax.UsrString: 3900, syntax.Argument: 270, syntax.Call: 1900, syntax.PrintNumber: 2600,
	syntax.PrintString: 1900, syntax.BeginGraphics: 1400, syntax.EndInput: 5300, syntax.Ask: 3600,
	syntax.Dimension: 3400, syntax.EndDim: 1, syntax.Arc: 10_000, syntax.ListNumber: 1900,

	'+': 990, '-': 1800, '*': 2300, '/': 3100, '=': 2000, '<': 2400, '>': 2000, token.AtMost: 3100,
	token.AtLeast: 3000, token.Unequal: 2900, token.And: 1500, token.Or: 1400, token.Not: 2800, ';': 72, ',': 940,
	'\'': 1200, '#': 3600,

	token.Rnd: 49_000, token.Pi: 4700, token.Inkey: 3000, token.Fn: 1200, token.Point: 6800,
	token.ScreenStr: 8300, token.Attr: 6300, token.At: 3900, token.Tab: 1300, token.Val: 10_800,
	token.ValStr: 9700, token.Code: 4100, token.Len: 4600, token.Peek: 4800, token.In: 4300, token.Str: 8000,
	token.Chr: 5400, token.Int: 5900, token.Sgn: 4000, token.Abs: 3500,

	token.Beep: 57_000, token.Circle: 7100, token.Ink: 2400, token.Paper: 2400, token.Flash: 2200,
	token.Bright: 2300, token.Inverse: 2400, token.Over: 2200, token.Out: 3300, token.Read: 280,
	token.Restore: 1400, token.Border: 2000, token.For: 10_500, token.GoTo: 1800, token.GoSub: 2000,
	token.Pause: 1900, token.Next: 10_200, token.Poke: 3200, token.Print: 1100, token.Plot: 2300,
	token.Randomize: 1600, token.If: 1200, token.Draw: 7900, token.Clear: 3800, token.Run: 3200,
	token.Load: 10_700, token.LPrint: 1300, token.Return: 430,
}

// functionTimes holds what the mathematical functions take besides.
var functionTimes = [256]int32{
	token.Sin: 144_000, token.Cos: 151_000, token.Tan: 303_000, token.Asn: 618_000, token.Acs: 605_000,
	token.Atn: 218_000, token.Ln: 232_000, token.Exp: 151_000, token.Sqr: 385_000, token.Int: 340,
}

// timesAtZero stands in for that when there is less to do: for 0, and for INT of a small integer.
var timesAtZero = [256]int32{
	token.Sin: 120_000, token.Cos: 130_000, token.Tan: 270_000, token.Asn: 500_000, token.Acs: 500_000,
	token.Atn: 190_000, token.Exp: 130_000, token.Sqr: 3000,
}
