package window

import (
	"math/rand/v2"
	"slices"

	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// mostQueued is two seconds of events. Presses past it are dropped, so that no
// backlog plays on unattended.
const mostQueued = 2 * screen.TicksPerSecond

const tooQuick = "That was too quick to follow. Please do it again."

// driver is what the desktop and the browser share: it feeds a run its player's
// input one event a tick, in order, and keeps its saved state.
type driver struct {
	runner      *host.Runner
	store       *store.Store
	pressesOnly bool

	record func(e host.Event)   // called before each tick; may be nil
	log    func(n store.Notice) // called with each notice; may be nil

	queue            []queued
	held             map[host.Key]int // the Presses of each key since it went down
	deaf             int              // ticks for which input is still dropped
	pointer, pointed host.Event       // where the mouse is, and where the program was last told that it is
}

// queued is an event, or else a change to the settings as they will be by then.
type queued struct {
	event  host.Event
	adjust func(*host.Settings)
}

// newDriver loads the saved state into env, and starts a run.
func newDriver(app host.App, env *host.Env, medium store.Medium) (*driver, error) {
	away := host.Event{Kind: host.Point, Row: -1, Col: -1}
	d := &driver{pressesOnly: app.PressesOnly, held: map[host.Key]int{}, pointer: away, pointed: away}
	env.RunID = rand.Uint32()
	d.store, env.Saved = store.Open(medium, app.CheckSaved)
	var err error
	d.runner, err = host.Start(app, *env)
	return d, err
}

// push queues a Press, a Release or a Click.
func (d *driver) push(e host.Event) {
	e.Held = e.Held && !d.pressesOnly
	switch {
	case e.Kind == host.Release:
		d.pushRelease(e)
	case d.deaf > 0 || len(d.queue) >= mostQueued:
		d.lose()
	case e.Kind == host.Click && d.pointerMoved(): // the mouse came there before it clicked
		d.pointed = d.pointer
		d.queue = append(d.queue, queued{event: d.pointed}, queued{event: e})
	default:
		d.queue = append(d.queue, queued{event: e})
		if e.Held {
			d.held[e.Key]++
		}
	}
}

// pushRelease makes a tap of a key whose Press is still waiting, which takes one tick and not two.
func (d *driver) pushRelease(e host.Event) {
	presses, last := d.held[e.Key], len(d.queue)-1
	delete(d.held, e.Key)
	if presses == 1 && last >= 0 && d.queue[last].event == (host.Event{Kind: host.Press, Key: e.Key, Held: true}) {
		d.queue[last].event.Held = false
	} else if presses > 0 {
		d.queue = append(d.queue, queued{event: e})
	}
}

// lose notes that some input was dropped. So is all that follows, until the player
// has been told and has paused: an Enter must not confirm an entry that lost a key.
func (d *driver) lose() {
	if d.deaf == 0 {
		d.tell(store.Notice{Text: tooQuick})
	}
	d.deaf = screen.TicksPerSecond
}

// adjust queues a change to one of the settings.
func (d *driver) adjust(change func(*host.Settings)) {
	d.queue = append(d.queue, queued{adjust: change})
}

// tell shows the player a notice.
func (d *driver) tell(n store.Notice) {
	d.queue = append(d.queue, queued{event: host.Event{Kind: host.Notice, Text: n.Text}})
	if d.log != nil {
		d.log(n)
	}
}

// pointAt notes the cell that the mouse has moved to, with a row of -1 for none.
func (d *driver) pointAt(row, col int) { d.pointer.Row, d.pointer.Col = row, col }

// pointerMoved reports whether the mouse is on another control than the program believes.
func (d *driver) pointerMoved() bool {
	if d.pointer == d.pointed {
		return false
	}
	now, _ := d.runner.ControlAt(d.pointer.Row, d.pointer.Col)
	was, _ := d.runner.ControlAt(d.pointed.Row, d.pointed.Col)
	return now != was
}

// idle reports whether a host may sleep until there is input, or FLASH is due.
func (d *driver) idle() bool {
	return len(d.queue) == 0 && d.deaf == 0 && d.runner.Settled() && !d.pointerMoved() && !d.store.HasNews()
}

// sleep accounts for ticks that passed while the driver was idle.
func (d *driver) sleep(ticks int) {
	for range ticks {
		d.advance(host.Event{})
	}
}

// tick advances the run. The caller carries out the Output, and flushes the store
// if the Output has a Save.
func (d *driver) tick() host.Output {
	for _, n := range d.store.Notices() {
		d.tell(n)
	}
	if len(d.queue) == 0 {
		d.deaf = max(0, d.deaf-1)
	}
	return d.advance(d.next())
}

func (d *driver) advance(e host.Event) host.Output {
	if d.record != nil {
		d.record(e)
	}
	out := d.runner.Tick(e)
	if out.Save != nil {
		d.store.Change(out.Save)
	}
	return out
}

// next puts another window's save first, so that it never replaces a later change.
func (d *driver) next() host.Event {
	if saved, changed := d.store.News(); changed {
		return host.Event{Kind: host.Stored, Text: string(saved)}
	}
	for len(d.queue) > 0 {
		first := d.queue[0]
		if d.queue = slices.Delete(d.queue, 0, 1); first.adjust == nil {
			return first.event
		}
		settings := d.runner.Settings()
		if first.adjust(&settings); settings != d.runner.Settings() {
			return host.Event{Kind: host.Adjust, Settings: settings}
		}
	}
	if d.pointerMoved() {
		d.pointed = d.pointer
		return d.pointed
	}
	return host.Event{}
}
