package basic

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/screen"
)

// quietTicks is how long printing must have stopped before it is read out, unless
// the program waits for a key sooner. An action game is then not read at every step.
const quietTicks = 15

// speech finds the words that are new on the screen, for a screen reader.
type speech struct {
	heard  []string // the rows that have been read out, and are still there
	unsaid []string
	stale  bool // something has been printed since the rows were gathered
	quiet  int  // ticks since then
}

func (s *speech) printed() { s.stale, s.quiet = true, 0 }

func (s *speech) add(words string) { s.unsaid = append(s.unsaid, words) }

// tick returns what to say at the end of a tick.
func (s *speech) tick(display *screen.Screen, settled bool) string {
	if s.quiet++; s.stale && (settled || s.quiet >= quietTicks) {
		s.gather(display)
	}
	words := strings.Join(s.unsaid, "\n")
	s.unsaid = nil
	return words
}

// gather queues the rows that have not been heard. A row that has only scrolled is not new.
func (s *speech) gather(display *screen.Screen) {
	rows := spokenRows(display)
	for _, row := range rows {
		if i := slices.Index(s.heard, row); i >= 0 {
			s.heard = slices.Delete(s.heard, i, i+1)
		} else {
			s.add(row)
		}
	}
	s.heard, s.stale = rows, false
}

// forget drops the rows that have been cleared, so that they are new if they return.
func (s *speech) forget(display *screen.Screen) {
	if len(s.heard) > 0 {
		rows := spokenRows(display)
		s.heard = slices.DeleteFunc(s.heard, func(row string) bool { return !slices.Contains(rows, row) })
	}
}

// spokenRows returns the rows that hold a letter or a digit, without their graphics.
func spokenRows(display *screen.Screen) (rows []string) {
	gap := func(r rune) bool { return r == ' ' || r == '·' || '▀' <= r && r <= '▟' }
	readable := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for row := range strings.SplitSeq(display.Text(), "\n") {
		if strings.ContainsFunc(row, readable) {
			rows = append(rows, strings.Join(strings.FieldsFunc(row, gap), " "))
		}
	}
	return rows
}
