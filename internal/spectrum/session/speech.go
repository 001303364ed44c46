package basic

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

func (c *console) say(words string) { c.speech.unsaid = append(c.speech.unsaid, words) }

// speak ends a tick with what there is to say. A line that is being typed is not read back.
func (c *console) speak() {
	s, prints := &c.speech, c.machine.Activity().Prints
	if prints != s.prints {
		s.prints, s.quiet = prints, 0
	}
	s.quiet++
	due := c.settled || s.quiet >= quietTicks && !s.onlyAtRest
	if due && prints != s.gathered.Prints && c.prompt == host.NoPrompt {
		c.gather()
	}
	if len(s.unsaid) > 0 {
		c.output.Say, s.unsaid = strings.Join(s.unsaid, "\n"), nil
	}
}

// gather queues the rows that have not been heard. A row that has only scrolled is not new.
func (c *console) gather() {
	s, now := &c.speech, c.machine.Activity()
	if now.Clears != s.gathered.Clears {
		s.upper = nil
	}
	if now.LowerClears != s.gathered.LowerClears {
		s.lower = nil
	}
	heard := slices.Concat(s.upper, s.lower)
	rows := strings.Split(c.screen.Text(), "\n")
	s.upper, s.lower, s.gathered = spoken(rows[:screen.Rows-2]), spoken(rows[screen.Rows-2:]), now
	for _, row := range slices.Concat(s.upper, s.lower) {
		if i := slices.Index(heard, row); i >= 0 {
			heard = slices.Delete(heard, i, i+1)
		} else {
			c.say(row)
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
