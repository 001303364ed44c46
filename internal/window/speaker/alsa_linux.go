package speaker

import (
	"context"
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
		return nil, errors.New("no PulseAudio server and no ALSA library")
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

func streamALSA(ctx context.Context, read reader) error {
	a, err := loadALSA()
	if err != nil {
		return err
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer a.complainTo(a.complainTo(a.nobody))

	pcm, ok := a.openFirst("default", "sysdefault", "sysdefault:1", "sysdefault:2")
	if !ok {
		return errors.New("no PulseAudio server, and the sound card cannot be opened")
	}
	defer a.close(pcm)
	ok = a.writeAll(pcm, make([]int16, latency.Milliseconds()*sound.SampleRate/1000))
	for samples := make([]int16, sound.SampleRate/100); ok; ok = a.writeAll(pcm, samples) {
		if ctx.Err() != nil || !read(samples) {
			return nil
		}
	}
	return errors.New("the sound card has stopped playing")
}

// openFirst opens the first device that will play. The default card may be a
// monitor's socket with nothing in it.
func (a *alsa) openFirst(devices ...string) (pcm uintptr, ok bool) {
	const playback, blocking, int16LittleEndian, interleaved, resample = 0, 0, 2, 3, 1
	for _, device := range devices {
		if a.open(&pcm, device, playback, blocking) < 0 {
			continue
		}
		if a.configure(pcm, int16LittleEndian, interleaved, 1, sound.SampleRate, resample, uint32(latency.Microseconds())) >= 0 {
			return pcm, true
		}
		a.close(pcm)
	}
	return 0, false
}

func (a *alsa) writeAll(pcm uintptr, samples []int16) (ok bool) {
	for len(samples) > 0 {
		if n := a.write(pcm, samples, uint(len(samples))); n >= 0 {
			samples = samples[n:]
		} else if a.restart(pcm, int32(n), 1) < 0 {
			return false
		}
	}
	return true
}
