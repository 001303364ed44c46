package speaker

import (
	"errors"
	"runtime"
	"sync"

	"github.com/ebitengine/purego"

	"github.com/zxnim/zxnim/sound"
)

// alsa is the little of libasound that playing needs.
type alsa struct {
	open      func(pcm *uintptr, name string, direction, mode int32) int32
	configure func(pcm uintptr, format, access int32, channels, rate uint32, resample int32, microseconds uint32) int32
	write     func(pcm uintptr, samples []int16, count uint) int
	restart   func(pcm uintptr, err, silent int32) int32
	close     func(pcm uintptr) int32

	// complainTo sets where this thread's messages go, which is standard error at first.
	complainTo func(handler uintptr) (previous uintptr)
	nobody     uintptr
}

var loadALSA = sync.OnceValues(func() (*alsa, error) {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return nil, errors.New("libasound is not installed")
	}
	a := &alsa{nobody: purego.NewCallback(func() {})}
	purego.RegisterLibFunc(&a.open, library, "snd_pcm_open")
	purego.RegisterLibFunc(&a.configure, library, "snd_pcm_set_params")
	purego.RegisterLibFunc(&a.write, library, "snd_pcm_writei")
	purego.RegisterLibFunc(&a.restart, library, "snd_pcm_recover")
	purego.RegisterLibFunc(&a.close, library, "snd_pcm_close")
	purego.RegisterLibFunc(&a.complainTo, library, "snd_lib_error_set_local")
	return a, nil
})

// card is a device of ALSA's: a sound card, or a plug-in that leads to a server.
type card struct {
	library *alsa
	pcm     uintptr
}

// openALSA opens the first device that will play. The default card may be a
// monitor's socket with nothing in it.
func openALSA() (device, error) {
	a, err := loadALSA()
	if err != nil {
		return nil, err
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	previous := a.complainTo(a.nobody)
	defer a.complainTo(previous)

	const playback, blocking, int16LittleEndian, interleaved, resample = 0, 0, 2, 3, 1
	for _, name := range []string{"default", "sysdefault", "sysdefault:1", "sysdefault:2"} {
		var pcm uintptr
		status := a.open(&pcm, name, playback, blocking)
		if status < 0 {
			continue
		}
		status = a.configure(pcm, int16LittleEndian, interleaved, 1, sound.SampleRate, resample, uint32(latency.Microseconds()))
		if status >= 0 {
			return card{a, pcm}, nil
		}
		a.close(pcm)
	}
	return nil, errors.New("no device could be opened")
}

func (c card) write(samples []int16) error {
	const silently = 1
	for len(samples) > 0 {
		n := c.library.write(c.pcm, samples, uint(len(samples)))
		if n < 0 { // which may only be that it has run dry
			n = int(c.library.restart(c.pcm, int32(n), silently))
		}
		if n < 0 {
			return errors.New("the sound card has stopped playing")
		}
		samples = samples[n:]
	}
	return nil
}

func (c card) close() { c.library.close(c.pcm) }
