package basic

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/zxnim/zxnim/screen"
)

// The times of statements, in T-states. They are rounded from loops that were timed
// on the ROM; docs/measurements.md compares them.
const (
	statementTime = 10_000 // any that is not below, so seven fit in a tick
	lineTime      = 100    // Line, which BASIC does not have
	pauseTime     = 4_000  // before PAUSE begins to wait
	itemTime      = 4_000  // an item of PRINT
	letterTime    = 1_700  // each character of its text
	pixelTime     = 670    // each step of DRAW
	clsTime       = 170_000
	rndTime       = 50_000
	curveTime     = 650_000 // CIRCLE or an arc, before its size is counted
	curveRootTime = 310_000 // times the square root of the radius, as the chords are
)

func printTime(items []screen.Item) int {
	time := statementTime + itemTime*len(items)
	for _, item := range items {
		if text, ok := item.(fmt.Stringer); ok {
			time += letterTime * min(utf8.RuneCountInString(text.String()), math.MaxUint16)
		}
	}
	return time
}

func drawTime(dx, dy int) int { return statementTime + pixelTime*reach(dx, dy) }

func circleTime(radius int) int {
	return curveTime + int(curveRootTime*math.Sqrt(float64(reach(radius, 0))))
}

// An arc takes about as long as the circle that has its ends as a diameter.
func arcTime(dx, dy int) int { return circleTime(reach(dx, dy) / 2) }

// reach is the longer of two distances, held to the width of the screen.
func reach(dx, dy int) int { return min(max(dx, -dx, dy, -dy, 0), screen.Width) }
