package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

const (
	scanTime          = 100
	lineTime          = 190
	jumpTime          = 500
	variableTime      = 190
	nameTime          = 500
	parameterTime     = 200
	digitTime         = 31
	quotedTime        = 110
	copyTime          = 21
	matchTime         = 100
	resizeTime        = 2500
	overwriteTime     = 2500
	subscriptTime     = 2000
	sliceTime         = 1000
	roundTime         = 4000
	longAddTime       = 1500
	longMultiplyTime  = 2500
	divideTime        = 4500
	powerTime         = 380000
	glyphTime         = 130
	integerTime       = 10000
	integerDigitTime  = 500
	fractionTime      = 20000
	smallFractionTime = 40000
	strDigitTime      = 1500
	checkTime         = 700
	readDigitTime     = 3000
	readDecimalTime   = 9000
	listTime          = 400
	blockTime         = 500
	saveTime          = 70000
)

var times = [256]int32{
	syntax.Statement: 1000,
	token.Rem:        0,
}
