package basic

import (
	"cmp"
	"errors"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/screen"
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
