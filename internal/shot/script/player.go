package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	// settleTicks is how long settle waits: a minute.
	settleTicks = 60 * screen.TicksPerSecond
	// defaultSeed is the seed of a run whose start line gives none.
	defaultSeed = 1
	// defaultDate is the day of a run whose start line gives none: 2027-01-01.
	defaultDate host.Date = 20819
)

// DefaultEnv returns what a run starts from when nothing else is said.
func DefaultEnv() host.Env {
	return host.Env{Seed: defaultSeed, Settings: host.Settings{Date: defaultDate}, ReadFile: listing.ReadFile}
}

// Player drives a program in virtual time, from a script or call by call. It
// carries out none of the program's requests, so it never touches a saved file.
// Set its App before use, and close it afterwards: only then is a [ReportError] certain.
type Player struct {
	App      host.App
	Limit    int           // on ticks; maxTicks if it is 0
	Patience time.Duration // how long one tick may take before the run is given up; for ever if it is 0

	// These may be nil. An error from one is returned at once.
	OnTick    func(r *host.Runner, out host.Output) error       // after each tick
	OnSnap    func(r *host.Runner, line int, name string) error // at each snap
	OnLoad    func(loaded host.App) host.App                    // to run in place of what a script loads
	OnWarning func(warning error)                               // once for each that a program gives as it runs

	env    *host.Env    // of the next run, if a line has set it up
	runner *host.Runner // nil until something needs it
	report *ReportError // that the program is showing
	saved  []byte       // as the run has changed it
	ticks  int
	warned []string

	script *Script // that is being played, at that line
	line   int
}

// Play plays a script to its end, or to its first failure.
func (p *Player) Play(s *Script) error {
	if p.Limit != 0 {
		if err := s.fits(p.Limit); err != nil {
			return err
		}
	}
	p.script = s
	defer func() { p.script = nil }()
	return s.each(p.obey)
}

// place returns what goes in front of an error of the current line, if there is one.
func (p *Player) place() string {
	if p.script == nil {
		return ""
	}
	return p.script.place(p.line)
}

func (p *Player) obey(line int, c command) error {
	p.line = line
	switch c.verb {
	case load:
		return p.load(c.text)
	case start, saved:
		return p.configure(c)
	case settle:
		return p.Settle()
	case wait:
		return p.Wait(c.ticks)
	case typing:
		return p.Type(c.text)
	case expect:
		return p.Expect(c.text)
	case until:
		return p.Until(c.text)
	}
	r, err := p.Runner()
	switch {
	case err != nil:
		return err
	case c.verb == snap && p.OnSnap == nil:
		return nil
	case c.verb == snap:
		return p.OnSnap(r, line, c.text)
	case c.verb == set:
		c.event = host.Event{Kind: host.Adjust, Settings: r.Settings()}
		if err := adjust(&c.event.Settings, c.text); err != nil {
			return err
		}
	case c.event.Kind == host.None:
		c.event, err = p.find(c.text)
		if err != nil {
			return err
		}
		if c.verb == point {
			c.event = host.Event{Kind: host.Point, Row: c.event.Row, Col: c.event.Col}
		}
	}
	return p.Send(c.event)
}

// load ends any run, and has later ones run a BASIC program.
func (p *Player) load(name string) error {
	app, err := p.script.program(name)
	if err != nil {
		return err
	}
	if p.OnLoad != nil {
		app = p.OnLoad(app)
	}
	p.App = app
	return p.Restart(p.nextEnv())
}

// nextEnv returns what the lines since the last run have set up.
func (p *Player) nextEnv() host.Env {
	if p.runner == nil && p.env != nil {
		return *p.env
	}
	return DefaultEnv()
}

// configure sets up a new run. A start and a saved line that stand together,
// in either order, set up the same one.
func (p *Player) configure(c command) error {
	env := p.nextEnv()
	if c.verb == saved {
		env.Saved = []byte(c.text)
	} else {
		c.env.Saved = env.Saved
		env = c.env
	}
	return p.Restart(env)
}

// Restart ends any run, and has the next one start from env.
func (p *Player) Restart(env host.Env) error {
	p.env = &env
	return p.Close()
}

// Runner returns the current run, which it starts if need be.
func (p *Player) Runner() (r *host.Runner, err error) {
	if p.runner == nil {
		env := cmp.Or(p.env, new(DefaultEnv()))
		p.saved = env.Saved
		p.runner, err = host.Start(p.App, *env)
	}
	return p.runner, err
}

