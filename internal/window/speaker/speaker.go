//go:build !js

// Package speaker plays a program's tunes on a desktop's sound device.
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
)

// reader fills pcm with the next mono samples, and reports whether to go on.
type reader func(pcm []int16) (more bool)

// Speaker plays tunes on a device that it opens afresh after each silence, so it
// finds one that has come late or been restarted. Nothing is timed by it.
type Speaker struct {
	stream func(context.Context, reader) error // holds a device while there is more to read
	warn   func(error)
	wanted wakeup.Signal

	mu      sync.Mutex
	queue   sound.Queue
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

// Play queues a tick's sound, and never waits for the device.
func (s *Speaker) Play(out host.Output) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropStale()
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
	s.wanted.Send()
}

func (s *Speaker) read(pcm []int16) (more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropStale()
	if s.queue.Silent() {
		s.silence += len(pcm)
	}
	s.queue.Read(pcm)
	s.moved, s.failing = time.Now(), false
	return s.silence < linger
}

// dropStale drops the tones that a device has hung over, lest they come late.
func (s *Speaker) dropStale() {
	if s.queue.Silent() || time.Since(s.moved) > patience {
		s.queue, s.moved = sound.Queue{}, time.Now()
	}
}

func (s *Speaker) silent() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.queue.Silent()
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
			news := s.giveUp()
			if news {
				s.warn(err)
			}
			time.Sleep(retryAfter)
		}
	}
}

// giveUp drops the tones that a failed device has not played, lest they come late.
// It reports whether the player should be told.
func (s *Speaker) giveUp() (news bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	news = !s.queue.Silent() && !s.failing
	s.queue, s.failing = sound.Queue{}, s.failing || news
	return news
}
