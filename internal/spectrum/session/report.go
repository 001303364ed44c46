package session

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/wrap"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func (b *basic) report() {
	s, ending := b.s, b.Ending()
	if ending.Report == machine.None { // nothing has run yet
		s.beginLine(host.TextPrompt, false)
		return
	}
	if !ending.At.IsDirect() { // keys that are waiting were meant for the program
		s.Keys.Scan(s.Machine) // as was one that machine code has read with the interrupts off
		s.Keys.Forget()
	}
	b.show(ending)
	b.log(ending)
	b.Loaded = b.Loaded && !ending.TypedNEW
	if ending.TypedNEW && !b.hasFile() { // a program's own NEW, or a crash, loses no typed line
		b.keepTyped()
	}
	b.followSaved()
}

// log tells the terminal of a report, and where its statement is in the file.
func (b *basic) log(ending interp.Ending) {
	s := b.s
	place := b.source.Name
	if !ending.At.IsDirect() && !b.Loaded {
		place = b.source.Place(int(ending.At.Line))
	}
	err := &stopError{place, ending}
	if ending.Report.IsFailure() {
		s.failure = err
	}
	if s.failure != nil || !ending.At.IsDirect() && b.hasFile() {
		s.output.Log = err.Error()
	}
}

// show lays the report over the screen if machine code was abandoned, since that may have left nothing to print with.
func (b *basic) show(ending interp.Ending) {
	s, rows := b.s, wrap.Rows(ending.Message(), screen.Cols)
	switch {
	case ending.MachineCode:
		s.notice.footer.rows = rows
		s.say(ending.Message())
	case ending.Why != "":
		s.ShowReport(strings.Join(rows, "\r"))
	default: // the ROM's own reports break wherever the row ends
		s.ShowReport(ending.Message())
	}
	if !ending.MachineCode {
		s.notice.footer.above = s.Peek(machine.DfSz) - 1
		s.gather()
	}
	if b.published {
		s.notice.footer.rows = slices.Insert(s.notice.footer.rows, 0, playAgain)
		s.say(playAgain)
	}
}

const playAgain = "Press ENTER to play again."

// stopError is the report of a listing or a tape, and where that is in its file.
type stopError struct {
	place  string
	ending interp.Ending
}

func (e *stopError) Error() string {
	return e.place + ": " + e.ending.Message() + listing.AdviceForVAL(e.ending.Formula)
}

func (e *stopError) Unwrap() []error {
	report := screen.Report(cmp.Or(e.ending.Why, e.ending.Report.String()))
	if e.ending.MachineCode && e.ending.Report == machine.InvalidArgument {
		return []error{report, ErrMachineCode}
	}
	return []error{report}
}

// ErrMachineCode is wrapped by the error of a program that has stopped for want of a ROM.
var ErrMachineCode = errors.New("the program's machine code needs a ROM")
