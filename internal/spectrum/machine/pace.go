package machine

// How long the ROM's routines take, in T-states of the 3.5 MHz clock. They are fitted
// together with the interpreter's times, which say how.
const (
	characterTime = 1600
	controlTime   = 1000
	operandTime   = 300
	keywordTime   = 150 // for each keyword that comes earlier in the ROM's table
	scrollRowTime = 6500
	clearRowTime  = 6600
	printerTime   = 8600
	editorTime    = 7200 // for each key
	pixelTime     = 640
	polygonTime   = 726000 // cutting a curve into chords
	chordTime     = 78000
	SineTime      = 150000
)
