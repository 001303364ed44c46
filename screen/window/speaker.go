//go:build !js

package window

import (
	"context"
	"sync"
	"time"

	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const (
	// linger is how many samples of silence are played before the device is let go.
	// An open one costs 2% of a core, and keeps a Mac awake.
	linger = 2 * sound.SampleRate
	// retryAfter keeps a program that BEEPs every tick from trying a missing device as often.
	retryAfter = 200 * time.Millisecond
)

// reader fills pcm with the next mono samples, and reports whether to go on.
type reader func(pcm []int16) (more bool)

// speaker plays tunes on a device that it opens afresh after each silence, so it
// finds one that has come late or been restarted. Nothing is timed by it.
type speaker struct {
	stream func(context.Context, reader) error // holds a device while there is more to read
	warn   func(error)
	wanted chan struct{}

	mu      sync.Mutex
	queue   sound.Queue
	silence int  // samples since the last tone
	failing bool // warn has been called, and nothing has been played since
}

func newSpeaker(stream func(context.Context, reader) error, warn func(error)) *speaker {
	return &speaker{stream: stream, warn: warn, wanted: make(chan struct{}, 1)}
}

// play queues a tick's sound, and never waits for the device.
func (s *speaker) play(out host.Output) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if out.Hush {
		s.queue.Hush()
	}
	if len(out.Tune) == 0 {
		return
	}
	// A program gives its next tune just as this one ends, and the device reads ahead.
	// Starting a little late keeps the two joined.
	if out.Hush || s.queue.Silent() {
		out.Delay += leadIn
	}
	s.queue.Add(out.Delay, out.Tune)
	s.silence = 0
	nudge(s.wanted)
}

func (s *speaker) read(pcm []int16) (more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.queue.Silent() {
		s.silence += len(pcm)
	}
	s.queue.Read(pcm)
	s.failing = false
	return s.silence < linger
}

func (s *speaker) silent() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.queue.Silent()
}

func (s *speaker) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wanted:
		}
		if s.silent() {
			continue
		}
		if err := s.stream(ctx, s.read); err != nil && ctx.Err() == nil {
			if s.giveUp() {
				s.warn(err)
			}
			time.Sleep(retryAfter)
		}
	}
}

// giveUp drops the tones that a failed device has not played, lest they come late.
// It reports whether the player should be told.
func (s *speaker) giveUp() (news bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	news = !s.queue.Silent() && !s.failing
	s.queue, s.failing = sound.Queue{}, s.failing || news
	return news
}