// Saved returns the state that the run started with, as its own saves have changed it.
func (p *Player) Saved() []byte { return slices.Clone(p.saved) }

// Close ends the current run, if there is one.
func (p *Player) Close() error {
	r := p.runner
	if r == nil {
		return nil
	}
	p.runner = nil
	unexpected := p.followReport(nil)
	var closeErr error
	if err := p.await(func() { closeErr = r.Close() }); err != nil {
		return err
	}
	if closeErr != nil {
		return fmt.Errorf("closing the program: %w", closeErr)
	}
	return unexpected
}

// Send gives the program one tick, with that event.
func (p *Player) Send(e host.Event) error {
	r, err := p.Runner()
	if err != nil {
		return err
	}
	if p.TicksLeft() <= 0 {
		return tooLong(p.ticks)
	}
	p.ticks++
	var out host.Output
	if p.Patience == 0 { // a closure for each tick would slow BASIC by a quarter
		out = r.Tick(e)
	} else if out, err = p.awaitTick(r, e); err != nil {
		return err
	}
	if out.Save != nil {
		p.saved = out.Save(p.saved)
	}
	p.warn(out.Warning)
	if p.OnTick != nil {
		err = p.OnTick(r, out)
	}
	return cmp.Or(out.Err, err, p.followReport(reportOf(r.Program())))
}

func (p *Player) awaitTick(r *host.Runner, e host.Event) (host.Output, error) {
	var out host.Output
	if err := p.await(func() { out = r.Tick(e) }); err != nil {
		return host.Output{}, err // a stuck tick may still write to out
	}
	return out, nil
}

func (p *Player) warn(text string) {
	if text == "" || p.OnWarning == nil {
		return
	}
	if warning := fmt.Errorf("%s: warning: %s", p.App.Name, text); !slices.Contains(p.warned, warning.Error()) {
		p.warned = append(p.warned, warning.Error())
		p.OnWarning(warning)
	}
}

// Type presses the key for each character.
func (p *Player) Type(text string) error {
	for _, char := range text {
		if err := p.Send(host.Event{Kind: host.Press, Key: host.Key(char)}); err != nil {
			return err
		}
	}
	return nil
}

// Click presses the control with that text.
func (p *Player) Click(text string) error {
	e, err := p.find(text)
	if err != nil {
		return err
	}
	return p.Send(e)
}

// find returns the event that presses the control with that text.
func (p *Player) find(text string) (host.Event, error) {
	r, err := p.Runner()
	if err != nil {
		return host.Event{}, err
	}
	if e, found := r.Find(text); found {
		return e, nil
	}
	names := []string{}
	for _, c := range r.Controls() {
		if !c.Minor {
			names = append(names, c.Name)
		}
	}
	return host.Event{}, fmt.Errorf("no control says %q: the screen has %q", text, names)
}

// Wait lets some ticks pass.
func (p *Player) Wait(ticks int) error {
	for range ticks {
		if err := p.Send(host.Event{}); err != nil {
			return err
		}
	}
	return nil
}

var errUnsettled = errors.New("the program has not settled after a minute, and machine code seldom does; use wait or until")

// Settle lets ticks pass until no pause, animation or tune remains.
func (p *Player) Settle() error {
	r, err := p.Runner()
	if err != nil {
		return err
	}
	for isUp := timer(r, settleTicks); err == nil && !r.Settled(); err = p.Send(host.Event{}) {
		if isUp() {
			return errUnsettled
		}
	}
	return err
}

// timer returns a function to call before each tick, which reports whether so many have passed.
// Machine code is costly to run, so it gets only as long in its own time, whatever its speed.
func timer(r *host.Runner, ticks int) (isUp func() bool) {
	inCode := func() (spent time.Duration) {
		if program, ok := r.Program().(*basic.Program); ok {
			_, spent = program.Elapsed()
		}
		return spent
	}
	end := inCode() + time.Duration(ticks)*time.Second/screen.TicksPerSecond
	return func() bool {
		ticks--
		return ticks < 0 || inCode() > end
	}
}

// TicksLeft returns how many more ticks the limit allows.
func (p *Player) TicksLeft() int { return cmp.Or(p.Limit, maxTicks) - p.ticks }
