//go:build !js

package desktop

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"sync"
	"time"

	"github.com/zxnim/zxnim/internal/window/display"
	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/internal/window/recording"
	"github.com/zxnim/zxnim/internal/window/speaker"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/internal/window/wakeup"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	tickTime = time.Second / screen.TicksPerSecond
	// mostLate is the time that is made up after a stall. The rest is let go, so
	// that a game does not rush on unseen.
	mostLate = 5 * tickTime
	// longestSleep, in ticks, is how soon a sleeping window sees that the date has changed.
	longestSleep = screen.TicksPerSecond
	// lookEvery is how often the saved state is checked for another window's changes.
	lookEvery = time.Second
)

// session is one window's run, apart from its display. It keeps time, and carries
// out what the program and the player ask.
type session struct {
	*loop.Loop
	name      string
	env       host.Env // that the program started from
	reload    <-chan host.App
	inputs    *input.Inbox
	show      func(display.Appearance)
	terminal  *log.Logger
	keyboard  input.Keyboard
	speaker   *speaker.Speaker
	unsaved   wakeup.Signal // the store has changes to write
	recording *recording.Recording

	today             host.Date
	shown             display.Appearance
	fullscreenToggles int
	quit              bool
}

// newSession loads the saved state and starts the program.
func newSession(app host.App, env host.Env, o loop.Options, inputs *input.Inbox, show func(display.Appearance)) (*session, error) {
	terminal := log.New(cmp.Or(o.Log, io.Discard), "", 0)
	logNotice := func(n store.Notice) { terminal.Print(app.Name, ": ", n) }
	env.Settings.Date = host.DateOf(time.Now())
	l, err := loop.New(app, &env, savedFile(app, o))
	if err != nil {
		for _, n := range l.Store.Notices() {
			logNotice(n)
		}
		return nil, loop.ArgumentError{Err: err}
	}
	script, err := recording.New(o, env, l.Runner)
	if err != nil {
		return nil, errors.Join(err, l.Runner.Close())
	}
	l.Log, l.Record = logNotice, script.Record
	s := &session{
		Loop: l, name: app.Name, env: env, reload: o.Reload, inputs: inputs, show: show, today: env.Settings.Date,
		speaker:   speaker.New(app.Name, func(err error) { logNotice(store.Notice{Text: "playing without sound: " + err.Error()}) }),
		unsaved:   wakeup.New(),
		recording: script,
		terminal:  terminal,
	}
	if o.Fullscreen {
		s.fullscreenToggles++
	}
	s.shown.Frame = *l.Runner.Frame()
	show(s.shown)
	return s, nil
}

func savedFile(app host.App, o loop.Options) store.Medium {
	switch o.File {
	case "":
		return store.AppFile(app.Name)
	case loop.NoFile:
		return store.ProgramTape("")
	default:
		return store.ProgramTape(o.File)
	}
}

// run plays until the program quits or ctx is done, and then puts everything away.
func (s *session) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var syncing sync.WaitGroup
	syncing.Go(func() { s.sync(ctx) })
	go s.speaker.Run(ctx) // it is not waited for, as a device can hang

	defer func() { // what was saved is kept even if the program panics
		cancel()
		syncing.Wait()
		s.Store.Flush()
		for _, n := range s.Store.Notices() {
			s.Log(n)
		}
	}()
	err := s.play(ctx)
	return errors.Join(err, s.recording.Finish(), s.Runner.Close())
}

// sync does the store's slow work until ctx is done, so that no tick waits for a disk or a lock.
func (s *session) sync(ctx context.Context) {
	for look := time.Tick(lookEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-s.unsaved:
			s.Store.Flush()
		case <-look:
			s.Store.Look()
		}
		if s.Store.HasNews() || s.Store.HasNotices() {
			s.inputs.Ready.Send()
		}
	}
}

func (s *session) play(ctx context.Context) error {
	due := time.Now() // of the next tick
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-alarm.C:
		case <-s.inputs.Ready:
		case app, open := <-s.reload:
			if !open {
				s.reload = nil
				continue
			}
			due = s.catchUp(due)
			s.restart(app)
		}
		due = s.catchUp(due)
		s.readCalendar()
		for _, in := range s.inputs.Take() {
			s.take(in)
		}
		for now := time.Now(); !due.After(now); due = due.Add(tickTime) {
			if err := s.step(); err != nil || s.quit {
				return err
			}
		}
		asleepFor := s.publish()
		alarm.Reset(time.Until(due) + time.Duration(asleepFor)*tickTime)
	}
}

// catchUp counts the ticks that were slept through, or lets go of those that a
// stall has cost. It returns when the next is due.
func (s *session) catchUp(due time.Time) time.Time {
	late := time.Since(due)
	if s.shown.Asleep && late > 0 {
		s.Sleep(int(late / tickTime))
		return due.Add(late.Truncate(tickTime))
	}
	return due.Add(max(0, late-mostLate))
}

func (s *session) readCalendar() {
	if today := host.DateOf(time.Now()); today != s.today {
		s.today = today
		s.Adjust(func(settings *host.Settings) { settings.Date = today })
	}
}

func (s *session) restart(app host.App) {
	if err := s.Restart(app, &s.env); err != nil {
		s.Tell(store.Notice{Text: "The new version cannot start: " + err.Error() + "."})
		return
	}
	s.recording.Restart(s.env, s.Runner)
	s.speaker.Play(host.Output{Hush: true})
	s.shown.Asleep = false // the new run has slept through nothing
}

// publish shows how things stand, and returns how many ticks may be slept through.
func (s *session) publish() (ticks int) {
	now := display.Appearance{
		Frame: *s.Runner.Frame(), Hand: s.Hovering(),
		Asleep: s.Idle() && s.keyboard.Repeating() == 0, FullscreenToggles: s.fullscreenToggles,
	}
	now.Frame.Swapped = now.Frame.Swapped && now.Frame.Flashes()
	if now != s.shown {
		s.shown = now
		s.show(now)
	}
	if !now.Asleep {
		return 0
	}
	return cmp.Or(s.Runner.UntilFlash(), longestSleep) - 1
}

// step is one tick.
func (s *session) step() error {
	repeated := s.keyboard.Tick()
	if repeated != 0 && s.Queued() == 0 {
		s.Push(host.Event{Kind: host.Press, Key: repeated, Held: true})
	}
	out := s.Tick()
	s.serve(out)
	if err := s.recording.NewFailure(); err != nil {
		s.Tell(store.Notice{Text: "Recording has stopped: " + err.Error() + "."})
	}
	return out.Err
}
