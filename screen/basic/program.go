package basic

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// App returns an app that runs code, and takes no argument but --seed. A seed
// outside 1 to 65535 is folded into that range.
//
// The keys, written as [Machine.Inkey] returns them, become buttons on a touch screen.
func App(name string, code func(*Machine), keys ...string) host.App {
	var buttons []host.Key
	for _, char := range strings.Join(keys, "") {
		key := host.Key(char)
		if char < ' ' {
			key = hostKey(byte(char))
		}
		buttons = append(buttons, key)
	}
	return host.App{
		Name: name,
		Keys: buttons,
		New: func(env host.Env) (host.Program, error) {
			if len(env.Args) > 0 {
				return nil, noSuchOption(name, env.Args[0])
			}
			return New(Seed(env.Seed), code), nil
		},
	}
}

func noSuchOption(name, arg string) error { return fmt.Errorf("%s has no option %.40q", name, arg) }

// Seed folds the seed of a run into the range of RANDOMIZE, from 1 to 65535.
func Seed(seed uint32) uint16 { return uint16((seed-1)%math.MaxUint16 + 1) }

// Program is one run of a Go function, a listing or a tape. It is a [host.Program], a
// [host.Prompter], a [host.Sleeper] and an io.Closer.
type Program struct {
	console *console
	driver  driver
	slept   int
	fault   error
}

// driver is what works a console: a Go function, or the interpreter.
type driver interface {
	// tick runs for 1/50 s, after some ticks that the host left out.
	tick(e host.Event, slept int)
	stopped() bool
	close()
}

// New returns a run of code, which has a goroutine of its own that runs only during
// Tick. Its first bare RANDOMIZE acts as RANDOMIZE seed. Close it when it is over.
func New(seed uint16, code func(*Machine)) *Program {
	m := newMachine(seed, code)
	return &Program{console: m.console, driver: m}
}

// Tick runs the program for 1/50 s.
func (p *Program) Tick(e host.Event) host.Output {
	if p.fault != nil {
		return host.Output{Err: p.fault}
	}
	c := p.console
	c.output = host.Output{}
	c.keys.Pass(1 + p.slept)
	p.driver.tick(e, p.slept)
	c.speak()
	c.notice.tick(c.screen)
	p.slept, p.fault = 0, c.output.Err
	return c.output
}

// Slept is told of the ticks that a host skipped, which the frame counter must count.
func (p *Program) Slept(ticks int) { p.slept += ticks }

// Screen returns the display. It changes with each tick.
func (p *Program) Screen() *screen.Screen { return cmp.Or(p.console.notice.picture, p.console.screen) }

// Settled reports whether the program is waiting for a key, or has stopped.
func (p *Program) Settled() bool { return p.console.settled && p.console.notice.picture == nil }

// Stopped reports whether the program has ended, with its report on the screen.
func (p *Program) Stopped() bool { return p.driver.stopped() }

// Prompt says what kind of INPUT is waiting, if any is.
func (p *Program) Prompt() host.Prompt { return p.console.prompt }

// Entry returns what has been typed at that prompt so far.
func (p *Program) Entry() string {
	if p.Prompt() == host.NoPrompt {
		return ""
	}
	return textOf(p.console.editor.Line()...)
}

// Err returns nil unless the program has stopped with a failure, as OK, STOP and BREAK
// are not. The error names the statement's file and line, and wraps its [screen.Report].
func (p *Program) Err() error { return p.console.failure }

// Close ends the run, and waits for a Go function's deferred calls.
func (p *Program) Close() error {
	if p.fault == nil {
		p.fault = errors.New("the run has been closed")
	}
	p.driver.close()
	return nil
}
