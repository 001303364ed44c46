package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

const (
	scanTime          = 92
	lineTime          = 260
	jumpTime          = 400
	variableTime      = 310
	nameTime          = 520
	parameterTime     = 100
	digitTime         = 59
	quotedTime        = 150
	copyTime          = 21
	matchTime         = 150
	resizeTime        = 3300
	overwriteTime     = 2800
	subscriptTime     = 2700
	sliceTime         = 2100
	roundTime         = 7700
	longAddTime       = 1700
	longMultiplyTime  = 3800
	divideTime        = 8900
	powerTime         = 381000
	glyphTime         = 130
	integerTime       = 23000
	integerDigitTime  = 0
	fractionTime      = 26800
	smallFractionTime = 51000
	strDigitTime      = 2800
	checkTime         = 520
	readDigitTime     = 8100
	readDecimalTime   = 17200
	listTime          = 330
	blockTime         = 300
	saveTime          = 70000
)

var times = [256]int32{
	syntax.Statement:      960,
	syntax.EmptyStatement: 410,
	syntax.EndOfLine:      360,
	syntax.Skip:           95,
	syntax.Number:         2500,
	syntax.Literal:        1000,
	syntax.Text:           3400,
	syntax.Variable:       3400,
	syntax.StringVariable: 2700,
	syntax.Array:          4000,
	syntax.StringArray:    4700,
	syntax.StringValue:    320,
	syntax.SliceFrom:      1300,
	syntax.Target:         2500,
	syntax.StringTarget:   2200,
	syntax.Assign:         0,
	syntax.AssignString:   250,
	syntax.Negate:         1900,
	syntax.Join:           7000,
	syntax.StringAnd:      2300,
	syntax.CompareStrings: 4700,
	syntax.UsrString:      3900,
	syntax.Argument:       250,
	syntax.Call:           1500,
	syntax.PrintNumber:    2300,
	syntax.PrintString:    1500,
	syntax.BeginColour:    0,
	syntax.BeginGraphics:  1300,
	syntax.EndInput:       2400,
	syntax.Ask:            2800,
	syntax.Dimension:      3600,
	syntax.EndDim:         1,
	syntax.Arc:            10000,
	'+':                   900,
	'-':                   1600,
	'*':                   2100,
	'/':                   2800,
	'=':                   1800,
	'<':                   2300,
	'>':                   1800,
	token.AtMost:          3000,
	token.AtLeast:         3000,
	token.Unequal:         2700,
	token.And:             1200,
	token.Or:              1200,
	token.Not:             3700,
	';':                   47,
	',':                   460,
	'\'':                  700,
	'#':                   3400,
	token.Rnd:             49000,
	token.Pi:              5100,
	token.Inkey:           3200,
	token.Fn:              1000,
	token.Point:           6500,
	token.ScreenStr:       8300,
	token.Attr:            6000,
	token.At:              3700,
	token.Tab:             1100,
	token.Val:             9100,
	token.ValStr:          7200,
	token.Code:            4000,
	token.Len:             4200,
	token.Peek:            4200,
	token.In:              4300,
	token.Str:             7900,
	token.Chr:             5300,
	token.Int:             5800,
	token.Sgn:             3900,
	token.Abs:             3200,
	token.Beep:            56000,
	token.Circle:          7700,
	token.Ink:             2100,
	token.Paper:           2100,
	token.Flash:           1900,
	token.Bright:          1900,
	token.Inverse:         2200,
	token.Over:            1900,
	token.Out:             3000,
	token.Read:            300,
	token.Restore:         1300,
	token.Border:          1800,
	token.For:             10200,
	token.GoTo:            1700,
	token.GoSub:           1800,
	token.Pause:           1700,
	token.Next:            10200,
	token.Poke:            3000,
	token.Print:           1300,
	token.Plot:            2000,
	token.Randomize:       1500,
	token.If:              1100,
	token.Cls:             0,
	token.Draw:            7100,
	token.Clear:           3000,
	token.Run:             3000,
	token.Load:            5000,
	token.LPrint:          1300,
	syntax.ListNumber:     2000,
	token.Return:          430,
}

var functionTimes = [256]int32{
	token.Sin: 144000,
	token.Cos: 151000,
	token.Tan: 303000,
	token.Asn: 618000,
	token.Acs: 606000,
	token.Atn: 218000,
	token.Ln:  232000,
	token.Exp: 151000,
	token.Sqr: 385000,
	token.Int: 660,
}

var timesAtZero = [256]int32{
	token.Sin: 120000,
	token.Cos: 130000,
	token.Tan: 270000,
	token.Asn: 500000,
	token.Acs: 500000,
	token.Atn: 190000,
	token.Exp: 130000,
	token.Sqr: 3000,
}
