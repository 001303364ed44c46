package main

import (
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const tickSamples = sound.SampleRate / screen.TicksPerSecond

// soundtrack is what a speaker would have played, tick by tick.
type soundtrack struct {
	pcm   []int16
	voice sound.Queue
}

func (t *soundtrack) add(out host.Output) {
	if out.Hush {
		t.voice.Hush()
	}
	t.voice.Add(out.Delay, out.Tune)
	var tick [tickSamples]int16
	t.voice.Read(tick[:])
	t.pcm = append(t.pcm, tick[:]...)
}
