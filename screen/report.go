package screen

import "github.com/zxnim/zxnim/internal/spectrum/machine"

// Report is an error as the ROM words it. Its first character is the report's code.
type Report string

// The reports that the display statements can give.
const (
	ErrOutOfScreen  Report = "5 Out of screen"
	ErrNumberTooBig Report = "6 Number too big"
	ErrOutOfRange   Report = "B Integer out of range"
	ErrNonsense     Report = "C Nonsense in BASIC"
	ErrInvalidColor Report = "K Invalid colour"
)

func (r Report) Error() string { return string(r) }

// Err returns the first error that any statement on s has returned.
func (s *Screen) Err() error { return errorOf(s.machine().NoteReport(machine.None)) }

// finish ends a statement with a report, which may be none.
func (s *Screen) finish(r machine.Report) error {
	s.machine().NoteReport(r)
	return errorOf(r)
}

func errorOf(r machine.Report) error {
	if r == machine.None {
		return nil
	}
	return Report(r.String())
}
