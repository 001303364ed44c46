package basic

import (
	"cmp"
	"errors"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/wrap"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// ErrMachineCode is wrapped by [Program.Err] once a program has stopped at USR of an address.
var ErrMachineCode = errors.New("the program needs machine code")

// stopError is the report of a listing or a tape, and where that is in its file.
type stopError struct {
	place  string
	ending interp.Ending
}

func (e *stopError) Error() string { return e.place + ": " + e.ending.Message() }

func (e *stopError) Unwrap() []error {
	report := screen.Report(cmp.Or(e.ending.Why, e.ending.Report.String()))
	if e.ending.MachineCode {
		return []error{report, ErrMachineCode}
	}
	return []error{report}
}

// report shows why the program has stopped, and tells the terminal where that is in the file.
func (r *run) report() {
	r.reported = true
	ending := r.interp.Ending()
	if ending.Report == machine.None { // nothing has run yet
		r.beginLine(host.TextPrompt, false)
		return
	}
	if !ending.At.IsDirect() { // keys that are waiting were meant for the program
		r.keys.Forget()
	}
	message := ending.Message()
	if ending.Why != "" { // the ROM's own reports break wherever the row ends
		message = strings.Join(wrap.Rows(message, screen.Cols), "\r")
	}
	r.machine.ShowReport(message)
	place := r.source.Name
	if !ending.At.IsDirect() && !r.edited {
		place = r.source.Place(int(ending.At.Line))
	}
	err := &stopError{place, ending}
	if ending.Report.IsFailure() {
		r.failure = err
	}
	if r.failure != nil || !ending.At.IsDirect() && len(r.source.Tape) > 0 {
		r.output.Log = err.Error()
	}
}
