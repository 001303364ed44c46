package browser

import (
	"encoding/binary"
	"syscall/js"

	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// sampleBytes carries each tick's samples to the page.
var sampleBytes = js.Global().Get("Uint8Array").New(2 * sound.TickSamples)

// pageSpeaker makes a tick's worth of samples each tick, as a script's WAV does,
// and hands them to Web Audio.
type pageSpeaker struct {
	queue   sound.Queue
	pulses  sound.Pulses
	samples [sound.TickSamples]int16
	bytes   [2 * sound.TickSamples]byte
}

func (s *pageSpeaker) tick(out host.Output) {
	if out.Hush {
		s.queue.Hush()
	}
	if len(out.Tune)+len(out.Edges) > 0 && !bridge.Call("canPlay").Bool() {
		return // the first frame need not wait for samples that nobody can hear
	}
	s.queue.Add(out.Delay, out.Tune)
	s.pulses.Add(0, out.Edges)
	if !s.ringing() {
		return
	}
	s.queue.Read(s.samples[:])
	s.pulses.Mix(s.samples[:])
	for i, sample := range &s.samples {
		binary.LittleEndian.PutUint16(s.bytes[2*i:], uint16(sample)) // as the browsers that run WebAssembly are
	}
	js.CopyBytesToJS(sampleBytes, s.bytes[:])
	bridge.Call("play", sampleBytes)
}

// ringing reports whether later ticks have samples to give.
func (s *pageSpeaker) ringing() bool { return !s.queue.Silent() || !s.pulses.Silent() }
