package basic

import (
	"math"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// Pause is PAUSE ticks: it waits that many fiftieths of a second, up to 65535, or
// until a key is pressed. PAUSE 0 waits only for a key.
//
// As in the ROM, a key that was pressed since the last PAUSE or INPUT ends it at
// the next tick. Pause(1) forgets such a key.
func (m *Machine) Pause(ticks int) {
	m.spend(pauseTime)
	if ticks < 0 || ticks > math.MaxUint16 {
		m.check(screen.ErrOutOfRange)
	}
	m.nextTick()
	for waited := 1; len(m.keys.typed) == 0 && waited != ticks; waited++ {
		if ticks == 0 {
			m.sleep()
		} else {
			m.nextTick()
		}
	}
	m.keys.typed = nil
}

// Beep is BEEP seconds,pitch. It returns as the tone ends, and takes no other time,
// so one BEEP joins the next exactly. See [sound.Tune.Beep] for the limits.
func (m *Machine) Beep(seconds, pitch float64) {
	m.spend(0)
	var tone sound.Tune
	m.check(tone.Beep(seconds, pitch))
	if tone.TStates() == 0 {
		m.spend(statementTime)
		return
	}
	m.play(tone)
}

// play sounds a tune from this very T-state, and waits for its end.
func (m *Machine) play(tune sound.Tune) {
	out := &m.output
	if len(out.Tune) == 0 {
		out.Delay = m.clock
	} else {
		out.Tune.Rest(m.clock - m.tuneEnd)
	}
	length := int(tune.TStates())
	out.Tune, m.tuneEnd = append(out.Tune, tune...), m.clock+length
	m.keys.deaf = true
	m.spend(length)
	m.keys.listen()
}
