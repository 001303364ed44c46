package basic

import (
	"fmt"
	"strings"
	"time"

	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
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
			key = session.HostKey(byte(char))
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
func Seed(seed uint32) uint16 { return session.Seed(seed) }

// Program is one run of a Go function, a listing or a tape. It is a [host.Program], a
// [host.Prompter], a [host.Sleeper] and an io.Closer.
type Program struct{ session *session.Session }

// New returns a run of code, which has a goroutine of its own that runs only during
// Tick. Its first bare RANDOMIZE acts as RANDOMIZE seed. Close it when it is over.
func New(seed uint16, code func(*Machine)) *Program {
	m := &Machine{seed: seed}
	return &Program{session.OfFunction(m.run(code))}
}

// Tick runs the program for 1/50 s.
func (p *Program) Tick(e host.Event) host.Output { return p.session.Tick(e) }

// Slept is told of the ticks that a host skipped, which the frame counter must count.
func (p *Program) Slept(ticks int) { p.session.Slept(ticks) }

// Screen returns the display. It changes with each tick.
func (p *Program) Screen() *screen.Screen { return p.session.Screen() }

// Settled reports whether the program is waiting for a key, or has stopped.
func (p *Program) Settled() bool { return p.session.Settled() }

// Stopped reports whether the program has ended, with its report on the screen.
func (p *Program) Stopped() bool { return p.session.Stopped() }

// Elapsed returns how long the run would have taken a Spectrum so far, and how much of that was machine code.
func (p *Program) Elapsed() (all, inCode time.Duration) {
	const tick = time.Second / screen.TicksPerSecond
	return time.Duration(p.session.Now()/sound.TickTStates) * tick, time.Duration(p.session.CodeTime/sound.TickTStates) * tick
}

// Profile begins to time the lines of a listing or a tape. The function that it returns gives
// a table of each line's share of a real Spectrum's time since then, or says why there is none.
func (p *Program) Profile() (table func() string) {
	inspector := session.Inspect(p.session)
	if inspector == nil {
		return func() string { return "Only BASIC that runs with no --rom can be timed by line.\n" }
	}
	return func() string { return inspector.Profile().String() }
}

// Prompt says what kind of INPUT is waiting, if any is.
func (p *Program) Prompt() host.Prompt { return p.session.Prompt() }

// Entry returns what has been typed at that prompt so far.
func (p *Program) Entry() string { return p.session.Entry() }

// Err returns nil unless the program has stopped with a failure, as OK, STOP and BREAK
// are not. The error names the statement's file and line, and wraps its [screen.Report].
func (p *Program) Err() error { return p.session.Err() }

// Close ends the run, and waits for a Go function's deferred calls.
func (p *Program) Close() error { return p.session.Close() }

// ErrMachineCode is wrapped by [Program.Err] once a program has stopped because its machine code
// asked for a part of the ROM that is not here.
var ErrMachineCode = session.ErrMachineCode
