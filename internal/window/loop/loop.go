// Package loop stands between a player and a host.Runner, on a desktop and in a browser.
package loop

import (
	"math/rand/v2"

	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// idleNewsLimit is how many bytes of other windows' saves a recorded run takes as they
// come. Each is a whole line of its script, so later ones wait for the player's
// next input, and then only the newest is taken.
const idleNewsLimit = 64 << 10

// away is where the mouse is before it has moved.
var away = host.Event{Kind: host.Point, Row: -1, Col: -1}

// Loop is what the desktop and the browser share: it feeds a run its player's
// input one event a tick, in order, and keeps its saved state.
type Loop struct {
	Runner *host.Runner
	Store  *store.Store
	app    host.App

	Record func(e host.Event)   // called before each tick; may be nil
	Log    func(n store.Notice) // called with each notice; may be nil

	queue            []queued
	held             map[host.Key]int // the Presses of each key since it went down
	newsTaken        int              // in bytes
	pointer, pointed host.Event       // where the mouse is, and where the program was last told that it is
}

// queued is an event, or else a change to the settings as they will be by then.
type queued struct {
	event  host.Event
	adjust func(*host.Settings)
}

// New loads the saved state into env, and starts a run. Even with an error it
// returns a Loop, whose Store may have notices.
func New(app host.App, env *host.Env, medium store.Medium) (*Loop, error) {
	l := &Loop{pointer: away}
	l.Store = store.Open(medium, app.CheckSaved)
	return l, l.start(app, env)
}

// Restart replaces the run with one of another app, unless that cannot start. It
// puts the settings and the saved state, as they are now, into env.
func (l *Loop) Restart(app host.App, env *host.Env) error {
	old := l.Runner
	env.Settings = old.Settings()
	if err := l.start(app, env); err != nil {
		return err
	}
	_ = old.Close() // how the old version ends does not matter
	return nil
}

func (l *Loop) start(app host.App, env *host.Env) error {
	env.RunID, env.Saved = rand.Uint32(), l.Store.Saved()
	runner, err := host.Start(app, *env)
	if err != nil {
		return err
	}
	l.Runner, l.app = runner, app
	l.held, l.pointed, l.newsTaken = map[host.Key]int{}, away, 0
	return nil
}

// Takes reports whether the program is sent a key.
func (l *Loop) Takes(key host.Key) bool {
	return l.app.WholeKeyboard || key != host.CapsShift && key != host.SymbolShift && key != host.Reset
}

// Push queues a Press, a Release, a Click or a Focus.
func (l *Loop) Push(e host.Event) {
	e.Held = e.Held && !l.app.PressesOnly
	switch {
	case !l.Takes(e.Key):
	case e.Kind == host.Release:
		l.pushRelease(e)
	case e.Kind == host.Click && l.pointerMoved(): // the mouse came there before it clicked
		l.pointed = l.pointer
		l.queue = append(l.queue, queued{event: l.pointed}, queued{event: e})
	default:
		l.queue = append(l.queue, queued{event: e})
		if e.Held {
			l.held[e.Key]++
		}
	}
}

// pushRelease makes a tap of a key whose Press is still waiting, which takes one tick and not two.
func (l *Loop) pushRelease(e host.Event) {
	presses, last := l.held[e.Key], len(l.queue)-1
	delete(l.held, e.Key)
	if presses == 1 && last >= 0 && l.queue[last].event == (host.Event{Kind: host.Press, Key: e.Key, Held: true}) {
		l.queue[last].event.Held = false
	} else if presses > 0 {
		l.queue = append(l.queue, queued{event: e})
	}
}

// Adjust queues a change to one of the settings.
func (l *Loop) Adjust(change func(*host.Settings)) {
	l.queue = append(l.queue, queued{adjust: change})
}

// Tell shows the player a notice.
func (l *Loop) Tell(n store.Notice) {
	l.queue = append(l.queue, queued{event: host.Event{Kind: host.Notice, Text: n.Text}})
	if l.Log != nil {
		l.Log(n)
	}
}

// PointAt notes the cell that the mouse has moved to, with a row of -1 for none.
func (l *Loop) PointAt(row, col int) { l.pointer.Row, l.pointer.Col = row, col }

// pointerMoved reports whether the mouse is on another control than the program believes.
func (l *Loop) pointerMoved() bool {
	if l.pointer == l.pointed {
		return false
	}
	now, _ := l.Runner.ControlAt(l.pointer.Row, l.pointer.Col)
	was, _ := l.Runner.ControlAt(l.pointed.Row, l.pointed.Col)
	return now != was
}

// Hovering reports whether the mouse is on a control that can be pressed.
func (l *Loop) Hovering() bool {
	control, onControl := l.Runner.ControlAt(l.pointer.Row, l.pointer.Col)
	return onControl && !control.Disabled
}

// Queued returns the number of events that wait for a tick.
func (l *Loop) Queued() int { return len(l.queue) }

// Waiting reports whether the next tick has something to give the program.
func (l *Loop) Waiting() bool { return l.hasInput() || l.hasNews() || l.Store.HasNotices() }

func (l *Loop) hasInput() bool { return len(l.queue) > 0 || l.pointerMoved() }

func (l *Loop) hasNews() bool {
	return l.Store.HasNews() && (l.Record == nil || l.newsTaken < idleNewsLimit || l.hasInput())
}

// Idle reports whether a host may sleep until there is input, or FLASH is due.
func (l *Loop) Idle() bool {
	return !l.Waiting() && l.Runner.Settled()
}

// Sleep accounts for ticks that passed while the loop was idle.
func (l *Loop) Sleep(ticks int) {
	for range ticks {
		l.advance(host.Event{})
	}
}

// Tick advances the run. The caller carries out the Output, and flushes the store
// if the Output has a Save.
func (l *Loop) Tick() host.Output {
	for _, n := range l.Store.Notices() {
		l.Tell(n)
	}
	return l.advance(l.next())
}

func (l *Loop) advance(e host.Event) host.Output {
	if l.Record != nil {
		l.Record(e)
	}
	out := l.Runner.Tick(e)
	if out.Save != nil {
		l.Store.Change(out.Save)
	}
	if out.Warning != "" {
		l.Tell(store.Notice{Text: out.Warning})
	}
	return out
}

// next puts another window's save first, so that the player's input acts on it.
func (l *Loop) next() host.Event {
	if l.hasNews() {
		saved := l.Store.News()
		l.newsTaken += len(saved)
		return host.Event{Kind: host.Stored, Text: string(saved)}
	}
	for len(l.queue) > 0 {
		first := l.queue[0]
		l.queue = l.queue[1:]
		if first.adjust == nil {
			return first.event
		}
		settings := l.Runner.Settings()
		first.adjust(&settings)
		if settings != l.Runner.Settings() {
			return host.Event{Kind: host.Adjust, Settings: settings}
		}
	}
	if l.pointerMoved() {
		l.pointed = l.pointer
		return l.pointed
	}
	return host.Event{}
}
