package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// frame is the time between the ROM's interrupts. At a Spectrum's own speed it is one tick.
const frame = sound.TickTStates

// hurryFactor is how much faster a program runs while Tab is held.
const hurryFactor = 10

// run drives a console with the interpreter. It grants that so much time each tick, and
// gives it the keys, the speaker and the tape.
type run struct {
	*console
	source *listing.Source
	deck   deck.Deck
	interp *interp.Interpreter
	state  interp.State

	speed    float64
	hurrying bool
	now      int64 // how far the machine's clock may go
	start    int64 // what that was as this tick began
	pause    int   // frames left, or 0 or less if only a key will do

	reported bool // the report of the latest stop is on the screen
	edited   bool // a line has been typed into the program, so it is no longer the file's
}

func newRun(source *listing.Source, env host.Env) *run {
	r := &run{console: newConsole(), source: source, speed: 1}
	r.speech.onlyAtRest = !env.Browser
	r.deck.Restore(env.Saved)
	r.powerOn(0, Seed(env.Seed))
	return r
}

// powerOn loads the program into a new machine, which takes no time.
func (r *run) powerOn(seed, frames uint16) {
	*r.screen = *screen.New()
	r.speech = speech{onlyAtRest: r.speech.onlyAtRest}
	r.deck.Insert(r.source.Tape)
	r.interp = interp.New(r.machine, r, &r.deck)
	r.state = interp.Stopped
	if len(r.source.Tape) > 0 {
		r.state = r.interp.Load()
	}
	r.machine.SetClock(r.now)
	r.machine.SetWord(machine.Seed, seed)
	r.machine.SetWord(machine.Frames, frames)
}

func (r *run) stopped() bool { return r.state == interp.Stopped }
func (r *run) close()        {}

// pace is the present speed.
func (r *run) pace() float64 {
	if r.hurrying {
		return min(r.speed*hurryFactor, fastest)
	}
	return r.speed
}

func (r *run) tick(e host.Event, slept int) {
	r.idleUntil(r.now + int64(slept)*int64(r.pace()*frame))
	r.start = r.now
	r.handle(e)
	for end := r.now + int64(r.pace()*frame); r.now < end; {
		next := min(end, (r.now/frame+1)*frame)
		waits := r.runUntil(next)
		if waits {
			r.idleUntil(end)
			break
		}
		r.now = next
		if next%frame == 0 {
			r.interrupt()
		}
	}
	r.settled = r.machine.Clock() <= r.now && r.waitsForKey() && (r.state != interp.Pausing || !r.keys.WillRepeat())
	r.output.Save = r.deck.TakeChanges()
}

func (r *run) handle(e host.Event) {
	switch {
	case e.Kind == host.Stored:
		r.deck.Restore([]byte(e.Text))
	case e.Kind == host.Notice:
		r.notice.show(e.Text)
		r.say(e.Text)
	case e.Key == host.Tab:
		r.hurrying = e.Kind == host.Press && (e.Held || r.hurrying)
	case e.Pressed() == host.Esc:
		r.notice.left = 0
		r.pressBreak()
	default:
		r.take(e, r.prompt != host.NoPrompt)
	}
	// A key that is still down from the game does not run on into an INPUT or a command.
	if r.state == interp.Busy || r.state == interp.Sounding || r.state == interp.Pausing {
		r.keys.AutoRepeat(r.machine)
	}
}

// waitsForKey reports whether nothing more can happen without one.
func (r *run) waitsForKey() bool {
	switch r.state {
	case interp.Busy, interp.Sounding:
		return false
	case interp.Pausing:
		return r.pause <= 0 && !r.machine.KeyFlagged()
	case interp.Stopped:
		return r.reported && !r.keys.Waiting()
	default:
		return !r.keys.Waiting()
	}
}

// runUntil brings the machine's clock up to a time, unless it must wait for a key before that.
func (r *run) runUntil(until int64) (waits bool) {
	for r.machine.Clock() < until {
		if r.keys.IsDeaf() {
			r.keys.Listen(r.machine)
		}
		switch {
		case r.waitsForKey():
			return true
		case r.state == interp.Pausing:
			r.machine.SetClock(until)
		case r.state == interp.Busy || r.state == interp.Sounding:
			r.enter(r.interp.Run(until))
		case r.state == interp.Stopped && !r.reported:
			r.report()
		default:
			if key, ok := r.keys.Next(); ok {
				r.press(key)
			}
		}
	}
	return false
}

// idleUntil lets time pass in which the program does nothing.
func (r *run) idleUntil(end int64) {
	r.machine.CountFrames(int(end/frame - r.now/frame))
	r.machine.SetClock(max(end, r.machine.Clock()))
	r.now = end
}

// interrupt is what the ROM does fifty times a second, unless it is making a tone.
func (r *run) interrupt() {
	if r.keys.IsDeaf() {
		return
	}
	r.machine.CountFrames(1)
	if r.state != interp.Pausing {
		return
	}
	r.pause--
	pressed := r.machine.TakeKeyFlag()
	if pressed || r.pause == 0 {
		r.keys.Forget()
		r.state = interp.Busy
	}
}

// enter does what the interpreter's new state calls for.
func (r *run) enter(state interp.State) {
	r.state = state
	switch state {
	case interp.Busy:
	case interp.Sounding:
		tone := r.interp.Tone()
		r.play(r.machine.Clock()-int64(tone.TStates), tone.Seconds, tone.Pitch)
		r.keys.Deafen()
	case interp.Pausing:
		r.pause = r.interp.Frames()
	case interp.Scrolling:
		r.keys.Forget()
	case interp.Asking:
		r.ask(r.interp.Question())
	case interp.Stopped:
		r.prompt, r.reported = host.NoPrompt, false
	}
}

// play sounds a tone from a time on the machine's clock. A faster run keeps its pitch,
// and makes it shorter.
func (r *run) play(from int64, seconds, pitch float64) {
	const longest = 10 // seconds, for a slow run
	pace := r.pace()
	if pace != 1 {
		seconds = min(seconds/pace, longest)
	}
	_, _ = r.sound(int(float64(from-r.start)/pace), seconds, pitch) // one that has grown too long is left out
}

// Inkey, Typed and In make a run the interpreter's keyboard.

func (r *run) Inkey() byte         { return r.keys.Inkey(r.machine) }
func (r *run) In(port uint16) byte { return r.keys.In(port) }

func (r *run) Typed() byte {
	key, _ := r.keys.Next()
	return key
}
