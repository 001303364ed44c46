package session

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen"
)

// Function is a program in Go. It has a goroutine, which runs only while the session waits
// for it. A window's thread may be locked, which rules out a coroutine from iter.Pull.
type Function struct {
	Session *Session
	// Line and Statement are the place that a report shows.
	Line, Statement int

	code    func(*Function)
	running bool // the goroutine exists
	resumed chan struct{}
	yielded chan interp.State

	state        interp.State
	spent, until int64 // times on the clock
	need         interp.Need
	check        func(typed []byte) *syntax.Error // of the INPUT that is waiting
	ending       screen.Report                    // why it is stopping, once it is
}

// OfFunction returns a run of code.
func OfFunction(code func(*Function)) *Session {
	s := newSession()
	s.language = &Function{Session: s, code: code, resumed: make(chan struct{}), yielded: make(chan interp.State)}
	return s
}

// Spend lets the time of a statement pass. Every statement begins with it, and then draws all
// at once, so what the machine charges for the drawing is taken back.
func (f *Function) Spend(tStates int) {
	if f.ending != "" {
		runtime.Goexit() // a deferred call has used the machine
	}
	f.spent += int64(tStates)
	if f.spent >= f.until {
		f.yield(interp.Busy)
	}
}

// Pause waits for so many frames, or for a key.
func (f *Function) Pause(frames int) {
	f.need.Frames = frames
	f.yield(interp.Pausing)
}

// Sound plays a tone to its end.
func (f *Function) Sound(tone interp.Tone) {
	f.need.Tone = tone
	f.spent += int64(tone.TStates)
	f.yield(interp.Sounding)
}

// Ask has a line typed, and returns once check has passed it.
func (f *Function) Ask(kind syntax.Type, check func(typed []byte) *syntax.Error) {
	f.need.Question, f.check = interp.Question{Type: kind, Line: true}, check
	f.yield(interp.Asking)
}

// Evaluate works out a typed expression, as INPUT does. A function has no variables that one
// could name, so an expression that fails is a mistake to be corrected, and stops nothing.
func (f *Function) Evaluate(typed []byte) (calc.Number, *syntax.Error) {
	scratch := *f.Session.Machine
	n, mistake := interp.New(&scratch, f.Session.Computer, nil).Evaluate(tokenise(typed))
	if mistake != nil {
		return n, inTyped(mistake, typed)
	}
	f.Session.SetWord(machine.Seed, scratch.Word(machine.Seed))
	return n, nil
}

// Stop ends the function with Goexit, which its own recover cannot swallow.
func (f *Function) Stop(report screen.Report) {
	f.ending = report
	runtime.Goexit()
}

// Fail is Stop for a statement that has gone wrong.
func (f *Function) Fail(report screen.Report) {
	at := callers()[0]
	f.Session.failure = fmt.Errorf("%s: %w", fileAndLine(at), report)
	if f.Statement == 0 {
		f.Line, f.Statement = at.Line, 1
	}
	f.Stop(report)
}

func (f *Function) yield(state interp.State) {
	f.yielded <- state
	<-f.resumed
	if f.ending != "" {
		runtime.Goexit()
	}
}

func (f *Function) serve() {
	defer func() { f.yielded <- interp.Stopped }()
	defer f.catchPanic()
	f.code(f)
}

// catchPanic turns a panic into an error that lists the calls which led to it.
func (f *Function) catchPanic() {
	value := recover()
	if value == nil {
		return
	}
	calls := callers()
	text := fmt.Sprintf("%s: panic: %v", fileAndLine(calls[0]), value)
	for _, call := range calls[1:] {
		text += "\n\tcalled from " + fileAndLine(call)
	}
	f.Session.output.Err = errors.New(text)
}

// Run and the methods after it are the session's side.
func (f *Function) Run(until int64) interp.State {
	f.until = until
	switch {
	case f.state == interp.Stopped:
	case f.Session.Clock() >= until:
		f.state = interp.Busy
	default:
		f.proceed()
	}
	return f.state
}

func (f *Function) proceed() {
	f.spent = f.Session.Clock()
	if f.running {
		f.resumed <- struct{}{}
	} else {
		go f.serve()
	}
	f.state = <-f.yielded
	f.Session.SetClock(f.spent)
	f.running = f.state != interp.Stopped
}

// Need returns what the function is waiting for.
func (f *Function) Need() interp.Need { return f.need }

// Scroll is never called, since a function's screen scrolls without asking.
func (f *Function) Scroll(byte) {}

// Break stops the function where it is waiting.
func (f *Function) Break() {
	report := machine.Break
	if f.state == interp.Asking {
		report = machine.StopInInput
	}
	f.ending = screen.Report(report.String())
	if f.running {
		f.proceed()
	}
	f.state = interp.Stopped
}

func (f *Function) followSaved() {}

func (f *Function) close() { f.Break() }

func (f *Function) enterLine(typed []byte) *syntax.Error {
	mistake := f.check(typed)
	if mistake == nil {
		f.Session.answered()
	}
	return mistake
}

func (f *Function) report() {
	if s := f.Session; s.output.Err == nil {
		s.Keys.Forget()
		s.ShowReport(fmt.Sprintf("%s, %d:%d", cmp.Or(string(f.ending), machine.OK.String()), f.Line, cmp.Or(f.Statement, 1)))
	}
}

// pressAfterReport leaves a failure on show until Enter.
func (f *Function) pressAfterReport(key byte, fresh bool) {
	if key == token.Enter || fresh && f.Session.failure == nil {
		f.Session.runAgain()
	}
}

func (f *Function) restart() {
	f.Break()
	f.state, f.ending, f.Line, f.Statement = interp.Busy, "", 0, 0
	f.Session.Cls()
	f.Session.resume()
}
