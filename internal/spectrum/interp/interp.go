// Package interp runs Sinclair BASIC on a [machine.Machine], as the 48K ROM does.
//
// The program and its variables lie in the machine's memory, in the ROM's formats. A line
// is compiled when it is first run, and again if it is poked. Time is charged to the
// machine's clock and never measured. The interpreter has no goroutine and never waits:
// [Interpreter.Run] returns whenever it needs something, and its caller owns the keys,
// the speaker and the passing of time.
package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/sound"
)

// Devices are what a program can use without waiting. A key is its code, or 0 for none.
type Devices interface {
	Inkey() byte // INKEY$
	Typed() byte // INKEY$ #0
	In(port uint16) byte
	Out(port uint16, value byte)
	ResetInterrupts() // for NEW
}

// State is what the interpreter is doing when Run returns.
type State int

// The states. After the first three, calling Run again goes on.
const (
	Busy      State = iota // its time is up
	Sounding               // a tone has begun, and its whole length has been charged
	Pausing                // a PAUSE has begun
	Scrolling              // "scroll?" waits for [Interpreter.Scroll]
	Asking                 // an INPUT waits for [Interpreter.Answer]
	Calling                // machine code is to run, between [Interpreter.Lend] and [Interpreter.Return]
	Stopped                // see [Interpreter.Ending]
)

// Interpreter runs the program that is in a machine's memory.
type Interpreter struct {
	// Trace, if set, is called before each statement that is not empty. If it returns
	// false, Run returns Busy with that statement still to do.
	Trace func(Place) bool
	// Loaded is set when a typed LOAD or MERGE brings in a file.
	Loaded bool

	m       *machine.Machine
	memory  *[machine.MemorySize]byte
	devices Devices
	tape    Tape

	compiler  syntax.Compiler
	program   program
	functions [syntax.Functions]definition
	variables []variable // by the number of the name
	direct    line       // the command that was typed

	state State
	line  *line
	code  *syntax.Code // the line's, or that of the expression which is being worked out
	next  int          // the index of its next step
	place Place        // of the statement that began last

	stack   []calc.Number
	parts   []part
	callers []caller
	scratch []*syntax.Code // for each depth of callers
	formula formula
	returns []Place // of GO SUB
	target  target
	sizes   []uint16 // of the array that is being made
	listed  int      // the address of the line that LIST has reached

	work    int // the end of the work space, which holds a statement's strings
	pointer int // where the ROM's stack pointer would be

	loan     loan
	loadEnd  uint16 // see Call
	onReport uint16 // the routine to which a report goes
	lost     bool   // machine code has moved the running line or asked for a jump, so the next statement must be looked for
	atOnce   bool   // an expression is being worked out that cannot wait for machine code

	need     Need
	polled   bool // the program has read the keyboard since its last INPUT
	tune     sound.Tune
	breaking bool
	ending   Ending
}

// New returns an interpreter that is Stopped, on a machine that is new.
func New(m *machine.Machine, devices Devices, tape Tape) *Interpreter {
	it := &Interpreter{m: m, memory: m.Memory(), devices: devices, tape: tape, state: Stopped, onReport: ReportRoutine}
	m.AskBeforeScrolling(true)
	it.forgetEverything()
	it.emptyReturns()
	return it
}

// Run goes on until the machine's clock reaches a time, or something else is needed.
func (it *Interpreter) Run(until int64) State {
	if it.state == Sounding || it.state == Pausing {
		it.state = Busy
	}
	m := it.m
	for it.state == Busy && m.Clock() < until {
		op := &it.code.Ops[it.next]
		if op.Code == syntax.Statement && it.Trace != nil && !it.breaking && !it.lost && !it.Trace(Place{it.line.number, byte(op.Index)}) {
			break
		}
		it.next++
		m.Charge(int(times[op.Code]))
		if r := it.step(op); r != machine.None || m.Held() {
			it.finish(r)
		}
	}
	return it.state
}

// finish acts on the outcome of a step.
func (it *Interpreter) finish(r machine.Report) {
	switch {
	case r != machine.None && it.onReport != ReportRoutine && !it.breaking:
		it.leaveTo(0)
		it.m.Poke(machine.ErrNr, r.Number())
		it.ending = Ending{}
		it.callCode(ErrorHandler, it.onReport)
	case r != machine.None:
		it.stop(r)
	case it.m.Asking():
		it.state = Scrolling
	case it.m.Diverting():
		it.callCode(Printing, 0)
	}
}

// Scroll answers "scroll?" with a key.
func (it *Interpreter) Scroll(key byte) {
	it.state = Busy
	it.finish(it.m.Answer(key))
}

// Need holds the particulars of a [State].
type Need struct {
	Tone     Tone     // while Sounding
	Frames   int      // while Pausing; 0 if only a key ends it
	Question Question // while Asking
	Call     Call     // while Calling
}

// Need returns the particulars of the present state.
func (it *Interpreter) Need() Need { return it.need }

// Tone is a BEEP.
type Tone struct {
	Seconds, Pitch float64
	TStates        int
}

// Load is LOAD "", and then RUN unless the program starts itself. It returns with
// a blank screen, just before the program's first statement, or else Stopped.
func (it *Interpreter) Load() State {
	it.commandUntilProgram(loadCommand)
	it.Loaded = false // nobody typed that
	if it.state == Stopped && it.ending.Report == machine.OK {
		it.m.ShowReport(it.ending.Message())
		it.commandUntilProgram(RunCommand)
	}
	clear(it.m.Display()[:machine.PixelsSize])
	it.m.Home()
	it.m.Poke(machine.LastK, token.Enter)
	return it.state
}

func (it *Interpreter) commandUntilProgram(command []byte) {
	it.Command(command)
	for it.state == Busy && it.line == &it.direct {
		it.Run(it.m.Clock() + 1)
	}
}

var loadCommand = []byte{token.Load, '"', '"'}

// RunCommand is RUN, for [Interpreter.Command].
var RunCommand = []byte{token.Run}
