package interp

import (
	"cmp"
	"strconv"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/sound"
)

// Place is a statement of the program.
type Place struct {
	Line      uint16 // DirectLine for a command that was typed
	Statement byte   // from 1
}

// DirectLine is the number that the ROM gives a direct command.
const DirectLine = 0xFFFE

// PlaceIn returns the statement that a machine's system variables say is running.
func PlaceIn(m *machine.Machine) Place { return Place{m.Word(machine.PPC), m.Peek(machine.SubPPC)} }

// next returns the statement after a place.
func (p Place) next() Place { return Place{p.Line, p.Statement + 1} }

// IsDirect reports whether the place is in a command that was typed.
func (p Place) IsDirect() bool { return p.Line >= 0x8000 }

// String returns the place as a report shows it, such as 10:2.
func (p Place) String() string {
	if p.IsDirect() {
		p.Line = 0
	}
	return strconv.Itoa(int(p.Line)) + ":" + strconv.Itoa(int(p.Statement))
}

// Ending is why and where a run stopped.
type Ending struct {
	Report machine.Report
	At     Place
	// Formula is the string that VAL was given in that statement, if that may be the cause.
	Formula string
	// Why is set when the ROM's words would hide the cause.
	Why string
	// MachineCode says that some was running, and has been abandoned.
	MachineCode bool
	// TypedNEW says that a direct command has cleared the program.
	TypedNEW bool
}

// Message returns what the screen should say, such as "2 Variable not found, 10:1".
func (e Ending) Message() string { return cmp.Or(e.Why, e.Report.String()) + ", " + e.At.String() }

// Ending returns why the interpreter is Stopped.
func (it *Interpreter) Ending() Ending { return it.ending }

// explain returns a report, and has the ending say why in other words.
func (it *Interpreter) explain(r machine.Report, why string) machine.Report {
	it.ending.Why = why
	return r
}

// stopAtPlace stops at the statement that began last, whatever has become of the system variables.
func (it *Interpreter) stopAtPlace(r machine.Report) {
	it.m.SetWord(machine.PPC, it.place.Line)
	it.m.Poke(machine.SubPPC, it.place.Statement)
	it.onReport = ReportRoutine
	it.stop(r)
}

func (it *Interpreter) stop(r machine.Report) {
	m := it.m
	at := PlaceIn(m)
	again := at
	switch r {
	case machine.StopStatement:
		again.Statement++
	case machine.Break: // the next statement was about to begin
		at = it.place
	default:
	}
	// The ROM lets a mistyped command make it forget where CONTINUE goes.
	if r != machine.OK && !again.IsDirect() {
		m.SetWord(machine.OldPPC, again.Line)
		m.Poke(machine.OSPPC, again.Statement)
	}
	it.leaveTo(0)
	m.DropHeld()
	m.Poke(machine.ErrNr, machine.OK.Number())
	m.SetWord(machine.DefAdd, 0)
	m.Close(0)
	it.state, it.breaking = Stopped, false
	it.ending.Report, it.ending.At = r, at
	if it.formula.at == at && (r == machine.VariableNotFound || r == machine.Nonsense) {
		it.ending.Formula = string(it.formula.text)
	}
}

// patience is how long a statement may go on when it cannot be paused, as after BREAK, in T-states. The ROM
// waits for ever, and a function that calls itself through VAL can take that long.
const patience = 60 * sound.ClockHz

// Break is the BREAK key. It stops the program at the end of its statement, with no more
// time charged, and at once if that statement is waiting.
func (it *Interpreter) Break() {
	start := it.m.Clock()
	it.breaking = it.state != Stopped
	it.Run(start + patience)
	switch it.state {
	case Stopped:
	case Asking:
		it.stop(machine.StopInInput)
	default:
		it.stop(machine.BreakRepeats)
	}
	it.m.SetClock(start)
}
