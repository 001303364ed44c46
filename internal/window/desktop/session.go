//go:build !js

package desktop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/window/display"
	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/internal/window/recording"
	"github.com/zxnim/zxnim/internal/window/speaker"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	tickTime = time.Second / screen.TicksPerSecond
	// mostLate is the time that is made up after a stall. The rest is let go, so
	// that a game does not rush on unseen.
	mostLate = 5 * tickTime
	// longestSleep, in ticks, bounds the work of counting them on waking.
	longestSleep = 60 * screen.TicksPerSecond
)

// session is one run on a desktop, apart from its window. It keeps time, and carries
// out what the program and the player ask.
type session struct {
	*loop.Loop
	name      string
	inputs    *input.Inbox
	show      func(display.Appearance)
	keyboard  input.Keyboard
	speaker   *speaker.Speaker
	syncer    *store.Syncer
	recording *recording.Recording

	shown        display.Appearance
	fullscreened int
	quit         bool
}

// newSession loads the saved state and starts the program.
func newSession(app host.App, env host.Env, o loop.Options, inputs *input.Inbox, show func(display.Appearance)) (*session, error) {
	log, file := logTo(o.Log, app.Name), store.UserFile(app.Name, "save.json")
	l, err := loop.New(app, &env, file)
	if err != nil {
		for _, n := range l.Store.Notices() {
			log(n)
		}
		return nil, loop.ArgumentError{Err: err}
	}
	s := &session{Loop: l, name: app.Name, inputs: inputs, show: show, syncer: store.NewSyncer(l.Store, file)}
	if s.recording, err = recording.New(o.Record, env, l.Runner); err != nil {
		return nil, errors.Join(err, l.Runner.Close())
	}
	s.speaker = speaker.New(app.Name, func(err error) { log(store.Notice{Text: "playing without sound: " + err.Error()}) })
	l.Log, l.Record = log, s.recording.Record
	if o.Fullscreen {
		s.fullscreened++
	}
	s.shown.Frame = *l.Runner.Frame()
	show(s.shown)
	return s, nil
}

// logTo returns a function that writes notices as lines, from any goroutine.
func logTo(w io.Writer, name string) func(store.Notice) {
	var mu sync.Mutex
	return func(n store.Notice) {
		if w == nil {
			return
		}
		line := strings.Join(strings.Fields(n.Text), " ")
		if n.Path != "" {
			line += " (" + n.Path + ")"
		}
		mu.Lock()
		defer mu.Unlock()
		_, _ = fmt.Fprintf(w, "%s: %s\n", name, line) // a log that fails has nowhere to say so
	}
}

// run plays until the program quits or ctx is done, and then puts everything away.
func (s *session) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	helpers.Go(func() { s.syncer.Run(ctx) })
	go s.speaker.Run(ctx) // it is not waited for, as a device can hang
	defer func() {        // what was saved is kept even if the program panics
		cancel()
		helpers.Wait()
		s.Store.Flush()
		for _, n := range s.Store.Notices() {
			s.Log(n)
		}
	}()
	return errors.Join(s.play(ctx), s.recording.Finish(), s.Runner.Close())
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
		case <-s.syncer.News:
		}
		late := time.Since(due)
		if s.shown.Asleep && late > 0 {
			s.Sleep(int(late / tickTime))
			due = due.Add(late.Truncate(tickTime))
		} else if late > mostLate {
			due = due.Add(late - mostLate)
		}
		for _, in := range s.inputs.Take() {
			s.take(in)
		}
		for now := time.Now(); !due.After(now); due = due.Add(tickTime) {
			if err := s.step(); err != nil || s.quit {
				return err
			}
		}
		alarm.Reset(time.Until(due) + time.Duration(s.publish())*tickTime)
	}
}

// publish shows how things stand, and returns how many ticks may be slept through.
func (s *session) publish() (ticks int) {
	now := display.Appearance{
		Frame: *s.Runner.Frame(), Hand: s.Hovering(),
		Asleep: s.Idle() && s.keyboard.Repeating() == 0, Fullscreened: s.fullscreened,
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
	if key := s.keyboard.Tick(); key != 0 && s.Queued() == 0 {
		s.Push(host.Event{Kind: host.Press, Key: key, Held: true})
	}
	out := s.Tick()
	s.speaker.Play(out)
	if out.Save != nil {
		s.syncer.FlushSoon()
	}
	s.serve(out.Request)
	if err := s.recording.NewFailure(); err != nil {
		s.Tell(store.Notice{Text: "Recording has stopped: " + err.Error() + "."})
	}
	return out.Err
}

func (s *session) serve(request host.Request) {
	switch request {
	case host.Fullscreen:
		s.fullscreened++
	case host.Picture:
		still := picture.PNG(s.Runner.Program().Screen().Frame(), 1)
		s.Tell(store.Notice{Text: saveNew(s.name, "Picture", ".png", still)})
	case host.Quit:
		s.quit = true
	default:
	}
}
