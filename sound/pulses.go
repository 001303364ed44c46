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
	high   bool
	output float64   // the latest sample
	slope  []float64 // the changes that edges have still to make to it
	ring   int       // samples until it is silent
}

// Add flips the speaker at each of a tick's edges, which are from 0 to [TickTStates]. The
// tick starts that many samples after the next one to be mixed. A host that mixes a
// tick's samples after each tick gives 0.
func (p *Pulses) Add(ahead int, edges []int32) {
	if len(edges) == 0 {
		return
	}
	ahead = max(0, ahead)
	for len(p.slope) < ahead+TickSamples+edgeTail {
		p.slope = append(p.slope, 0)
	}
	for _, edge := range edges {
		height := 2.0
		if p.high = !p.high; !p.high {
			height = -height
		}
		addEdge(p.slope[ahead:], float64(min(max(edge, 0), TickTStates))*samplesPerTState, height)
	}
	p.ring = len(p.slope) + longestRest
}

// Silent reports whether the last edge was over half a second ago. A host that plays
// on until then keeps the rests in a tune at their true length.
func (p *Pulses) Silent() bool { return p.ring == 0 }

// Mix adds the next samples to those in pcm.
func (p *Pulses) Mix(pcm []int16) {
	for i := range min(len(pcm), p.ring) {
		p.output *= sag
		if i < len(p.slope) {
			p.output += p.slope[i]
		}
		pcm[i] += int16(math.Round(p.output * amplitude))
	}
	p.slope = p.slope[:copy(p.slope, p.slope[min(len(pcm), len(p.slope)):])]
	p.ring = max(0, p.ring-len(pcm))
}
