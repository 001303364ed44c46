package session

import (
	"cmp"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/screen/host"
)

// basic is a listing or a tape on the interpreter.
type basic struct {
	*interp.Interpreter
	s         *Session
	source    *listing.Source
	rom       *[rom.Size]byte
	published bool
	kept      []byte // the typed lines, as this window last saved or recalled them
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
	b.Interpreter, b.kept = interp.New(s.Machine, s.Computer, &s.Deck), nil
	snapshot := b.source.Snapshot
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
		s.Speaker.Begin(s.Now(), s.span(), s.pace()) // since time has passed
		s.Speaker.Hush()
	case b.hasFile():
		b.Load()
	case b.recallTyped():
		b.ShowProgram(0)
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
		s.SetClock(s.Now())
		s.resume()
		b.Loaded = snapshot != nil && s.Stopped() // so that Enter runs the program of one that was taken at the prompt
	}
}

// restart loads the file afresh, since RUN would lose the variables that came with it.
// RND and the frame counter go on, as they do through a RUN.
func (b *basic) restart() { b.powerOn(b.s.Word(machine.Seed), b.s.Word(machine.Frames)) }

func (b *basic) close() {}

// enterLine gives a line to INPUT, or else takes it as a command. A string is first tried as it stands,
// where only an escape is a keyword, and then as an expression with its keywords spelled out.
func (b *basic) enterLine(typed []byte) *syntax.Error {
	if b.s.state != interp.Asking {
		return b.command(typed)
	}
	takenAsItStands := b.Need().Question.Type == syntax.String && b.Answer(listing.WithKeywords(typed)) == nil
	if !takenAsItStands {
		if mistake := b.Answer(tokenise(typed)); mistake != nil {
			return inTyped(mistake, typed)
		}
	}
	b.s.answered()
	return nil
}
