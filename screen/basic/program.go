package basic

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// A program is stuck once it has not called its machine for stuckLooks looks in a
// row. Many short looks, unlike one long wait, survive a computer's going to sleep.
const (
	stuckLooks   = 50
	lookInterval = 100 * time.Millisecond
)

var errStuck = errors.New("the program has not called its Machine for 5 seconds: " +
	"a loop that waits must call Inkey, Pause or another statement")

// App returns an app that runs code, and takes no argument but --seed. A seed
// outside 1 to 65535 is folded into that range.
//
// The keys, written as [Machine.Inkey] returns them, become buttons on a touch screen.
func App(name string, code func(*Machine), keys ...string) host.App {
	var buttons []host.Key
	for _, char := range strings.Join(keys, "") {
		buttons = append(buttons, cmp.Or(controlKeys[string(char)], host.Key(char)))
	}
	return host.App{
		Name: name,
		Keys: buttons,
		New: func(env host.Env) (host.Program, error) {
			if len(env.Args) > 0 {
				return nil, fmt.Errorf("%s has no option %.40q", name, env.Args[0])
			}
			return New(uint16((env.Seed-1)%math.MaxUint16+1), code), nil
		},
	}
}

// Program is one run of a function. It is a [host.Program], a [host.Prompter], a
// [host.Sleeper] and an io.Closer. The function has a goroutine of its own, which
// runs only during Tick.
type Program struct {
	code    func(*Machine)
	machine *Machine
	state   state // as the latest tick left it

	running bool // the goroutine has started, and has not been given up
	slept   int
	fault   error
}

// state is what the machine hands over at the end of a tick. It is a copy, so
// that a goroutine that was given up as stuck can disturb nothing.
type state struct {
	screen  screen.Screen
	output  host.Output
	settled bool
	prompt  host.Prompt
	report  error
}

// New returns a run of code. Its first bare RANDOMIZE acts as RANDOMIZE seed.
// Close it when it is over.
func New(seed uint16, code func(*Machine)) *Program {
	m := newMachine(seed)
	return &Program{code: code, machine: m, state: state{screen: *m.screen}}
}

// Tick runs the function for 1/50 s of the Spectrum's time.
func (p *Program) Tick(e host.Event) host.Output {
	if p.fault != nil {
		return host.Output{Err: p.fault}
	}
	if !p.running {
		// The window's thread is locked, which rules out a coroutine from iter.Pull.
		p.running = true
		go p.machine.serve(p.code)
	}
	p.machine.ticks <- tick{e, p.slept}
	p.slept = 0
	if p.fault = p.await(); p.fault != nil {
		return host.Output{Err: p.fault}
	}
	p.fault = p.state.output.Err
	return p.state.output
}

// Slept is told of the ticks that a host skipped, which the frame counter must count.
func (p *Program) Slept(ticks int) { p.slept += ticks }

// await takes the machine's next state, or gives the machine up as stuck.
func (p *Program) await() error {
	m := p.machine
	ticker := time.NewTicker(lookInterval)
	defer ticker.Stop()
	for calls, looks := m.calls.Load(), 0; looks < stuckLooks; looks++ {
		select {
		case p.state = <-m.states:
			return nil
		case <-m.gone:
			return nil
		case <-ticker.C:
		}
		if now := m.calls.Load(); now != calls {
			calls, looks = now, 0
		}
	}
	if p.running {
		p.running = false
		close(m.ticks)
	}
	return errStuck
}

// Screen returns the display as the latest tick left it.
func (p *Program) Screen() *screen.Screen { return &p.state.screen }

// Settled reports whether the program is in INPUT or PAUSE 0, or has stopped.
func (p *Program) Settled() bool { return p.state.settled }

// Prompt says what kind of INPUT is waiting, if any is.
func (p *Program) Prompt() host.Prompt { return p.state.prompt }

// Err returns nil unless a statement has failed. The error names the statement's
// file and line, and wraps its [screen.Report].
func (p *Program) Err() error { return p.state.report }

// Close ends the run, and waits for the function's deferred calls. Only a function
// that is stuck outlives it, until it next calls the machine.
func (p *Program) Close() error {
	if p.fault == nil {
		p.fault = errors.New("the run has been closed")
	}
	if !p.running {
		return nil
	}
	p.running = false
	close(p.machine.ticks)
	return p.await()
}
