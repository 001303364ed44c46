package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/sound"
)

// LineTime is what one line has cost a real Spectrum. That includes its BEEPs and timed
// PAUSEs, but not its waiting for a key, nor the lines that it calls with GO SUB.
type LineTime struct {
	Line       int
	Statements int // how many were begun
	Seconds    float64
	Share      float64 // of all the lines' time, from 0 to 1
}

// Profile is the time of each line that has run, in the order of their numbers.
type Profile []LineTime

// String returns a table.
func (p Profile) String() string {
	var table strings.Builder
	table.WriteString("line   share    seconds  statements\n")
	for _, t := range p {
		fmt.Fprintf(&table, "%4d  %5.1f%%  %9.3f  %10d\n", t.Line, 100*t.Share, t.Seconds, t.Statements)
	}
	return table.String()
}

// stopwatch shares out the time for which the computer is busy.
type stopwatch struct {
	lines   map[uint16]*cost
	current *cost // nil between programs, and during a direct command
	read    int64
}

type cost struct {
	statements int
	tStates    int64
}

// charge gives the current line the time since the last reading.
func (w *stopwatch) charge(busy int64) {
	if w.current != nil {
		w.current.tStates += busy - w.read
	}
	w.read = busy
}

func (w *stopwatch) begin(p interp.Place, busy int64) {
	w.charge(busy)
	w.current = w.lines[p.Line]
	if p.IsDirect() {
		return
	}
	if w.current == nil {
		w.current = &cost{}
		w.lines[p.Line] = w.current
	}
	w.current.statements++
}

func (w *stopwatch) profile() (p Profile) {
	total := int64(0)
	for _, c := range w.lines {
		total += c.tStates
	}
	for _, line := range slices.Sorted(maps.Keys(w.lines)) {
		c := w.lines[line]
		p = append(p, LineTime{int(line), c.statements, float64(c.tStates) / sound.ClockHz, float64(c.tStates) / float64(max(total, 1))})
	}
	return p
}
