package window

import (
	"errors"
	"path/filepath"

	"github.com/ebitengine/purego"
	"github.com/jfreymuth/pulse"
)

// checkSoundDevice keeps oto from searching for a device that is not there,
// which has ALSA print some forty lines.
func checkSoundDevice() error {
	silenceALSA()
	if client, err := pulse.NewClient(); err == nil {
		client.Close()
		return nil
	}
	if cards, _ := filepath.Glob("/dev/snd/pcm*p"); len(cards) > 0 {
		return nil
	}
	return errors.New("no PulseAudio server and no sound card")
}

// silenceALSA replaces ALSA's error printer with one of its own functions that
// ignores its arguments. Without the library there is nothing to silence.
func silenceALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	setHandler, setErr := purego.Dlsym(library, "snd_lib_error_set_handler")
	harmless, harmlessErr := purego.Dlsym(library, "snd_asoundlib_version")
	if setErr == nil && harmlessErr == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
