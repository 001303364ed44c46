package session

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// quietTicks is how long printing must have stopped before it is read out, unless
// the program waits for a key sooner. An action game is then not read at every step.
const quietTicks = 15

// speech finds the words that are new on the screen, for a screen reader.
type speech struct {
	onlyAtRest bool // nobody is listening as it runs, so the screen is read only when it waits

	upper, lower []string // the rows that have been read out, and have not been cleared since
	unsaid       []string
	gathered     machine.Activity // when they were read
	prints       int              // at the last tick
	quiet        int              // ticks since that changed
}

func (s *Session) say(words string) { s.speech.unsaid = append(s.speech.unsaid, words) }

// speak ends a tick with what there is to say. A line that is being typed is not read back.
func (s *Session) speak() {
	sp, prints := &s.speech, s.Activity().Prints
	if prints != sp.prints {
		sp.prints, sp.quiet = prints, 0
	}
	sp.quiet++
	due := s.settled || sp.quiet >= quietTicks && !sp.onlyAtRest
	if due && prints != sp.gathered.Prints && s.prompt == host.NoPrompt {
		s.gather()
	}
	if len(sp.unsaid) > 0 {
		s.output.Say, sp.unsaid = strings.Join(sp.unsaid, "\n"), nil
	}
}

// gather queues the rows that have not been heard. A row that has only scrolled is not new.
func (s *Session) gather() {
	sp, now := &s.speech, s.Activity()
	if now.Clears != sp.gathered.Clears {
		sp.upper = nil
	}
	if now.LowerClears != sp.gathered.LowerClears {
		sp.lower = nil
	}
	heard := slices.Concat(sp.upper, sp.lower)
	rows := strings.Split(s.Computer.Screen().Text(), "\n")
	sp.upper, sp.lower, sp.gathered = spoken(rows[:screen.Rows-2]), spoken(rows[screen.Rows-2:]), now
	for _, row := range slices.Concat(sp.upper, sp.lower) {
		if i := slices.Index(heard, row); i >= 0 {
			heard = slices.Delete(heard, i, i+1)
		} else {
			s.say(row)
		}
	}
}

// spoken returns the rows that hold a letter or a digit, without their graphics.
func spoken(rows []string) (words []string) {
	gap := func(r rune) bool { return r == ' ' || r == '·' || '▀' <= r && r <= '▟' }
	readable := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for _, row := range rows {
		if strings.ContainsFunc(row, readable) {
			words = append(words, strings.Join(strings.FieldsFunc(row, gap), " "))
		}
	}
	return words
}
