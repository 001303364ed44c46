package basic

import (
	"runtime"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// Machine is the Spectrum that a Go function runs on. Its methods are BASIC's
// statements and functions. Call them only from the function's own goroutine.
type Machine struct {
	*console
	code func(*Machine)

	clock      int    // T-states since this tick began
	seed       uint16 // of the run
	randomized bool

	place  place
	ending screen.Report // why the function is stopping, once it is
	ended  bool          // its report is on the screen

	// The function runs from a tick that is sent to it until it says that the tick is over.
	// A window's thread may be locked, which rules out a coroutine from iter.Pull.
	ticks   chan tick
	over    chan struct{} // closed as the last goroutine ends
	started bool
	closed  bool
}

// tick is the input to one tick.
type tick struct {
	host.Event
	slept int // the ticks before it that the host skipped
}

func newMachine(seed uint16, code func(*Machine)) *Machine {
	return &Machine{console: newConsole(), code: code, seed: seed, ticks: make(chan tick), over: make(chan struct{})}
}

func (m *Machine) tick(e host.Event, slept int) {
	if !m.started {
		m.started = true
		go m.serve()
	}
	m.ticks <- tick{e, slept}
	<-m.over
}

func (m *Machine) stopped() bool { return m.ended }

func (m *Machine) close() {
	if m.started && !m.closed {
		close(m.ticks)
		<-m.over
	}
}

// serve runs the function again and again, until it fails or the run is closed.
func (m *Machine) serve() {
	defer close(m.over)
	m.take((<-m.ticks).Event, true)
	for {
		m.run()
		if m.closed {
			return
		}
		m.report()
		m.ended = true
		for m.ended {
			m.keys.Forget()
			m.sleep()
			m.ended = !m.keys.Fresh() || m.failure != nil
		}
		m.keys.Next()
		m.screen.Cls()
	}
}

// spend lets the time of a statement pass. Every statement begins with it.
func (m *Machine) spend(tStates int) {
	if m.closed || m.ending != "" {
		runtime.Goexit() // a deferred call has used the machine
	}
	m.clock += tStates
	for m.clock >= sound.TickTStates {
		over := m.clock - sound.TickTStates
		m.nextTick()
		m.clock = over
	}
}

// sleep waits for the next event, which may be none if a host ticks regardless.
func (m *Machine) sleep() {
	m.settled = true
	m.nextTick()
	m.settled = false
}

// nextTick ends this tick, and waits to be given another.
func (m *Machine) nextTick() {
	m.over <- struct{}{}
	t, open := <-m.ticks
	if !open {
		m.closed = true
		runtime.Goexit()
	}
	m.clock = 0
	if !m.keys.IsDeaf() {
		m.machine.CountFrames(1 + t.slept)
	}
	m.take(t.Event, true)
}
