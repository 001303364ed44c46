package screen

// Entry is the display of an INPUT statement: the place in the lower screen,
// after the prompt, where the line that is being typed is shown. Package basic
// has the whole statement, with the keys.
type Entry struct {
	screen     *Screen
	start, end cursor // of the line as it was last shown
}

// Input begins INPUT item;item; by clearing the lower screen and printing the
// prompt there.
func (s *Screen) Input(prompt ...Item) (*Entry, error) {
	s.clearLower()
	err := s.PrintLower(prompt...)
	return &Entry{s, s.lower, s.lower}, err
}

// Show prints the line over the one shown before, and blanks what is left of that.
// The prompt's colours do not reach it. A line that does not fit is shown as far as
// it goes, and gives [ErrOutOfScreen], which [Screen.Err] does not keep.
func (e *Entry) Show(line ...Item) error {
	s := e.screen
	s.lower = e.start
	p := s.lowerPrinter()
	err := p.print(line)
	if err != nil && p.pen.attr.Flash() {
		// The ROM sets the permanent INVERSE, OVER and contrast aside while it prints
		// a FLASHing cursor, and loses them if that cursor does not fit.
		s.pen = pen{attr: s.pen.attr, keep: s.pen.keep}
	}
	old := e.end
	e.end = s.lower
	for blank := s.lowerPrinter(); err == nil && s.lower.before(old); {
		err = blank.chr(' ')
	}
	return err
}

// End finishes the statement. The lower screen is cleared, and shrinks to two rows.
func (e *Entry) End() {
	s := e.screen
	if s.upper.row >= s.lowerTop() {
		s.upper = cursor{row: s.lowerTop()}
	}
	s.clearLower()
}

// clearLower gives the rows that the lower screen had taken the permanent colours.
func (s *Screen) clearLower() {
	for row := s.lowerTop(); row < Rows; row++ {
		a := s.pen.attr
		if row >= Rows-lowerRows {
			a = s.lowerAttr()
		}
		s.memory.clearRow(row, a)
	}
	s.lower, s.lowerGrowth = cursor{row: lowerRows - 1}, 0
}

func (c cursor) before(d cursor) bool { return c.row < d.row || c.row == d.row && c.col < d.col }
