package sound

import (
	"math"
	"slices"
	"sync"
)

// SampleRate is the number of samples a second in [Tune.PCM] and [WriteWAV].
const SampleRate = 44100

const (
	// amplitude is about -16 dB: a square wave sounds far louder than its peak.
	amplitude = 0.16 * math.MaxInt16
	// fadeSamples is the 2 ms over which sound starts and stops, to avoid a click.
	fadeSamples = SampleRate / 500

	samplesPerTState = float64(SampleRate) / ClockHz
)

// PCM renders the tune as mono samples at [SampleRate]. The square waves are
// band-limited, each edge falls at its exact time, and the samples start and
// end at zero.
func (t Tune) PCM() []int16 {
	pcm := make([]int16, sampleAt(t.TStates()))
	var start int64
	for len(t) > 0 {
		n := 0
		for n < len(t) && !t[n].silent {
			n++
		}
		phrase := t[:max(n, 1)]
		end := start + phrase.TStates()
		if n > 0 {
			phrase.renderPhrase(pcm[sampleAt(start):sampleAt(end)])
		}
		t, start = t[len(phrase):], end
	}
	return pcm
}

func sampleAt(tStates int64) int { return int((tStates*SampleRate + ClockHz/2) / ClockHz) }

// renderPhrase fills pcm with tones that have no pause between them.
func (t Tune) renderPhrase(pcm []int16) {
	var q Queue
	q.Add(0, t)
	q.Read(make([]int16, edgeReach)) // by which a stream lags
	q.Read(pcm)
	for i, sample := range pcm {
		fade := min(1, float64(min(i, len(pcm)-1-i))/fadeSamples)
		pcm[i] = int16(math.Round(float64(sample) * fade))
	}
}

// An ideal edge has every frequency in it, and those above half the sample rate
// would alias. So each edge is drawn as a low-passed step instead.
const (
	edgeReach  = 16   // samples on each side that an edge disturbs
	edgeDetail = 128  // table entries a sample
	cutoff     = 0.38 // of the sample rate; all is gone by half of it
)

// smoothStep rises from 0 to 1 over 2×edgeReach samples, then stays at 1. It
// is the running sum of a sinc under a Blackman window.
var smoothStep = sync.OnceValue(func() []float64 {
	const rise = 2 * edgeReach * edgeDetail
	step := make([]float64, rise+edgeDetail+2)
	for i := 1; i < len(step); i++ {
		step[i] = step[i-1]
		if i <= rise {
			x := math.Pi * ((float64(i)-0.5)/edgeDetail - edgeReach)
			window := 0.42 + 0.5*math.Cos(x/edgeReach) + 0.08*math.Cos(2*x/edgeReach)
			step[i] += window * math.Sin(2*cutoff*x) / x
		}
	}
	for i := range step {
		step[i] /= step[len(step)-1]
	}
	return step
})

// wave turns steps of the speaker's level into a stream of samples, edgeReach samples late.
type wave struct {
	output float64   // the latest sample
	slope  []float64 // the changes that steps have still to make to it, sample by sample
}

// addStep adds a step of that height, at a time in samples after the next to be mixed.
func (w *wave) addStep(at, height float64) {
	step := smoothStep()
	first := math.Ceil(at)
	for len(w.slope) <= int(first)+2*edgeReach {
		w.slope = append(w.slope, 0)
	}
	entry, between := math.Modf((first - at) * edgeDetail)
	previous := 0.0
	for i := range 2*edgeReach + 1 {
		k := int(entry) + i*edgeDetail
		value := step[k] + (step[k+1]-step[k])*between
		w.slope[int(first)+i] += (value - previous) * height
		previous = value
	}
}

// mix adds the next samples to those in pcm. Each keeps that share of the one before.
func (w *wave) mix(pcm []int16, kept float64) {
	for i := range pcm {
		w.output *= kept
		if i < len(w.slope) {
			w.output += w.slope[i]
		}
		pcm[i] += int16(math.Round(w.output * amplitude))
	}
	w.slope = slices.Delete(w.slope, 0, min(len(pcm), len(w.slope)))
}
