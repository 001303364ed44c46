//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen/host"
)

func TestWindowSticksByKeyboard(t *testing.T) {
	t.Parallel()
	x, zxnim := startXvfb(t), program(t, "zxnim", "--pile", "7", "--max", "3", "--seed", "1", "--scale", "2", "--record", "bug.zxs")
	stderr := x.launch(zxnim)
	s := sit(t, x, 2, "pile=7&max=3", host.Env{}).keys("1x292\n3\n").shows("YOU WIN")
	s.matchesZxshot(rig.Read(t, filepath.Join(zxnim.Dir, "bug.zxs")))
	if x.property("_NET_WM_ICON") == "" {
		t.Error("the window has no icon")
	}
	if strings.Count(stderr(), "\n") > 1 {
		t.Errorf("with no sound device, it printed %q", stderr())
	}

	want := s.screen().Frame()
	x.key('p')
	awaitText(t, stderr, ".png\n")
	said := regexp.MustCompile(`Picture saved as (.*)`).FindStringSubmatch(stderr())
	if !rig.SamePixels(rig.DecodePNG(t, []byte(rig.Read(t, said[1]))), want) {
		t.Error("the picture is not the screen")
	}
	s.after(host.Event{Kind: host.Press, Key: 'p'}, host.Event{Kind: host.Notice, Text: said[0]}).keys("m")
	x.key('q')
	if err := zxnim.Wait(); err != nil {
		t.Errorf("Quit: %v", err)
	}
}

func TestWindowStonesByMouse(t *testing.T) {
	t.Parallel()
	x := startXvfb(t)
	x.launch(program(t, "zxnim", "--pile", "7", "--seed", "1"))
	s := sit(t, x, 3, "pile=7", host.Env{}).taps("Stones", "Hard")
	x.resize(777, 555)
	s.scale = 2
	s.after().taps("3", "1").shows("Sorry, you lost the game :(")
}

func TestWindowResumesAfterAKill(t *testing.T) {
	t.Parallel()
	const id = "sticks-12-3-l-x-y-5"
	x, first := startXvfb(t), program(t, "zxnim", "--id", id, "--scale", "1")
	x.launch(first)
	saved := sit(t, x, 1, "id="+id, host.Env{}).keys("1\n2\nus").saved
	_ = first.Process.Kill()
	_ = first.Wait()

	x, second := startXvfb(t), program(t, "zxnim", "--scale", "1")
	second.Env = append(second.Env, "ZXNIM_HOME="+first.Dir)
	x.launch(second)
	sit(t, x, 1, "", host.Env{Saved: saved}).keys("c").shows("9 sticks left").keys("r").shows("5 sticks left").
		keys("uu").shows("12 sticks left").keys("m").shows("Sound off")
}

// startPulseAudio runs a sound server of the test's own, and returns its clients' environment.
func startPulseAudio(t *testing.T, args ...string) (env []string) {
	t.Helper()
	home, err := os.MkdirTemp(shared, "") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	socket := filepath.Join(home, "socket")
	env = []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "PULSE_SERVER=unix:" + socket}
	server := exec.Command(rig.Need(t, "pulseaudio"), append(args, "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)...)
	server.Env = env
	rig.Start(t, server)
	rig.Await(t, func() error {
		probe := exec.Command(rig.Need(t, "pactl"), "info")
		probe.Env = env
		return probe.Run()
	})
	return env
}

func TestWindowSaysOneLineAboutAUselessSoundServer(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/snd"); err == nil {
		t.Skip("this machine has a sound card to fall back on")
	}
	x, zxnim := startXvfb(t), program(t, "zxnim", "--scale", "1")
	zxnim.Env = append(zxnim.Env, startPulseAudio(t)...) // with no sink
	stderr := x.launch(zxnim)
	awaitText(t, stderr, "playing without sound")
	if sit(t, x, 1, "", host.Env{}).keys("x5"); strings.Count(stderr(), "\n") != 1 {
		t.Errorf("it printed %q", stderr())
	}
}

func TestWindowBeepsThroughPulseAudio(t *testing.T) {
	t.Parallel()
	x, env := startXvfb(t), startPulseAudio(t, "-L", "module-null-sink sink_name=test rate=44100 norewinds=1")
	recorder := exec.Command(rig.Need(t, "parec"), "-d", "test.monitor", "--format=u8", "--channels=1", "--rate=44100", "--latency-msec=20")
	recorder.Env = env
	recording := logTo(t, &recorder.Stdout)
	rig.Start(t, recorder)

	zxnim := program(t, "zxnim", "--game", "sticks", "--scale", "1") // a scene that starts in silence
	zxnim.Env = append(zxnim.Env, env...)
	x.launch(zxnim)
	sit(t, x, 1, "game=sticks", host.Env{})
	want := twin(t, "", host.Env{}).Tick(host.Event{Kind: host.Press, Key: 'x'}).Tune[0].Hz()
	heard, presses := 0, 0
	rig.Await(t, func() error {
		if presses++; presses%8 == 1 { // a busy machine may break up a BEEP, so ask for more
			heard = len(recording())
			x.key('x')
		}
		if got := pitch([]byte(recording()[heard:])); math.Abs(got/want-1) > 0.01 {
			return fmt.Errorf("heard %.1f Hz, want %.1f", got, want)
		}
		return nil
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
	return 8 * 44100 / float64(rises[8]-rises[0])
}
