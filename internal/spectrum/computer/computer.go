// Package computer is a 48K Spectrum's hardware as one value: the memory and the clock, the
// frame interrupt, the keys, the ports, the speaker and the tape. It knows nothing of a window.
// A [Driver] works it: the interpreter, a Go function or the Z80.
package computer

import (
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/z80"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// Frame is the time between interrupts, in T-states. At a Spectrum's own speed it is one tick.
const Frame = sound.TickTStates

// Computer is the hardware. Its Machine holds the memory and the one clock.
type Computer struct {
	*machine.Machine
	// CPU holds the interrupt's flag and mode, whichever driver is running.
	CPU     z80.CPU
	Keys    Keyboard
	Speaker Speaker
	Deck    deck.Deck

	// EarlyKeyboard makes it an issue 2 Spectrum, whose keyboard reads 255 for no key, and not 191.
	EarlyKeyboard bool
	// CodeTime is how many T-states have been spent in machine code.
	CodeTime int64

	now  int64
	idle int64 // how much of the clock's time nothing was done in
}

// New returns a computer that has just been switched on.
func New() *Computer {
	c := &Computer{Machine: new(machine.Machine)}
	c.PowerOn()
	return c
}

// PowerOn clears the memory and the processor. Time goes on, and keys that are down stay down.
func (c *Computer) PowerOn() {
	*c.Machine = machine.Machine(*screen.New())
	c.SetClock(c.now)
	c.CPU = z80.CPU{Memory: c.Memory(), RAMStart: machine.DisplayStart}
	c.ResetInterrupts()
}

// Screen returns the machine as the display that it is.
func (c *Computer) Screen() *screen.Screen { return (*screen.Screen)(c.Machine) }

// Driver is what works a computer.
type Driver interface {
	// Run brings the clock up to a time, or past it, since work is charged whole. It returns
	// true instead if nothing but the frame counter can change until a key is pressed.
	Run(until int64) (idle bool)
	// Interrupt is the signal at the end of a frame. It comes even while interrupts are disabled.
	Interrupt()
}

// Now returns how much time has passed. The clock is ahead of that while a driver's work is under way.
func (c *Computer) Now() int64 { return c.now }

// Advance lets a driver work for so many T-states.
func (c *Computer) Advance(d Driver, tStates int64) {
	for end := c.now + tStates; c.now < end; {
		next := min(end, (c.now/Frame+1)*Frame)
		if idle := d.Run(next); idle {
			c.Idle(end - c.now)
			return
		}
		c.now = next
		if next%Frame == 0 {
			d.Interrupt()
		}
	}
}

// Idle lets time pass in which the driver does nothing.
func (c *Computer) Idle(tStates int64) {
	end := c.now + tStates
	c.CountFrames(int(end/Frame - c.now/Frame))
	c.idle += max(end-c.Clock(), 0)
	c.SetClock(max(end, c.Clock()))
	c.now = end
}

// Busy returns the clock's time, less all that was idle.
func (c *Computer) Busy() int64 { return c.Clock() - c.idle }

// DisableInterrupts is DI. The ROM then neither reads the keys nor counts frames, as during a BEEP.
func (c *Computer) DisableInterrupts() { c.CPU.IFF1, c.CPU.IFF2 = false, false }

// EnableInterrupts is EI.
func (c *Computer) EnableInterrupts() { c.CPU.IFF1, c.CPU.IFF2 = true, true }

// ResetInterrupts enables them, and gives them back to the ROM.
func (c *Computer) ResetInterrupts() {
	c.CPU.IM, c.CPU.I = 1, 0x3F
	c.EnableInterrupts()
}
