package golden

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// Sounds are what a run has played since its last snap.
type Sounds struct {
	tones  []tone
	pulses pulses
	now    int64  // the start of the next tick, in T-states from the first edge
	times  []byte // room for a tick's edges
}

// Hear notes a tick's sound for the next snap, and must be given every tick. A golden says which
// tones began but not when, so it leaves out a rest, which only places the tone after it.
func (heard *Sounds) Hear(out host.Output) {
	for _, t := range out.Tune {
		if rest := t.Hz() == 0 && t.Period() != 0 && t.Period() != sound.TickTStates; !rest {
			heard.tones = append(heard.tones, toneOf(t))
		}
	}
	p, times := &heard.pulses, heard.times[:0]
	for _, edge := range out.Edges {
		if p.edges == 0 {
			heard.now = -int64(edge)
		}
		p.edges++
		p.span = max(p.span, heard.now+int64(edge))
		times = binary.LittleEndian.AppendUint64(times, uint64(heard.now+int64(edge)))
	}
	p.sum = crc32.Update(p.sum, crc32.IEEETable, times)
	heard.now, heard.times = heard.now+sound.TickTStates, times
}

// tone is a BEEP, or with a period of 0, a PAUSE of that many ticks.
type tone struct{ cycles, period int }

func toneOf(t sound.Tone) tone {
	if t.Hz() == 0 {
		return tone{cycles: t.Cycles()}
	}
	return tone{t.Cycles(), t.Period()}
}

func (t tone) String() string {
	if t.period == 0 {
		return fmt.Sprintf("PAUSE %d", t.cycles)
	}
	return fmt.Sprintf("BEEP of %d cycles at %.1f Hz (period %d)", t.cycles, sound.ClockHz/float64(t.period), t.period)
}

// pulses sum up the edges that a program made by moving the speaker itself.
type pulses struct {
	edges int
	span  int64  // T-states from the first to the last
	sum   uint32 // of their times after the first
}

func (p pulses) String() string {
	switch {
	case p.edges == 0:
		return "silent"
	case p.span == 0:
		return count(p.edges, "edge")
	}
	seconds := float64(p.span) / sound.ClockHz
	return fmt.Sprintf("%d edges in %.3f s (%.1f Hz on average)", p.edges, seconds, float64(p.edges-1)/2/seconds)
}
