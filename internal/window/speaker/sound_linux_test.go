package speaker

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/sound"
)

func TestSoundComesAndGoesWithTheServer(t *testing.T) {
	if _, err := os.Stat("/dev/snd"); err == nil {
		t.Skip("this machine has a sound card to fall back on")
	}
	pulse := testrig.NewPulse(t)
	t.Setenv("PULSE_SERVER", pulse.Server)
	warnings := make(chan error, 10)
	s := newSpeaker(func(ctx context.Context, read reader) error { return stream(ctx, "etch", read) }, func(err error) { warnings <- err })
	go s.Run(t.Context())
	out := beep(t, 0.1)
	s.Play(out)
	testrig.Contains(t, (<-warnings).Error(), "no PulseAudio server and no sound card")

	hears := func(heard func() string) {
		t.Helper()
		from, tries := 0, 0
		testrig.Await(t, func() error {
			if tries++; tries%4 == 1 { // a busy machine may break up a BEEP, so ask for more
				from = len(heard())
				s.Play(out)
			}
			if got, want := pitch([]byte(heard()[from:])), out.Tune[0].Hz(); math.Abs(got/want-1) > 0.01 {
				return fmt.Errorf("heard %.1f Hz, want %.1f", got, want)
			}
			return nil
		})
	}
	kill := pulse.Start()
	if err := stream(t.Context(), "etch", s.read); err == nil || !strings.Contains(err.Error(), "cannot play") {
		t.Errorf("with a server that has no device: %v", err)
	}
	hears(pulse.AddSpeaker())
	kill()
	pulse.Start()
	hears(pulse.AddSpeaker())

	testrig.Await(t, func() error {
		streams, err := pulse.Command("pactl", "list", "short", "sink-inputs").Output()
		if len(streams) > 0 {
			return errors.New("the device is still held in silence")
		}
		return err
	})
}

// pitch times the eight cycles that follow the first in 8-bit samples, or returns 0.
func pitch(samples []byte) float64 {
	var rises []int
	low := false
	for i, sample := range samples {
		if low && sample > 128+8 {
			rises = append(rises, i)
		}
		low = sample < 128-8 || low && sample <= 128+8
	}
	if len(rises) < 9 {
		return 0
	}
	return 8 * sound.SampleRate / float64(rises[8]-rises[0])
}

func TestALSAIsGivenEverySample(t *testing.T) {
	testrig.Need(t, "pulseaudio") // which brings the ALSA library with it
	dir := t.TempDir()
	played := filepath.Join(dir, "played")
	t.Setenv("ALSA_CONFIG_PATH", testrig.Write(t, filepath.Join(dir, "alsa.conf"),
		fmt.Sprintf("pcm.sysdefault { type file; slave.pcm { type null }; file %q; format raw }", played)))
	s, out := newSpeaker(nil, nil), beep(t, 0.1)
	s.Play(out)
	if err := streamALSA(t.Context(), s.read); err != nil {
		t.Fatal(err)
	}
	var queue sound.Queue
	queue.Add(leadIn, out.Tune)
	pcm := make([]int16, sound.SampleRate/5)
	queue.Read(pcm)
	if want, _ := binary.Append(nil, binary.LittleEndian, pcm); !strings.Contains(testrig.Read(t, played), string(want)) {
		t.Error("the card was not given the BEEP")
	}
}
