package sound_test

import (
	"math"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/sound"
)

// hum mixes a second of a square wave, tick by tick, and a second of what follows.
func hum(halfCycle int) []int16 {
	var p sound.Pulses
	pcm := make([]int16, 2*sound.SampleRate)
	for tick := range 100 {
		if tick < 50 {
			p.Add(0, testrig.SquareWave(nil, tick, halfCycle))
		}
		p.Mix(pcm[tick*sound.TickSamples:][:sound.TickSamples])
	}
	return pcm
}

func TestPulsesKeepTheirPitchAcrossTicks(t *testing.T) {
	for _, halfCycle := range []int{43001, 6686, 3977, 1013, 331, 127} {
		off, alias := impurity(hum(halfCycle), sound.ClockHz/2/float64(halfCycle))
		t.Logf("half cycles of %d T-states: off by %.4f%%, with an alias at %.1f dB", halfCycle, 100*off, alias)
		if off > 0.0005 || alias > -70 {
			t.Fail()
		}
	}
}

// Tunes of several voices ride on such a carrier.
func TestPulsesAboveHearingAreNotHeard(t *testing.T) {
	for _, halfCycle := range []int{11, 37, 70} {
		if pcm := hum(halfCycle)[sound.SampleRate/10 : sound.SampleRate]; slices.Max(pcm) > 5 || slices.Min(pcm) < -5 {
			t.Errorf("half cycles of %d T-states reach %d and %d", halfCycle, slices.Min(pcm), slices.Max(pcm))
		}
	}
}

func TestPulsesAreAsLoudAsABeep(t *testing.T) {
	tune := tuneOf(t, 1, 9)
	if got, want := slices.Max(spectrum(hum(tune[0].Period()/2))), slices.Max(spectrum(tune.PCM())); math.Abs(got-want) > 0.1 {
		t.Errorf("%.1f dB, want %.1f", got, want)
	}
}

func TestASpeakerThatIsLeftOnComesToRest(t *testing.T) {
	var p sound.Pulses
	p.Add(100, []int32{0})
	pcm := make([]int16, sound.SampleRate/10)
	p.Mix(pcm)
	if slices.Max(pcm[:100]) != 0 || pcm[120] < 9000 || slices.Max(pcm[3000:]) != 0 || !slices.IsSortedFunc(pcm[140:], func(a, b int16) int { return int(b - a) }) {
		t.Error("the click is out of place, or does not die away smoothly")
	}
	if p.Silent() {
		t.Error("a short rest ends the sound")
	}
	if p.Mix(make([]int16, sound.SampleRate/2)); !p.Silent() {
		t.Error("a long rest does not end the sound")
	}
}

func TestPulsesTakeAnyEdgesAndAllocateNothing(t *testing.T) {
	var p sound.Pulses
	edges, pcm := []int32{math.MinInt32, sound.TickTStates - 1, 5, math.MaxInt32}, make([]int16, sound.TickSamples)
	if n := testing.AllocsPerRun(20, func() { p.Add(0, edges); p.Mix(pcm) }); n > 0 {
		t.Errorf("%v allocations a tick", n)
	}
}

// A tune of several voices has about a thousand edges a tick.
func BenchmarkPulses(b *testing.B) {
	var p sound.Pulses
	edges, pcm := testrig.SquareWave(nil, 0, 70), make([]int16, sound.TickSamples)
	for b.Loop() {
		p.Add(0, edges)
		p.Mix(pcm)
	}
}
