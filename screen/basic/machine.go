package basic

import (
	"runtime"
	"sync/atomic"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// Machine is the Spectrum that a program runs on. Its methods are BASIC's
// statements and functions. Call them only from the program's own goroutine.
type Machine struct {
	screen *screen.Screen
	keys   keyboard
	speech speech
	ram    map[int]byte // what has been poked outside the display and the frame counter

	clock   int // T-states since this tick began
	frames  int // the ROM's FRAMES
	output  host.Output
	tuneEnd int // when output's tune ends, by the clock
	settled bool
	prompt  host.Prompt

	seed       uint16 // the ROM's SEED
	chance     uint16 // the seed of the run
	randomized bool

	place   place
	ending  screen.Report // why the program is stopping, once it is
	failure error         // of the statement that stopped it for good
	closed  bool

	// The Program sends a tick, and waits for the state at its end.
	ticks  chan tick
	states chan state
	gone   chan struct{} // closed as the last goroutine ends
	calls  atomic.Uint32
}

// tick is the input to one tick.
type tick struct {
	host.Event
	slept int // the ticks before it that the host skipped
}

func newMachine(seed uint16) *Machine {
	m := &Machine{
		screen: screen.New(), ram: map[int]byte{}, chance: seed,
		ticks: make(chan tick), states: make(chan state, 1), gone: make(chan struct{}),
	}
	font := m.screen.Font()
	for letter := 'a'; letter <= 'u'; letter++ {
		m.storeUDG(letter, font[letter-'a'+'A'-' '])
	}
	return m
}

// serve runs code again and again, until it fails or the run is closed.
func (m *Machine) serve(code func(*Machine)) {
	defer close(m.gone)
	m.keys.take(<-m.ticks)
	for {
		m.run(code)
		if m.closed {
			return
		}
		m.report()
		for again := false; !again; {
			m.keys.typed = nil
			m.sleep()
			again = len(m.keys.typed) > 0 && !m.keys.repeat && m.failure == nil
		}
		m.keys.next()
		m.screen.Cls()
		m.speech.forget(m.screen)
	}
}

// spend lets the time of a statement pass. Every statement begins with it.
func (m *Machine) spend(tStates int) {
	m.calls.Add(1)
	if m.closed || m.ending != "" {
		runtime.Goexit() // a deferred call has used the machine
	}
	for m.clock += tStates; m.clock >= sound.TickTStates; {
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

// nextTick hands this tick's state to the Program, and waits to be given another tick.
func (m *Machine) nextTick() {
	m.output.Say = m.speech.tick(m.screen, m.settled)
	m.states <- state{*m.screen, m.output, m.settled, m.prompt, m.failure}
	t, open := <-m.ticks
	if !open {
		m.closed = true
		runtime.Goexit()
	}
	m.clock, m.output = 0, host.Output{}
	if !m.keys.deaf { // the ROM counts frames in an interrupt, and BEEP switches those off
		m.frames += 1 + t.slept
	}
	m.keys.take(t)
}
