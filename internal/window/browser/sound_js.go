package browser

import (
	"syscall/js"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// pageSpeaker makes a tick's worth of samples each tick, as a script's WAV does,
// and hands them to Web Audio.
type pageSpeaker struct {
	queue   sound.Queue
	samples [sound.SampleRate / screen.TicksPerSecond]int16
	unsent  []byte // little-endian, as WebAssembly and the browsers that run it are
}

func (s *pageSpeaker) tick(out host.Output) {
	if out.Hush {
		s.queue.Hush()
	}
	if len(out.Tune) > 0 && !bridge.Call("canPlay").Bool() {
		return // the first frame need not wait for samples that nobody can hear
	}
	s.queue.Add(out.Delay, out.Tune)
	if s.queue.Silent() {
		return
	}
	s.queue.Read(s.samples[:])
	for _, sample := range &s.samples {
		s.unsent = append(s.unsent, byte(sample), byte(sample>>8))
	}
}

// flush plays the samples of the ticks since it was last called.
func (s *pageSpeaker) flush() {
	if len(s.unsent) > 0 {
		data := js.Global().Get("Uint8Array").New(len(s.unsent))
		js.CopyBytesToJS(data, s.unsent)
		bridge.Call("play", data)
		s.unsent = s.unsent[:0]
	}
}

// ringing reports whether later ticks have samples to give.
func (s *pageSpeaker) ringing() bool { return !s.queue.Silent() }
