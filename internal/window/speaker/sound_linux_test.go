package speaker

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/sound"
)

// withoutALSA leaves a test nothing to fall back on, whatever the machine has.
func withoutALSA(t *testing.T) { t.Setenv("ALSA_CONFIG_PATH", os.DevNull) }

func startSpeaker(t *testing.T) (s *Speaker, warnings chan error) {
	warnings = make(chan error, 100)
	s = New("etch", func(err error) { warnings <- err })
	go s.Run(t.Context())
	return s, warnings
}

// hears plays BEEPs until one is heard at its pitch. A busy machine may break one up.
func hears(t *testing.T, s *Speaker, heard func() string) {
	t.Helper()
	out, from, tries := beep(t, 0.1), 0, 0
	testrig.Await(t, func() error {
		if tries%6 == 0 {
			from = len(heard())
			s.Play(out)
		}
		tries++
		if got, want := pitch([]byte(heard()[from:])), out.Tune[0].Hz(); math.Abs(got/want-1) > 0.01 {
			return fmt.Errorf("heard %.1f Hz, want %.1f", got, want)
		}
		return nil
	})
}

func TestSoundComesAndGoesWithTheServer(t *testing.T) {
	withoutALSA(t)
	pulse := testrig.NewPulse(t)
	t.Setenv("PULSE_SERVER", pulse.Server)
	s, warnings := startSpeaker(t)
	s.Play(beep(t, 0.1))
	testrig.Contains(t, (<-warnings).Error(), "neither PulseAudio (connection refused) nor ALSA (no device")

	kill := pulse.Start()
	hears(t, s, pulse.AddSpeaker())
	kill()
	pulse.Start()
	hears(t, s, pulse.AddSpeaker())

	testrig.Await(t, func() error {
		streams, err := pulse.Command("pactl", "list", "short", "sink-inputs").Output()
		if len(streams) > 0 {
			return errors.New("the device is still held in silence")
		}
		return err
	})
}

func TestTheServerIsFoundAsOtherProgramsFindIt(t *testing.T) {
	withoutALSA(t)
	pulse := testrig.NewPulse(t)
	pulse.Start()
	pulse.AddSpeaker()
	info, err := pulse.Command("pactl", "list", "clients").Output()
	machine := regexp.MustCompile(`machine_id = "(.*)"`).FindSubmatch(info)
	if err != nil || machine == nil {
		t.Fatal(string(info), err)
	}
	config := testrig.Write(t, filepath.Join(t.TempDir(), "client.conf"), "default-server = "+pulse.Server+"\n")
	t.Setenv("DISPLAY", "")
	for variable, value := range map[string]string{"PULSE_CLIENTCONFIG": config, "PULSE_SERVER": "{" + string(machine[1]) + "}" + pulse.Server} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv("PULSE_SERVER", "") // to have it put back
			_ = os.Unsetenv("PULSE_SERVER")
			t.Setenv(variable, value)
			var streams []byte
			err := stream(t.Context(), "etch", func([]int16) bool {
				streams, _ = pulse.Command("pactl", "list", "sink-inputs").Output() // a failure lists none
				return false
			})
			testrig.Contains(t, fmt.Sprint(string(streams), err), `application.name = "etch"`)
		})
	}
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

// The device is a plug-in, so it needs no card in /dev/snd.
func TestALSAIsGivenEverySample(t *testing.T) {
	testrig.Need(t, "pulseaudio") // which brings the ALSA library with it
	dir := t.TempDir()
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "no-server"))
	played := filepath.Join(dir, "played")
	t.Setenv("ALSA_CONFIG_PATH", testrig.Write(t, filepath.Join(dir, "alsa.conf"),
		fmt.Sprintf("pcm.sysdefault { type file; slave.pcm { type null }; file %q; format raw }", played)))
	s, out := newSpeaker(nil, nil), beep(t, 0.1)
	s.Play(out)
	if err := stream(t.Context(), "etch", s.read); err != nil {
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
