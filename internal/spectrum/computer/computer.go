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

// exactFrame is a real Spectrum's time between interrupts, in T-states.
const exactFrame = 69_888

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

	now, nextInterrupt int64 // on the clock
	idle               int64 // how much of its time was spent waiting
	frame              int64 // the time between interrupts
	exact              bool  // see UseExactFrames
}

// New returns a computer that has just been switched on.
func New() *Computer {
	c := &Computer{Machine: new(machine.Machine), frame: sound.TickTStates, nextInterrupt: sound.TickTStates}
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

// Frame returns the time between interrupts, which a host plays in one tick. It is 1/50 s until UseExactFrames.
func (c *Computer) Frame() int64 { return c.frame }

// UseExactFrames makes frames 0.16% shorter from the next on, as they really are. Machine code can tell.
func (c *Computer) UseExactFrames() { c.exact = true }

// BeginFrame starts a frame at the clock's time, with no interrupt.
func (c *Computer) BeginFrame() { c.now, c.nextInterrupt = c.Clock(), c.Clock()+c.frame }

// Now returns how much time has passed. The clock is ahead of that while a driver's work is under way.
func (c *Computer) Now() int64 { return c.now }

// Advance lets a driver work for so many T-states.
func (c *Computer) Advance(d Driver, tStates int64) {
	for end := c.now + tStates; c.now < end; {
		next := min(end, c.nextInterrupt)
		if idle := d.Run(next); idle {
			c.Idle(end - c.now)
			return
		}
		c.now = next
		if next == c.nextInterrupt {
			if c.exact {
				c.frame = exactFrame
			}
			c.nextInterrupt += c.frame
			d.Interrupt()
		}
	}
}

// Idle lets time pass in which the driver does nothing.
func (c *Computer) Idle(tStates int64) {
	end := c.now + tStates
	c.idle += max(end-c.Clock(), 0)
	frames := (end - c.nextInterrupt + c.frame) / c.frame
	c.CountFrames(int(frames))
	c.nextInterrupt += frames * c.frame
	c.SetClock(max(end, c.Clock()))
	c.now = end
}

// Busy returns the clock's time, less all that was idle.
func (c *Computer) Busy() int64 { return c.Clock() - c.idle }

// ROMHasInterrupt reports whether the ROM's routine runs at each frame, to count it and read the keys.
func (c *Computer) ROMHasInterrupt() bool { return c.CPU.IFF1 && c.CPU.IM != 2 }

// CodeHasInterrupt reports whether a routine of the program's own runs instead.
func (c *Computer) CodeHasInterrupt() bool { return c.CPU.IFF1 && c.CPU.IM == 2 }

// DisableInterrupts is DI. The ROM then neither reads the keys nor counts frames, as during a BEEP.
func (c *Computer) DisableInterrupts() { c.CPU.IFF1, c.CPU.IFF2 = false, false }

// EnableInterrupts is EI.
func (c *Computer) EnableInterrupts() { c.CPU.IFF1, c.CPU.IFF2 = true, true }

// ResetInterrupts enables them, and gives them back to the ROM.
func (c *Computer) ResetInterrupts() {
	const lastPageOfROM = 0x3F
	c.CPU.IM, c.CPU.I = 1, lastPageOfROM
	c.EnableInterrupts()
}
