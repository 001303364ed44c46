package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Real returns a processor that runs a ROM from its first instruction, and never stops.
func Real(c *computer.Computer, image *[Size]byte) *Processor {
	p := attach(c, &tapeOnly)
	clear(c.Memory()[copy(c.Memory()[:], image[:]):])
	c.DisableInterrupts()
	p.running = true
	return p
}

// Run makes a processor a [computer.Driver] by itself.
func (p *Processor) Run(until int64) (idle bool) {
	p.Work(until)
	return false
}

// Boot lets a real ROM start up, and then types the command that loads and runs a tape, if there is one.
func (p *Processor) Boot(hasTape bool) {
	const settling = 10 // frames
	p.runUntil(500, func() bool { return p.IFF1 })
	p.c.Advance(p, settling*p.c.Frame())
	if !hasTape {
		return
	}
	// A program that starts itself never reaches the RUN.
	for _, code := range []byte{token.Load, '"', '"', ':', token.Run, token.Enter} {
		p.runUntil(settling, func() bool { return !p.c.KeyFlagged() })
		p.c.FlagKey(code)
	}
}

func (p *Processor) runUntil(mostFrames int, done func() bool) {
	for frames := 0; frames < mostFrames && !done(); frames++ {
		p.c.Advance(p, p.c.Frame())
	}
}
