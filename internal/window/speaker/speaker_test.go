//go:build !js

package speaker

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

func beep(t *testing.T, seconds float64) (out host.Output) {
	t.Helper()
	if err := out.Tune.Beep(seconds, 9); err != nil {
		t.Fatal(err)
	}
	return out
}

// The device has read well past the end of the first, by the time that the second comes.
func TestTunesJoinThoughTheDeviceReadsAhead(t *testing.T) {
	s, out := newSpeaker(nil, nil), beep(t, 0.1)
	got, want := make([]int16, sound.SampleRate/2), make([]int16, sound.SampleRate/2)
	s.Play(out)
	s.read(got[:sound.SampleRate*12/100])
	s.Play(out)
	s.read(got[sound.SampleRate*12/100:])

	var joined sound.Queue
	joined.Add(leadIn, slices.Concat(out.Tune, out.Tune))
	joined.Read(want)
	if !slices.Equal(got, want) {
		t.Error("there is a gap between the tunes")
	}
}

func TestAMissingDeviceIsToldOfOnceAndPlaysNothingLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		warnings, tries := 0, 0
		s := newSpeaker(func(context.Context, reader) error { tries++; return errors.New("none") }, func(error) { warnings++ })
		go s.Run(t.Context())
		for range 50 {
			s.Play(beep(t, 1))
			time.Sleep(time.Second / 50)
		}
		time.Sleep(time.Second)
		synctest.Wait()
		if warnings != 1 || tries < 2 || tries > 10 || !s.silent() {
			t.Errorf("%d warnings in %d tries; silent: %v", warnings, tries, s.silent())
		}
	})
}

func TestADeviceThatHangsPlaysNothingLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for hang, want := range map[time.Duration]bool{patience / 2: true, 2 * patience: false} {
			s, pcm := newSpeaker(nil, nil), make([]int16, sound.SampleRate)
			s.Play(beep(t, 0.1))
			time.Sleep(hang)
			s.read(pcm)
			if heard := slices.Max(pcm) > 0; heard != want {
				t.Errorf("after %v, heard is %v", hang, heard)
			}
		}
	})
}

// hum plays a tone for some ticks, while the device reads as much as it is told after each.
func hum(ticks int, reads func(tick int) int) (s *Speaker, pcm []int16) {
	s = newSpeaker(nil, nil)
	for tick := range ticks {
		s.Play(host.Output{Edges: testrig.SquareWave(nil, tick, 3977)})
		pcm = append(pcm, make([]int16, reads(tick))...)
		s.read(pcm[len(pcm)-reads(tick):])
	}
	return s, pcm
}

func TestEdgesJoinHoweverUnevenlyTheDeviceReads(t *testing.T) {
	_, want := hum(30, func(int) int { return sound.TickSamples })
	_, got := hum(30, func(tick int) int { return [...]int{3, 0, 0, 1, 6}[tick%5] * sound.TickSamples / 2 })
	if !slices.Equal(got, want) || slices.Max(got) < 5000 {
		t.Error("the samples differ, or are silent")
	}
}

func TestEdgesKeepUpWithADeviceWhoseClockDiffers(t *testing.T) {
	for _, drift := range []int{-1, 1} {
		s, pcm := hum(8000, func(int) int { return sound.TickSamples + drift })
		half := 0 // samples since the wave crossed zero
		for i := sound.SampleRate; i < len(pcm); i++ {
			if half++; pcm[i] > 0 != (pcm[i-1] > 0) {
				half = 0
			}
			if half > 52 {
				t.Fatalf("drift %d: a gap at sample %d", drift, i)
			}
		}
		if s.ahead > mostAhead*2/3 {
			t.Errorf("drift %d: the sound is %d samples late", drift, s.ahead)
		}
	}
}

func TestEdgesComeBackAfterAStallAndAreNotKeptLong(t *testing.T) {
	s, _ := hum(100, func(int) int { return 0 })
	pcm := make([]int16, sound.SampleRate/2)
	if s.read(pcm); slices.Max(pcm) < 5000 || slices.Max(pcm[mostAhead*3/2:]) != 0 {
		t.Error("a device that was slow to start plays nothing, or stale sound")
	}
	s.Play(host.Output{Edges: []int32{0}})
	if s.read(pcm); slices.IndexFunc(pcm, func(v int16) bool { return v > 5000 || v < -5000 })/100 != (leadSamples+16)/100 {
		t.Error("after a stall, a tick is not played with its lead")
	}
}
