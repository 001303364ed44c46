package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen"
)

// Machine is the Spectrum that a Go function runs on. Its methods are BASIC's
// statements and functions. Call them only from the function's own goroutine.
type Machine struct {
	function *session.Function
	machine  *machine.Machine

	seed       uint16 // of the run
	randomized bool
}

// run is the whole of one run, which the session may ask for again.
func (m *Machine) run(code func(*Machine)) func(*session.Function) {
	return func(f *session.Function) {
		m.function, m.machine = f, f.Session.Machine
		code(m)
	}
}

func (m *Machine) spend(tStates int) { m.function.Spend(tStates) }

// after returns the screen, once the time of a statement has passed.
func (m *Machine) after(tStates int) *screen.Screen {
	m.spend(tStates)
	return (*screen.Screen)(m.machine)
}

// Line names the line of a listing that the program has reached, and the statement
// within it, for a report to show. Until it is called, a failure shows the line of
// the Go file, and any other report shows 0:1.
func (m *Machine) Line(line, statement int) {
	m.spend(lineTime)
	m.function.Line, m.function.Statement = line, statement
}

// Stop is STOP. It does not return.
func (m *Machine) Stop() {
	m.spend(statementTime)
	m.function.Stop(screen.Report(machine.StopStatement.String()))
}

// check stops the program if a statement has failed.
func (m *Machine) check(err error) {
	if err != nil {
		m.function.Fail(screen.Report(err.Error()))
	}
}

func (m *Machine) checkReport(r machine.Report) {
	if r != machine.None {
		m.function.Fail(screen.Report(r.String()))
	}
}
