package basic

import (
	"cmp"
	"fmt"
	"path"
	"runtime"

	"github.com/zxnim/zxnim/screen"
)

// The reports that are not failures.
const (
	reportOK   screen.Report = "0 OK"
	reportStop screen.Report = "9 STOP statement"
)

// place is a statement of a BASIC listing.
type place struct{ line, statement int }

// Line names the line of a listing that the program has reached, and the statement
// within it, for a report to show. Until it is called, a failure shows the line of
// the Go file, and any other report shows 0:1.
func (m *Machine) Line(line, statement int) {
	m.spend(lineTime)
	m.place = place{line, statement}
}

// Stop is STOP. It does not return.
func (m *Machine) Stop() {
	m.spend(statementTime)
	m.ending = reportStop
	runtime.Goexit()
}

// check stops the program if a statement has failed.
func (m *Machine) check(err error) {
	if err == nil {
		return
	}
	report, at := screen.Report(err.Error()), caller()
	m.failure = fmt.Errorf("%s:%d: %w", path.Base(at.File), at.Line, report)
	m.ending, m.place = report, cmp.Or(m.place, place{at.Line, 1})
	runtime.Goexit()
}

// run is RUN. The code has a goroutine to itself so that a statement can end it
// with Goexit, which the program's own recover cannot swallow.
func (m *Machine) run(code func(*Machine)) {
	m.place, m.ending = place{}, ""
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if value := recover(); value != nil {
				at := caller()
				m.output.Err = fmt.Errorf("%s:%d: panic: %v", path.Base(at.File), at.Line, value)
			}
		}()
		code(m)
	}()
	<-done
}

// report shows how the program ended.
func (m *Machine) report() {
	if m.output.Err != nil {
		return
	}
	at := cmp.Or(m.place, place{0, 1})
	// Nothing but the ROM's own wording is printed, and that always fits.
	_, _ = m.screen.Input(screen.Text(fmt.Sprintf("%s, %d:%d", cmp.Or(m.ending, reportOK), at.line, at.statement)))
	m.speech.printed()
}
