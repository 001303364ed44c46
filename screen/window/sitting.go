//go:build !js

package window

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

// sitting is one run on a desktop, apart from its window. It keeps time, and carries
// out what the program and the player ask.
type sitting struct {
	*driver
	name      string
	inputs    *inbox
	show      func(appearance)
	keyboard  keyboard
	speaker   *speaker
	keeper    *keeper
	recording *recording

	shown        appearance
	fullscreened int
	quit         bool
}

// newSitting loads the saved state and starts the program.
func newSitting(app host.App, env host.Env, o Options, inputs *inbox, show func(appearance)) (*sitting, error) {
	log, file := logTo(o.Log, app.Name), store.UserFile(app.Name, "save.json")
	d, err := newDriver(app, &env, file)
	if err != nil {
		for _, n := range d.store.Notices() {
			log(n)
		}
		return nil, argumentError{err}
	}
	s := &sitting{driver: d, name: app.Name, inputs: inputs, show: show, keeper: newKeeper(d.store, file)}
	if s.recording, err = newRecording(o.Record, env, d.runner); err != nil {
		return nil, errors.Join(err, d.runner.Close())
	}
	s.speaker = newSpeaker(func(ctx context.Context, read reader) error { return stream(ctx, app.Name, read) },
		func(err error) { log(store.Notice{Text: "playing without sound: " + err.Error()}) })
	d.log, d.record = log, s.recording.Record
	if o.Fullscreen {
		s.fullscreened++
	}
	s.shown.frame = *d.runner.Frame()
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
func (s *sitting) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	helpers.Go(func() { s.keeper.run(ctx) })
	go s.speaker.run(ctx) // it is not waited for, as a device can hang
	defer func() {        // what was saved is kept even if the program panics
		cancel()
		helpers.Wait()
		s.store.Flush()
		for _, n := range s.store.Notices() {
			s.log(n)
		}
	}()
	return errors.Join(s.play(ctx), s.recording.finish(), s.runner.Close())
}

func (s *sitting) play(ctx context.Context) error {
	due := time.Now() // of the next tick
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-alarm.C:
		case <-s.inputs.ready:
		case <-s.keeper.news:
		}
		late := time.Since(due)
		if s.shown.asleep && late > 0 {
			s.sleep(int(late / tickTime))
			due = due.Add(late.Truncate(tickTime))
		} else if late > mostLate {
			due = due.Add(late - mostLate)
		}
		for _, in := range s.inputs.take() {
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
func (s *sitting) publish() (ticks int) {
	control, onControl := s.runner.ControlAt(s.pointer.Row, s.pointer.Col)
	now := appearance{
		frame: *s.runner.Frame(), hand: onControl && !control.Disabled,
		asleep: s.idle() && s.keyboard.repeating() == 0, fullscreened: s.fullscreened,
	}
	now.frame.Swapped = now.frame.Swapped && now.frame.Flashes()
	if now != s.shown {
		s.shown = now
		s.show(now)
	}
	if !now.asleep {
		return 0
	}
	return cmp.Or(s.runner.UntilFlash(), longestSleep) - 1
}

// step is one tick.
func (s *sitting) step() error {
	if key := s.keyboard.tick(); key != 0 && len(s.queue) == 0 {
		s.push(host.Event{Kind: host.Press, Key: key, Held: true})
	}
	out := s.tick()
	s.speaker.play(out)
	if out.Save != nil {
		s.keeper.flushSoon()
	}
	s.serve(out.Request)
	if err := s.recording.newFailure(); err != nil {
		s.tell(store.Notice{Text: "Recording has stopped: " + err.Error() + "."})
	}
	return out.Err
}

func (s *sitting) serve(request host.Request) {
	switch request {
	case host.Fullscreen:
		s.fullscreened++
	case host.Picture:
		still := picture.PNG(s.runner.Program().Screen().Frame(), 1)
		s.tell(store.Notice{Text: keepsake(s.name, "Picture", ".png", still)})
	case host.Quit:
		s.quit = true
	default:
	}
}
