package speaker

import (
	"errors"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/ebitengine/purego"

	"github.com/zxnim/zxnim/sound"
)

// pulse is the little of libpulse-simple that playing needs. It finds the server as
// every other program does: by PULSE_SERVER, client.conf or the X server's word.
type pulse struct {
	open     func(server *byte, program string, direction int32, device *byte, stream string, format *pulseFormat, channels uintptr, buffer *pulseBuffer, code *int32) (connection uintptr)
	write    func(connection uintptr, samples []int16, bytes uint, code *int32) int32
	close    func(connection uintptr)
	describe func(code int32) string
}

// pulseFormat is a pa_sample_spec.
type pulseFormat struct {
	sample   int32
	rate     uint32
	channels uint8
}

// pulseBuffer is a pa_buffer_attr. Its sizes are in bytes.
type pulseBuffer struct{ most, target, beforeStart, leastRequest, fragment uint32 }

var loadPulse = sync.OnceValues(func() (*pulse, error) {
	library, err := purego.Dlopen("libpulse-simple.so.0", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return nil, errors.New("libpulse is not installed")
	}
	p := &pulse{}
	purego.RegisterLibFunc(&p.open, library, "pa_simple_new")
	purego.RegisterLibFunc(&p.write, library, "pa_simple_write")
	purego.RegisterLibFunc(&p.close, library, "pa_simple_free")
	purego.RegisterLibFunc(&p.describe, library, "pa_strerror")
	return p, nil
})

// pulseStream is a device on a PulseAudio server, or on PipeWire's stand-in for one.
type pulseStream struct {
	library    *pulse
	connection uintptr
}

func openPulse(name string) (device, error) {
	p, err := loadPulse()
	if err != nil {
		return nil, err
	}
	const playback, int16LittleEndian, anySize = 1, 3, math.MaxUint32
	const bytes = 2 * uint32(latency*sound.SampleRate/time.Second)
	format := pulseFormat{sample: int16LittleEndian, rate: sound.SampleRate, channels: 1}
	buffer := pulseBuffer{most: anySize, target: bytes, beforeStart: anySize, leastRequest: bytes / 5, fragment: anySize}
	var code int32
	connection := p.open(nil, name, playback, nil, name, &format, 0, &buffer, &code)
	if connection == 0 {
		return nil, errors.New(strings.ToLower(p.describe(code)))
	}
	return pulseStream{p, connection}, nil
}

func (s pulseStream) write(samples []int16) error {
	if s.library.write(s.connection, samples, 2*uint(len(samples)), nil) < 0 {
		return errors.New("the PulseAudio server has stopped playing")
	}
	return nil
}

func (s pulseStream) close() { s.library.close(s.connection) }
