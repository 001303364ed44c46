package basic

import (
	"bytes"
	"errors"
	"strconv"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// What a person types to the interpreter: answers to "scroll?" and INPUT, and commands.

// press takes a key for which the interpreter is waiting.
func (r *run) press(key byte) {
	switch {
	case r.state == interp.Scrolling:
		r.machine.AcceptKey()
		r.interp.Scroll(key)
		r.resume()
	case r.prompt != host.NoPrompt:
		r.edit(key)
	case key == token.Enter:
		r.runAgain()
	case key > ' ': // the arrows and the space may still be meant for a game that has just ended
		r.machine.AcceptKey()
		r.beginLine(host.TextPrompt, false)
		r.edit(key)
	}
}

// resume finds out what the interpreter is doing, now that it has been given something.
func (r *run) resume() {
	r.prompt = host.NoPrompt
	r.enter(r.interp.Run(r.machine.Clock()))
}

func (r *run) pressBreak() {
	r.keys.Forget()
	switch {
	case r.state != interp.Stopped:
		r.output.Hush = true
		r.machine.SetClock(r.now)
		r.interp.Break()
		r.resume()
	case r.prompt != host.NoPrompt:
		r.editor.Begin(false)
		r.showLine()
	}
}

func (r *run) ask(q interp.Question) {
	if q.Polled {
		r.keys.Forget()
	}
	r.gather()
	if q.Type == syntax.String {
		r.beginLine(host.TextPrompt, q.Quoted())
	} else {
		r.beginLine(host.NumberPrompt, false)
	}
}

func (r *run) beginLine(kind host.Prompt, quoted bool) {
	r.prompt = kind
	r.editor.Begin(quoted)
	r.showLine()
}

// showLine takes no time, and nor does a key's click. The ROM's editor is slower than a
// script's typing, and would lose keys. Only a line that does not fit holds them up.
func (r *run) showLine() {
	before := r.machine.Clock()
	fits := r.editor.Show(r.machine)
	r.machine.SetClock(before)
	if !fits {
		seconds, pitch := rasp.on(r.machine)
		r.play(before, seconds, pitch)
		r.keys.Deafen()
		r.machine.Charge(int(seconds * sound.ClockHz))
	}
}

func (r *run) edit(key byte) {
	seconds, pitch := keyClick.on(r.machine)
	r.play(r.machine.Clock(), seconds, pitch)
	var mistake *syntax.Error
	switch asking := r.state == interp.Asking; {
	case asking && key == token.Down && r.interp.Question().Line: // the ROM's way out of one
		r.interp.Break()
		r.resume()
	case key != token.Enter:
		r.editor.Press(key)
		r.showLine()
	case asking:
		mistake = r.answer(r.editor.Line())
	default:
		mistake = r.command(r.editor.Line())
	}
	if mistake != nil {
		r.say("That will not do: " + mistake.Why + ".")
		r.editor.Mark(mistake.At)
		r.showLine()
	}
}

// tokenise turns the keywords of a typed line, which are spelled out, into tokens.
func tokenise(typed []byte) []byte { return listing.Tokenise(textOf(typed...)) }

// inTyped moves a mistake from its place among the tokens to its place in what was typed.
func inTyped(mistake *syntax.Error, typed []byte) *syntax.Error {
	at := len(typed)
	for len(tokenise(typed[:at])) > mistake.At {
		at--
	}
	mistake.At = at
	return mistake
}

// answer gives a line to INPUT. Text that will do as it stands is never searched for keywords.
func (r *run) answer(typed []byte) *syntax.Error {
	taken := false
	if r.interp.Question().Type == syntax.String {
		taken = r.interp.Answer(typed) == nil
	}
	if !taken {
		if mistake := r.interp.Answer(tokenise(typed)); mistake != nil {
			return inTyped(mistake, typed)
		}
	}
	r.editor.Finish(r.machine)
	r.resume()
	return nil
}

// command carries out a line that was typed at the prompt, or puts one with a number into the program.
func (r *run) command(typed []byte) *syntax.Error {
	statements := bytes.TrimLeft(typed, " 0123456789")
	digits := bytes.TrimSpace(typed[:len(typed)-len(statements)])
	number, _ := strconv.Atoi(string(digits))
	if len(digits) > 0 && (number < 1 || number > syntax.MaxLine) {
		return &syntax.Error{At: len(typed) - len(statements), Why: "a line's number is from 1 to 9999"}
	}
	stored, mistake := syntax.Enter(tokenise(statements))
	if mistake != nil {
		inTyped(mistake, statements).At += len(typed) - len(statements)
		mistake.Why = explain(mistake, statements)
		r.notice.show("Not BASIC: " + mistake.Why + ". Esc clears the line.")
		return mistake
	}
	switch {
	case number > 0:
		r.storeLine(uint16(number), stored)
	case len(stored) == 0:
		r.runAgain()
	default:
		r.direct(stored)
	}
	return nil
}

// explain says what is wrong with a command as it would for a listing, whose reader knows more slips.
func explain(mistake *syntax.Error, statements []byte) string {
	_, err := listing.Open("", []byte("1 "+textOf(statements...)))
	if inListing, ok := errors.AsType[*listing.Mistake](err); ok {
		return inListing.Why
	}
	return mistake.Why
}

func (r *run) storeLine(number uint16, stored []byte) {
	if report := r.interp.Edit(number, stored); report != machine.None {
		r.prompt = host.NoPrompt
		r.machine.ShowReport(report.String())
		return
	}
	r.edited = true
	r.interp.ShowProgram(number)
	r.machine.ClearLower()
	r.gather()
	r.beginLine(host.TextPrompt, false)
}

func (r *run) direct(stored []byte) {
	if stored[0] == token.Run || stored[0] == token.GoTo {
		r.deck.Rewind()
	}
	r.failure = nil
	r.interp.Command(stored)
	r.resume()
}

// runAgain loads the file afresh, since RUN would lose the variables that came with it.
// RND and the frame counter go on, as they do through a RUN.
func (r *run) runAgain() {
	if r.edited || len(r.source.Tape) == 0 {
		r.direct(interp.RunCommand)
		return
	}
	r.failure = nil
	r.powerOn(r.machine.Word(machine.Seed), r.machine.Word(machine.Frames))
	r.resume()
}
