package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/sound"
)

// beeper makes DE+1 waves, each of 8*HL+236 T-states.
func (p *Processor) beeper() {
	const delayLoop = 0x03D1 // the ROM leaves IX within three bytes of that
	p.sound(int(p.DE())+1, 8*int(p.HL())+236)
	p.IX = delayLoop + uint16(^p.L&3)
	p.SetDE(0)
}

// beep takes a length and a pitch from the calculator's stack.
func (p *Processor) beep() {
	seconds, pitch := p.popTwo()
	var room [1]sound.Tone
	tune := sound.Tune(room[:0])
	require(tune.Beep(seconds.Float(), pitch.Float()) == nil, machine.OutOfRange)
	for _, tone := range tune {
		p.sound(tone.Cycles(), tone.Period())
	}
}

func (p *Processor) sound(waves, period int) {
	p.c.DisableInterrupts()
	p.c.RestoreBorder()
	for range waves {
		p.c.Speaker.Move(p.c.Clock(), true)
		p.c.Speaker.Move(p.c.Clock()+int64(period/2), false)
		p.c.Charge(period)
	}
	p.jump(returnEI)
}
