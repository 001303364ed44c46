package basic

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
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
	report, at := screen.Report(err.Error()), callers()[0]
	m.failure = fmt.Errorf("%s: %w", fileAndLine(at), report)
	m.ending, m.place = report, cmp.Or(m.place, place{at.Line, 1})
	runtime.Goexit()
}

func (m *Machine) checkReport(r machine.Report) {
	if r != machine.None {
		m.check(screen.Report(r.String()))
	}
}

// run is RUN. The code has a goroutine to itself so that a statement can end it
// with Goexit, which the program's own recover cannot swallow.
func (m *Machine) run() {
	m.place, m.ending = place{}, ""
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer m.catchPanic()
		m.code(m)
	}()
	<-done
}

// catchPanic turns a panic into an error that lists the calls which led to it.
func (m *Machine) catchPanic() {
	value := recover()
	if value == nil {
		return
	}
	calls := callers()
	text := fmt.Sprintf("%s: panic: %v", fileAndLine(calls[0]), value)
	for _, call := range calls[1:] {
		text += "\n\tcalled from " + fileAndLine(call)
	}
	m.output.Err = errors.New(text)
}

// report shows how the program ended.
func (m *Machine) report() {
	if m.output.Err == nil {
		at := cmp.Or(m.place, place{0, 1})
		m.machine.ShowReport(fmt.Sprintf("%s, %d:%d", cmp.Or(m.ending, reportOK), at.line, at.statement))
	}
}
