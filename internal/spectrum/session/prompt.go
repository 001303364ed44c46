package session

import (
	"bytes"
	"errors"
	"path/filepath"
	"strconv"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
)

// BASIC's prompt. A program's text has one home, so numbered lines are taken only when there is no file.

// Command carries out a direct command, as if it had been typed. The program must have stopped.
func (s *Session) Command(text string) error {
	if mistake := s.language.enterLine([]byte(text)); mistake != nil {
		return errors.New(mistake.Why)
	}
	return nil
}

func (b *basic) pressAfterReport(key byte, _ bool) {
	switch {
	case key == token.Enter:
		b.pressEnter()
	case key > ' ' && !b.published: // the arrows and the space may still be meant for a game that has just ended
		b.s.notice.footer = footer{}
		b.s.AcceptKey()
		b.s.beginLine(host.TextPrompt, false)
		b.s.edit(key)
	}
}

// pressEnter runs the program again. After a LOAD it does without RUN, which would clear the variables.
func (b *basic) pressEnter() {
	switch {
	case b.Loaded:
		stored, _ := syntax.Enter([]byte{token.Cls, ':', token.Restore, ':', token.GoTo, '0'})
		b.direct(stored)
	case b.hasFile():
		b.s.runAgain()
	default:
		b.direct(interp.RunCommand)
	}
}

// command carries out a line that was typed at the prompt, or puts one with a number into the program.
func (b *basic) command(typed []byte) *syntax.Error {
	statements := bytes.TrimLeft(typed, " 0123456789")
	digits := bytes.TrimSpace(typed[:len(typed)-len(statements)])
	number, _ := strconv.Atoi(string(digits))
	switch {
	case len(digits) == 0:
	case b.hasFile():
		b.s.tell("The program has ended, and Enter runs it again. To change a line, edit " + filepath.Base(b.source.Name) + ".")
		b.s.beginLine(host.TextPrompt, false)
		return nil
	case number < 1 || number > syntax.MaxLine:
		return &syntax.Error{At: len(typed) - len(statements), Why: "a line's number is from 1 to 9999"}
	}
	stored, mistake := syntax.Enter(tokenise(statements))
	if mistake != nil {
		inTyped(mistake, statements).At += len(typed) - len(statements)
		mistake.Why = explain(mistake, statements)
		b.s.notice.show("Not BASIC: " + mistake.Why + ". Esc clears the line.")
		return mistake
	}
	switch {
	case number > 0:
		b.storeLine(uint16(number), stored)
	case len(stored) == 0:
		b.pressEnter()
	default:
		b.direct(stored)
	}
	return nil
}

// explain says what is wrong with a command as it would for a listing, whose reader knows more mistakes.
func explain(mistake *syntax.Error, statements []byte) string {
	_, err := listing.Open("", []byte("1 "+TextOf(statements...)))
	if inListing, ok := errors.AsType[*listing.Mistake](err); ok {
		return inListing.Why
	}
	return mistake.Why
}

// direct runs a line that has been checked.
func (b *basic) direct(stored []byte) {
	if stored[0] == token.Run || stored[0] == token.GoTo {
		b.s.Deck.Rewind()
	}
	b.s.failure, b.s.notice = nil, notice{}
	b.Command(stored)
	b.s.resume()
}
