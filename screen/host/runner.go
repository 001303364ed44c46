package host

import (
	"errors"
	"fmt"
	"io"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// maxBacklog is a minute of sound, in T-states. A tune that would have to wait
// longer is dropped, so a program that asks for one every tick fills no memory.
const maxBacklog = 60 * sound.ClockHz

// Runner steps a program. It counts the ticks, and from them times FLASH, tunes
// and double clicks, so that every host shows and plays the same.
type Runner struct {
	program  Program
	settings Settings
	ticks    int
	slept    int         // ticks since the program's last
	soundEnd int64       // in T-states from the start of the run
	clicks   []pastClick // on the picture
	taps     []pastClick // on the host's own buttons
	err      error
}

// Start begins a run of an app. Close it when it is over.
func Start(app App, env Env) (*Runner, error) {
	if app.New == nil {
		return nil, fmt.Errorf("the app %q has no New function", app.Name)
	}
	if len(env.Saved) > 0 && app.CheckSaved != nil {
		if err := app.CheckSaved(env.Saved); err != nil {
			return nil, fmt.Errorf("cannot use the saved state: %w", err)
		}
	}
	program, err := app.New(env)
	if err != nil {
		return nil, err
	}
	if program == nil {
		return nil, errors.New("the app's New function returned no program")
	}
	return &Runner{program: program, settings: env.Settings}, nil
}

// Program returns the program that is being run.
func (r *Runner) Program() Program { return r.program }

// Settings returns the player's settings as they are now.
func (r *Runner) Settings() Settings { return r.settings }

// Tick advances the run by 1/50 s. It carries out Mute and Unmute itself, and
// leaves the rest of the Output to the host.
//
// The sound in the Output is ready for a [sound.Queue]: Hush is set only if there
// is something to stop, Delay is the silence to leave after the tones that are
// already queued, and a muted run has no Tune or Edges. Once a tick has returned
// an Err, every later one returns the same.
func (r *Runner) Tick(e Event) Output {
	if r.err != nil {
		return Output{Err: r.err}
	}
	resolved := r.Resolve(e)
	r.ticks++
	r.rememberClicks(e)
	if resolved.Kind == None && r.ticks > 1 && r.program.Settled() {
		r.slept++
		return Output{}
	}
	if sleeper, ok := r.program.(Sleeper); ok && r.slept > 0 {
		sleeper.Slept(r.slept)
	}
	r.slept = 0
	wasMuted := r.settings.Muted
	if e.Kind == Adjust {
		r.settings = e.Settings
	}
	out := r.program.Tick(resolved)
	if out.Request == Mute || out.Request == Unmute {
		r.settings.Muted = out.Request == Mute
	}
	if r.settings.Muted {
		out.Edges = nil
	}
	r.err = out.Err
	r.schedule(&out, wasMuted != r.settings.Muted)
	return out
}

// now returns the start of the latest tick, in T-states.
func (r *Runner) now() int64 { return int64(r.ticks-1) * sound.TickTStates }

// schedule places a tick's tune. A muted one takes its time all the same, so a
// run keeps the same pace with the sound on or off.
func (r *Runner) schedule(out *Output, switched bool) {
	now := r.now()
	out.Hush = (out.Hush || switched) && r.soundEnd > now
	if out.Hush {
		r.soundEnd = now
	}
	free := max(now, r.soundEnd)
	start := max(free, now+int64(out.Delay))
	if len(out.Tune) == 0 || start-now > maxBacklog {
		out.Tune, out.Delay = nil, 0
		return
	}
	r.soundEnd, out.Delay = start+out.Tune.TStates(), int(start-free)
	if r.settings.Muted {
		out.Tune, out.Delay = nil, 0
	}
}

// Settled reports whether ticks without an event can now change nothing but FLASH:
// the program is settled, its tunes have ended, and no double click is under way.
func (r *Runner) Settled() bool {
	return r.ticks > 0 && r.soundEnd <= r.now() && len(r.clicks) == 0 && r.program.Settled()
}

// Frame returns a copy of the picture, with FLASH in the phase that it has reached.
func (r *Runner) Frame() *screen.Frame {
	frame := r.program.Screen().Frame()
	frame.Swapped = !r.settings.Still && r.ticks/screen.FlashTicks%2 == 1
	return frame
}

// UntilFlash returns the number of ticks before FLASH next changes the picture,
// or 0 if it never will. A host that sleeps while the run is settled wakes for it.
func (r *Runner) UntilFlash() int {
	if r.settings.Still || !r.program.Screen().Frame().Flashes() {
		return 0
	}
	return screen.FlashTicks - r.ticks%screen.FlashTicks
}

// Close ends the run, and closes the program if it is an io.Closer.
func (r *Runner) Close() error {
	if closer, ok := r.program.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}
