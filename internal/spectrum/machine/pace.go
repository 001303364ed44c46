package machine

// How long the ROM's routines take, in T-states of the 3.5 MHz clock. They are fitted
// together with the interpreter's times, which say how.
const (
	characterTime = 1650
	controlTime   = 450
	operandTime   = 450
	keywordTime   = 150 // for each keyword that comes earlier in the ROM's table
	scrollRowTime = 6300
	clearRowTime  = 6400
	printerTime   = 9000
	pixelTime     = 670
	polygonTime   = 700000 // cutting a curve into chords
	chordTime     = 65000
	SineTime      = 150000
)
