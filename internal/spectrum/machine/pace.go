package machine

// How long the ROM's routines take, in T-states of the 3.5 MHz clock. They were fitted
// together with those of package interp, which gives the method.
const (
	characterTime = 1600
	controlTime   = 550
	operandTime   = 330
	keywordTime   = 140 // for each keyword that comes earlier in the ROM's table
	scrollRowTime = 6400
	clearRowTime  = 6500
	printerTime   = 7700
	editorTime    = 6600 // for each key
	pixelTime     = 640
	polygonTime   = 726_000 // cutting a curve into chords
	chordTime     = 78_000
	sineTime      = 150_000
)
