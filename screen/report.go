package screen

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
func (s *Screen) Err() error { return s.firstErr }

// finish ends a statement with err, which may be nil.
func (s *Screen) finish(err error) error {
	if s.firstErr == nil {
		s.firstErr = err
	}
	return err
}

// magnitude reads a coordinate as the ROM does: one byte, with the sign dropped.
func magnitude(n int) (int, bool) {
	return max(n, -n), -255 <= n && n <= 255
}

// within checks that a and b, signs dropped, are below their limits.
func within(a, b, aLimit, bLimit int) (int, int, error) {
	a, aFits := magnitude(a)
	b, bFits := magnitude(b)
	if !aFits || !bFits || a >= aLimit || b >= bLimit {
		return 0, 0, ErrOutOfRange
	}
	return a, b, nil
}
