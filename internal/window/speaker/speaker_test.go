//go:build !js

package speaker

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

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
