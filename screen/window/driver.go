package window

import (
	"slices"

	"github.com/zxnim/zxnim/internal/store"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// mostQueued is two seconds of events. Presses past it are dropped, so that no
// backlog plays on unattended.
const mostQueued = 2 * screen.TicksPerSecond

// driver is what the desktop and the browser share: it feeds a run its player's
// input one event a tick, in order, and keeps its saved state.
type driver struct {
	runner      *host.Runner
	store       *store.Store
	pressesOnly bool

	record func(e host.Event)   // called before each tick; may be nil
	log    func(n store.Notice) // called with each notice; may be nil

	queue            []queued
	overrun          bool       // input has been dropped, and the queue has not emptied since
	pointer, pointed host.Event // where the mouse is, and where the program was last told that it is
}

// queued is an event, or else a change to the settings as they will be by then.
type queued struct {
	event  host.Event
	adjust func(*host.Settings)
}

// newDriver loads the saved state into env, and starts a run.
func newDriver(app host.App, env *host.Env, medium store.Medium) (*driver, error) {
	away := host.Event{Kind: host.Point, Row: -1, Col: -1}
	d := &driver{pressesOnly: app.PressesOnly, pointer: away, pointed: away}
	d.store, env.Saved = store.Open(medium, app.CheckSaved)
	var err error
	d.runner, err = host.Start(app, *env)
	return d, err
}

// push queues a Press, a Release or a Click. Once one is dropped, so are the rest
// until the queue is empty: an Enter must not confirm an entry that lost a key.
func (d *driver) push(e host.Event) {
	if d.pressesOnly {
		e.Held = false
	}
	d.overrun = len(d.queue) >= mostQueued || d.overrun && len(d.queue) > 0
	if e.Kind == host.Release && !d.pressesOnly || e.Kind != host.Release && !d.overrun {
		d.queue = append(d.queue, queued{event: e})
	}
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
	return len(d.queue) == 0 && d.runner.Settled() && !d.pointerMoved() && !d.store.HasNews()
}

// tick advances the run. The caller carries out the Output, and flushes the store
// if the Output has a Save.
func (d *driver) tick() host.Output {
	for _, n := range d.store.Notices() {
		d.tell(n)
	}
	e := d.next()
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
