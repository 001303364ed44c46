package screen

import "github.com/zxnim/zxnim/internal/spectrum/machine"

// Entry is the display of an INPUT statement: the place in the lower screen,
// after the prompt, where the line that is being typed is shown. Package basic
// has the whole statement, with the keys.
type Entry struct{ machine *machine.Machine }

// Input begins INPUT item;item; by clearing the lower screen and printing the
// prompt there.
func (s *Screen) Input(prompt ...Item) (*Entry, error) {
	s.machine().ClearLower()
	return &Entry{s.machine()}, s.PrintLower(prompt...)
}

// Show prints the line over the one shown before, and blanks what is left of that.
// The prompt's colours do not reach it. A line that does not fit is shown as far as
// it goes, and gives [ErrOutOfScreen], which [Screen.Err] does not keep.
func (e *Entry) Show(line ...Item) error {
	return errorOf(e.machine.Echo(func() machine.Report { return printItems(e.machine, line) }))
}

// End finishes the statement. The lower screen is cleared, and shrinks to two rows.
func (e *Entry) End() { e.machine.EndInput() }
