package main

import (
	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/sound"
)

const (
	tickSamples = sound.SampleRate / game.TicksPerSecond
	fadeSamples = tickSamples / 10
)

// soundtrack is what a speaker would have played, tick by tick.
type soundtrack struct {
	pcm     []int16
	playing []int16 // the rest of the current tune
}

func (t *soundtrack) add(out game.Output) {
	if len(t.playing) > 0 && (out.Hush || out.Tune != nil) {
		t.playing = nil
		for i := range fadeSamples { // a tune that is cut short must not click
			sample := &t.pcm[len(t.pcm)-1-i]
			*sample = int16(int(*sample) * i / fadeSamples)
		}
	}
	if out.Tune != nil {
		t.playing = out.Tune.PCM()
	}
	var tick [tickSamples]int16
	t.playing = t.playing[copy(tick[:], t.playing):]
	t.pcm = append(t.pcm, tick[:]...)
}
