package session

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/wrap"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// Options are the settings of a run of BASIC.
type Options struct {
	Speed         float64
	Arrows        Arrows
	EarlyKeyboard bool
	Frames        uint16          // the frame counter at the start
	ROM           *[rom.Size]byte // a real one to run, in place of the interpreter
	Saved         []byte          // the files that earlier runs SAVEd
	Aloud         bool            // a screen reader may be listening, so new text is read out while the program runs
	Published     bool            // it is on a page for people to play, and takes no commands
}

// basic is a listing or a tape on the interpreter.
type basic struct {
	*interp.Interpreter
	s         *Session
	source    *listing.Source
	rom       *[rom.Size]byte
	published bool
	loaded    bool // a typed LOAD or MERGE has brought in something that is not the file's
}

// OfBASIC returns a run of a program. One whose source is empty opens at the prompt.
func OfBASIC(source *listing.Source, o Options) *Session {
	s := newSession()
	s.speed, s.arrows, s.EarlyKeyboard = cmp.Or(o.Speed, s.speed), cmp.Or(o.Arrows, s.arrows), o.EarlyKeyboard
	s.speech.onlyAtRest = !o.Aloud
	s.Deck.Restore(o.Saved)
	if o.ROM != nil && source.IsListing() { // as on the tape that it would be converted to
		completed := *source
		completed.Tape = WithFirstCopies(source.Tape)
		source = &completed
	}
	b := &basic{s: s, source: source, rom: o.ROM}
	b.published = o.Published && b.hasFile()
	s.language, s.realROM, s.onROMReport = b, o.ROM != nil, b.log
	s.EarlyKeyboard = s.EarlyKeyboard || source.Snapshot != nil && source.Snapshot.Issue2
	b.powerOn(0, o.Frames)
	return s
}

func (b *basic) hasFile() bool { return len(b.source.Tape) > 0 || b.source.Snapshot != nil }

// powerOn loads the program into a new machine, which takes no time.
func (b *basic) powerOn(seed, frames uint16) {
	s := b.s
	s.PowerOn()
	s.speech = speech{onlyAtRest: s.speech.onlyAtRest}
	s.Deck.Insert(b.source.Tape)
	b.Interpreter, b.loaded = interp.New(s.Machine, s.Computer, &s.Deck), false
	snapshot, hasTape := b.source.Snapshot, len(b.source.Tape) > 0
	if s.realROM {
		s.code = rom.Real(s.Computer, b.rom)
	} else {
		s.code = rom.New(s.Computer, b.Interpreter)
	}
	switch {
	case snapshot != nil:
		s.code.Resume(snapshot)
	case s.realROM:
		s.code.Boot(b.source.Tape)
		s.Speaker.Begin(s.Now(), s.span(), s.pace())
		s.Speaker.Hush()
	case hasTape:
		b.Load()
		s.SetClock(s.Now())
	default:
		b.recallTyped()
		s.SetClock(s.Now())
	}
	if snapshot == nil {
		s.SetWord(machine.Seed, seed)
		s.SetWord(machine.Frames, frames)
	}
	if b.source.Needs128K {
		s.code.Expect128K()
	}
	s.state, s.prompt, s.sounding = interp.Busy, host.NoPrompt, false
	if !s.code.Running() {
		s.resume()
		b.loaded = snapshot != nil && s.Stopped() // so that Enter runs the program of one that was taken at the prompt
	}
}

// restart loads the file afresh, since RUN would lose the variables that came with it.
// RND and the frame counter go on, as they do through a RUN.
func (b *basic) restart() {
	b.s.notice.footer = footer{}
	b.powerOn(b.s.Word(machine.Seed), b.s.Word(machine.Frames))
}

func (b *basic) close() {}

// enterLine gives a line to INPUT, or else takes it as a command. Text that will do for an
// INPUT as it stands has only the keywords that are typed as escapes.
func (b *basic) enterLine(typed []byte) *syntax.Error {
	if b.s.state != interp.Asking {
		return b.command(typed)
	}
	if taken := b.Need().Question.Type == syntax.String && b.Answer(listing.WithKeywords(typed)) == nil; !taken {
		if mistake := b.Answer(tokenise(typed)); mistake != nil {
			return inTyped(mistake, typed)
		}
	}
	b.s.answered()
	return nil
}

func (b *basic) report() {
	s, ending := b.s, b.Ending()
	if ending.Report == machine.None { // nothing has run yet
		s.beginLine(host.TextPrompt, false)
		return
	}
	if !ending.At.IsDirect() { // keys that are waiting were meant for the program
		s.Keys.Forget()
	}
	b.show(ending)
	b.log(ending)
}

// log tells the terminal of a report, and where its statement is in the file.
func (b *basic) log(ending interp.Ending) {
	s := b.s
	place := b.source.Name
	if !ending.At.IsDirect() && !b.loaded {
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
