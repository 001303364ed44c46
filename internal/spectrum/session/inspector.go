package session

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
)

// Inspector is a run of BASIC that can be paused, stepped and timed, between its ticks.
type Inspector struct {
	*Session
	// Stops are the lines at whose start it pauses.
	Stops []uint16

	basic *basic
	watch stopwatch

	at       interp.Place // the statement that is under way, or at which it is held
	held     bool         // before that statement, which is let through when it comes again
	stepping bool
	// aside is set once a direct command has broken into the program, until that goes on.
	aside bool

	frames [3]byte // the frame counter stands still while it is paused
	asleep bool    // the latest tick ended paused
}

// Inspect begins to watch a session. It returns nil for one that is not on the interpreter.
func Inspect(s *Session) *Inspector {
	b, ok := s.language.(*basic)
	if !ok || s.realROM {
		return nil
	}
	i := &Inspector{Session: s, basic: b}
	s.language = inspected{b, i}
	i.begin()
	return i
}

func (i *Inspector) begin() {
	i.basic.Trace, i.watch = i.trace, stopwatch{lines: map[uint16]*cost{}}
	i.paused, i.held, i.aside = false, false, false
}

// inspected is BASIC, which tells its inspector of what passes no statement's start.
type inspected struct {
	*basic
	i *Inspector
}

func (l inspected) Break() {
	l.i.held = false
	l.basic.Break()
}

func (l inspected) report() {
	l.i.watch.begin(interp.Place{Line: interp.DirectLine}, l.s.Busy())
	l.i.stepping = false
	l.basic.report()
}

func (l inspected) restart() {
	l.basic.restart()
	l.i.begin()
}

func (i *Inspector) trace(p interp.Place) bool {
	if !p.IsDirect() {
		letThrough := i.held && p == i.at
		i.at, i.aside = p, false
		i.held = !letThrough && (i.stepping || p.Statement == 1 && slices.Contains(i.Stops, p.Line))
		if i.held {
			i.Pause()
			return false
		}
	}
	i.watch.begin(p, i.Busy())
	return true
}

func (i *Inspector) frameCounter() []byte { return i.Memory()[machine.Frames:][:len(i.frames)] }

// Tick runs the program for 1/50 s, unless it is paused.
func (i *Inspector) Tick(e host.Event) host.Output {
	out := i.Session.Tick(e)
	i.asleep = i.paused
	if i.paused {
		copy(i.frameCounter(), i.frames[:])
	}
	return out
}

// Slept leaves out the time for which the program was paused.
func (i *Inspector) Slept(ticks int) {
	if !i.asleep {
		i.Session.Slept(ticks)
	}
}

// Pause holds the program where it is, which may be in the middle of a statement.
func (i *Inspector) Pause() {
	i.paused, i.settled = !i.Stopped(), false
	copy(i.frames[:], i.frameCounter())
}

// Paused returns the statement from which the program will go on, and false unless it waits for [Inspector.Resume].
func (i *Inspector) Paused() (interp.Place, bool) { return i.at, i.paused || i.aside && i.Stopped() }

// Resume lets the program go on: for a step, only as far as the start of the next statement.
func (i *Inspector) Resume(step bool) {
	i.paused, i.stepping, i.settled = false, step, false
	if i.aside && i.Stopped() {
		i.basic.direct([]byte{token.Continue})
	}
}

// SetSpeed makes the program so many times as fast as a Spectrum. Its lines' times stay as they are.
func (i *Inspector) SetSpeed(speed float64) { i.speed = speed }

// Do carries out a direct command. A program that is under way is paused for it, and stays so.
func (i *Inspector) Do(command string) error {
	var typed []byte
	for _, char := range strings.TrimSpace(command) {
		code, ok := token.CodeOf(char)
		if !ok {
			return errors.New("the Spectrum has no character " + string(char))
		}
		typed = append(typed, code)
	}
	if len(typed) == 0 || token.IsDigit(typed[0]) {
		return errors.New("a command starts with a keyword, and a line with a number belongs in the listing")
	}
	if _, mistake := syntax.Enter(tokenise(typed)); mistake != nil {
		return errors.New(explain(mistake, typed))
	}
	if i.code.Running() {
		return errors.New("a command would end the machine code: stop that first, with Esc on the Spectrum")
	}
	if !i.Stopped() {
		i.stopNow()
		if ending := i.Ending(); !ending.At.IsDirect() {
			i.aside = slices.Contains([]machine.Report{machine.Break, machine.BreakRepeats, machine.StopInInput}, ending.Report)
			i.at = interp.Place{Line: i.Word(machine.OldPPC), Statement: i.Peek(machine.OSPPC)}
		}
		i.held = i.aside
	}
	i.stepping, i.settled = false, false
	return i.Command(string(typed))
}

// Ending returns why the program or the latest command has stopped.
func (i *Inspector) Ending() interp.Ending { return i.basic.Ending() }

// Variables yields the program's variables.
func (i *Inspector) Variables() iter.Seq[interp.Variable] { return i.basic.Variables() }

// Profile returns the time of each line since the program was loaded.
func (i *Inspector) Profile() Profile {
	i.watch.charge(i.Busy())
	return i.watch.profile()
}
