package window

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/jfreymuth/pulse"
	"golang.org/x/sys/unix"
)

// checkSoundDevice spares oto a search through every ALSA plug-in, when there is
// plainly nothing for them to play on.
func checkSoundDevice() error {
	if client, err := pulse.NewClient(); err == nil {
		client.Close()
		return nil
	}
	if cards, _ := filepath.Glob("/dev/snd/pcm*p"); len(cards) > 0 {
		return nil
	}
	return errors.New("no PulseAudio server and no sound card")
}

// firstStderr is held so that the collector does not close descriptor 2.
var firstStderr = os.Stderr

// quietLibraries discards what C libraries print until restore is called: ALSA
// and JACK print some forty lines while they fail to find a device. os.Stderr
// moves to a descriptor of its own, so our messages still show; a panic's would not.
func quietLibraries() (restore func()) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return func() {}
	}
	defer null.Close()
	moved, err := unix.FcntlInt(firstStderr.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return func() {}
	}
	os.Stderr = os.NewFile(uintptr(moved), firstStderr.Name())
	_ = unix.Dup2(int(null.Fd()), unix.Stderr) // at worst, the libraries are heard
	return func() { _ = unix.Dup2(moved, unix.Stderr) }
}
