// Package session is one run of a program on a [computer.Computer], as a host sees it. It turns
// the host's events into keys, and does the ROM's waiting for whichever language is running:
// PAUSE, a tone, "scroll?", the line editor and the report.
package session

import (
	"cmp"
	"errors"

	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// language is a program in BASIC or in Go. It runs until it needs something of the session,
// and says what as the interpreter does.
type language interface {
	Run(until int64) interp.State
	Need() interp.Need
	Scroll(key byte)
	Break()

	// enterLine takes a line that was typed, or returns what is wrong with it.
	enterLine(typed []byte) *syntax.Error
	// report shows why the program has stopped.
	report()
	// pressAfterReport takes a key while the report shows.
	pressAfterReport(key byte, fresh bool)
	// followSaved is told that another window has changed the saved files.
	followSaved()
	restart()
	close()
}

// Session is a [host.Program].
type Session struct {
	*computer.Computer
	language language

	code         *rom.Processor // nil for a Go function
	realROM      bool           // which leaves the language nothing to do
	onROMReport  func(interp.Ending)
	breaking     bool // Esc has been pressed, and machine code has not yet given way
	interruptDue bool // see Interrupt

	state    interp.State
	pause    int  // frames left, or 0 or less if only a key will do
	sounding bool // a tone has disabled the interrupts
	reported bool // the report of the latest stop is on the screen
	paused   bool // by an Inspector
	editor   machine.Editor
	prompt   host.Prompt
	failure  error // the report that it has stopped with, if that is a failure

	speed    float64 // as a multiple of a Spectrum's
	hurrying bool    // Tab is held
	arrows   Arrows
	speech   speech
	notice   notice

	output  host.Output // of this tick
	slept   int         // ticks since the last
	settled bool
	fault   error // what has ended the run
}

func newSession() *Session { return &Session{Computer: computer.New(), speed: 1, arrows: cursorKeys} }

// The range of speeds, as multiples of a Spectrum's. The fastest is a number, and not
// whatever a computer can do, so that a run is the same everywhere.
const (
	Slowest = 0.1
	Fastest = 2000
)

// pace is the present speed.
func (s *Session) pace() float64 {
	const hurryFactor = 10
	if s.hurrying {
		return min(s.speed*hurryFactor, Fastest)
	}
	return s.speed
}

// span is how far the clock goes in a tick.
func (s *Session) span() int64 { return int64(s.pace() * float64(s.Frame())) }

// Tick runs the program for 1/50 s.
func (s *Session) Tick(e host.Event) host.Output {
	if s.fault != nil {
		return host.Output{Err: s.fault}
	}
	s.output = host.Output{}
	s.Keys.Pass(1 + s.slept)
	s.Idle(int64(s.slept) * s.span())
	s.hurry(e)
	s.Speaker.Begin(s.Now(), s.span(), s.pace())
	s.handle(e)
	s.Advance(s, s.span())

	s.tellOfCode(e.Pressed() == host.Esc)
	s.settled = s.Clock() <= s.Now() && s.isIdle() && (s.state != interp.Pausing || !s.Keys.WillRepeat())
	s.output.Tune, s.output.Delay, s.output.Edges = s.Speaker.Take()
	s.output.Save = s.Deck.TakeChanges()
	s.speak()
	s.notice.tick(s.Machine)
	s.slept, s.fault = 0, s.output.Err
	return s.output
}

// Slept is told of the ticks that a host skipped, which the frame counter must count.
func (s *Session) Slept(ticks int) { s.slept += ticks }

// Screen returns the display, with any notice over it.
func (s *Session) Screen() *screen.Screen { return cmp.Or(s.notice.picture, s.Computer.Screen()) }

// Settled reports whether the program is waiting for a key, or has stopped.
func (s *Session) Settled() bool { return s.settled && s.notice.left == 0 }

// Stopped reports whether the program has ended.
func (s *Session) Stopped() bool { return s.state == interp.Stopped }

// Prompt says what kind of typing is awaited, if any is.
func (s *Session) Prompt() host.Prompt { return s.prompt }

// Entry returns what has been typed at that prompt so far.
func (s *Session) Entry() string {
	if s.prompt == host.NoPrompt {
		return ""
	}
	return TextOf(s.editor.Line()...)
}

// Err returns the report that the program has stopped with, if that is a failure.
func (s *Session) Err() error { return s.failure }

// Close ends the run.
func (s *Session) Close() error {
	s.fault = cmp.Or(s.fault, errors.New("the run has been closed"))
	s.language.close()
	return nil
}
