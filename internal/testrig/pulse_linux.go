package testrig

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Pulse is a PulseAudio server of a test's own, which it can start and stop.
type Pulse struct {
	Server string // for PULSE_SERVER

	t    testing.TB
	home string
}

// NewPulse returns a server that has not been started.
func NewPulse(t testing.TB) *Pulse {
	t.Helper()
	Need(t, "pulseaudio")
	home, err := os.MkdirTemp("", "pulse") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return &Pulse{"unix:" + filepath.Join(home, "socket"), t, home}
}

// Command returns one of PulseAudio's programs, set up for this server.
func (p *Pulse) Command(name string, args ...string) *exec.Cmd {
	command := exec.Command(Need(p.t, name), args...)
	command.Env = []string{"HOME=" + p.home, "XDG_RUNTIME_DIR=" + p.home, "PULSE_SERVER=" + p.Server}
	return command
}

// Start starts the server, with nothing to play on yet.
func (p *Pulse) Start() (kill func()) {
	p.t.Helper()
	server := p.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+filepath.Join(p.home, "socket"))
	Start(p.t, server)
	Await(p.t, func() error { return p.Command("pactl", "info").Run() })
	return func() {
		_ = server.Process.Kill() // it may have ended already
		_ = server.Wait()
	}
}

// AddSpeaker gives the server a device, and returns a function that reads all that
// it has played, as unsigned 8-bit mono samples at 44.1 kHz.
func (p *Pulse) AddSpeaker() (heard func() string) {
	p.t.Helper()
	if err := p.Command("pactl", "load-module", "module-null-sink", "sink_name=test", "rate=44100", "norewinds=1").Run(); err != nil {
		p.t.Fatal(err)
	}
	recorder := p.Command("parec", "-d", "test.monitor", "--format=u8", "--channels=1", "--rate=44100", "--latency-msec=20")
	heard = LogTo(p.t, &recorder.Stdout)
	Start(p.t, recorder)
	return heard
}
