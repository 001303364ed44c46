package sound

import "math"

// TickSamples is the number of samples in a tick.
const TickSamples = SampleRate * TickTStates / ClockHz

const (
	// sag is what is left of a level after one sample. It filters out all below
	// 30 Hz, so the speaker comes to rest wherever a program leaves it.
	sag = 1 - 2*math.Pi*30/SampleRate
	// longestRest is the samples of silence that still belong to the sound before them.
	longestRest = SampleRate / 2
)

// Pulses turns the moments at which a program moves the speaker, as OUT 254 does, into a
// stream of band-limited samples. They are as loud as a [Queue]'s, and in step with them.
// The zero Pulses is silent and ready to use. It is not safe for use by several goroutines at once.
type Pulses struct {
	high bool
	wave wave
	ring int // samples until it is silent
}

// Add flips the speaker at each of a tick's edges, which are from 0 to [TickTStates]. The
// tick starts that many samples after the next one to be mixed. A host that mixes a
// tick's samples after each tick gives 0.
func (p *Pulses) Add(ahead int, edges []int32) {
	ahead = max(0, ahead)
	for _, edge := range edges {
		height := 2.0
		if p.high = !p.high; !p.high {
			height = -height
		}
		p.wave.addStep(float64(ahead)+float64(min(max(edge, 0), TickTStates))*samplesPerTState, height)
		p.ring = len(p.wave.slope) + longestRest
	}
}

// Silent reports whether the last edge was over half a second ago. A host that plays
// on until then keeps the rests in a tune at their true length.
func (p *Pulses) Silent() bool { return p.ring == 0 }

// Mix adds the next samples to those in pcm.
func (p *Pulses) Mix(pcm []int16) {
	p.wave.mix(pcm[:min(len(pcm), p.ring)], sag)
	p.ring = max(0, p.ring-len(pcm))
}
