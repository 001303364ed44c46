//go:build !js

// Package speaker plays a program's sound on a desktop's sound device.
package speaker

import (
	"context"
	"sync"
	"time"

	"github.com/zxnim/zxnim/internal/window/wakeup"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const (
	// linger is how many samples of silence are played before the device is let go.
	// An open one costs 2% of a core, and keeps a Mac awake.
	linger = 2 * sound.SampleRate
	// retryAfter keeps a program that BEEPs every tick from trying a missing device as often.
	retryAfter = 200 * time.Millisecond
	// patience is how long tones wait for a device that reads nothing. A Bluetooth
	// speaker is slow to wake.
	patience = 5 * time.Second

	// A tick's edges are placed leadSamples ahead of the device, so that the next tick
	// may be a little late. Those that would wait longer than mostAhead are dropped.
	leadSamples = leadIn * sound.SampleRate / sound.ClockHz
	mostAhead   = sound.SampleRate / 4
)

// reader fills pcm with the next mono samples, and reports whether to go on.
type reader func(pcm []int16) (more bool)

// Speaker plays on a device that it opens afresh after each silence, so it
// finds one that has come late or been restarted. Nothing is timed by it.
type Speaker struct {
	stream func(context.Context, reader) error // holds a device while there is more to read
	warn   func(error)
	wanted wakeup.Signal

	mu      sync.Mutex
	queue   sound.Queue
	pulses  sound.Pulses
	ahead   int       // samples from the next to be read to the start of the next tick
	moved   time.Time // when the queue was last read, or began to fill
	silence int       // samples since the last tone
	failing bool      // warn has been called, and nothing has been played since
}

// New returns a speaker for the program of that name. It calls warn when sound is lost.
func New(name string, warn func(error)) *Speaker {
	return newSpeaker(func(ctx context.Context, read reader) error { return stream(ctx, name, read) }, warn)
}

func newSpeaker(stream func(context.Context, reader) error, warn func(error)) *Speaker {
	return &Speaker{stream: stream, warn: warn, wanted: wakeup.New()}
}

// Play queues a tick's sound, and never waits for the device. It is called for silent ticks too.
func (s *Speaker) Play(out host.Output) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropStale()
	if out.Hush {
		s.queue.Hush()
	}
	// A program gives its next tune just as this one ends, and the device reads ahead.
	// Starting a little late keeps the two joined.
	if out.Hush || s.queue.Silent() {
		out.Delay += leadIn
	}
	s.queue.Add(out.Delay, out.Tune)
	s.addEdges(out.Edges)
	if len(out.Tune)+len(out.Edges) > 0 {
		s.silence = 0
		s.wanted.Send()
	}
}

// addEdges puts a tick exactly after the one before, however unevenly they come.
func (s *Speaker) addEdges(edges []int32) {
	switch {
	case s.pulses.Silent() || s.ahead < 0:
		s.ahead = leadSamples
	case s.ahead > mostAhead:
		return
	case s.ahead < leadSamples/2: // the device's clock drifts from ours, and a shift of one sample cannot be heard
		s.ahead++
	case s.ahead > mostAhead/2:
		s.ahead--
	}
	s.pulses.Add(s.ahead, edges)
	s.ahead += sound.TickSamples
}

func (s *Speaker) read(pcm []int16) (more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropStale()
	if s.empty() {
		s.silence += len(pcm)
	}
	s.queue.Read(pcm)
	s.pulses.Mix(pcm)
	s.ahead -= len(pcm)
	s.moved, s.failing = time.Now(), false
	return s.silence < linger
}

// dropStale drops the sound that a device has hung over, lest it come late.
func (s *Speaker) dropStale() {
	if s.empty() || time.Since(s.moved) > patience {
		s.drop()
	}
}

func (s *Speaker) drop() { s.queue, s.pulses, s.moved = sound.Queue{}, sound.Pulses{}, time.Now() }

func (s *Speaker) empty() bool { return s.queue.Silent() && s.pulses.Silent() }

func (s *Speaker) silent() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.empty()
}

// Run holds a device whenever there is something to play, until ctx is done.
func (s *Speaker) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wanted:
		}
		if s.silent() {
			continue
		}
		err := s.stream(ctx, s.read)
		if err != nil && ctx.Err() == nil {
			if lostSound := s.giveUp(); lostSound {
				s.warn(err)
			}
			time.Sleep(retryAfter)
		}
	}
}

// giveUp drops the sound that a failed device has not played, lest it come late.
// It reports whether there was any, the first time since the device last played.
func (s *Speaker) giveUp() (lostSound bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	lostSound = !s.empty() && !s.failing
	s.failing = s.failing || lostSound
	s.drop()
	return lostSound
}
