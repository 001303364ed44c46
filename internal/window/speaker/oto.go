//go:build !js && !linux

package speaker

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/zxnim/zxnim/sound"
)

const (
	// frameBytes is a sample for each of two channels. In mono, the buffers that oto
	// asks for on macOS would hold twice as long a delay.
	frameBytes = 4
	// playerBuffer is 40 ms, which is more than the device takes at once.
	playerBuffer = frameBytes * sound.SampleRate / 25
	leadIn       = sound.ClockHz * 6 / 100 // 60 ms, in T-states
)

var errNoDevice = errors.New("no sound device could be opened") // oto's own lists every one that it tried

// openOto makes the one context that oto allows a process.
var openOto = sync.OnceValues(func() (*oto.Context, error) {
	options := oto.NewContextOptions{SampleRate: sound.SampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE}
	if runtime.GOOS != "darwin" { // there, oto says that less than its default of 12,288 bytes crackles
		options.BufferSize = 40 * time.Millisecond
	}
	device, ready, err := oto.NewContext(&options)
	if err == nil {
		<-ready // only now does Err tell of a missing device
	}
	return device, err
})

// stream plays through oto, because Ebitengine's own audio ends the game when
// there is no device.
func stream(ctx context.Context, _ string, read reader) error {
	device, err := openOto()
	if err != nil || device.Err() != nil {
		return errNoDevice
	}
	if err := device.Resume(); err != nil {
		return errNoDevice
	}
	player := device.NewPlayer(stereo(read))
	player.SetBufferSize(playerBuffer)
	player.Play()
	for player.IsPlaying() && ctx.Err() == nil && device.Err() == nil {
		time.Sleep(10 * time.Millisecond) // oto has no signal for the end
	}
	player.PauseAndStopReading()
	if err := device.Suspend(); err != nil || device.Err() != nil {
		return errNoDevice
	}
	return nil
}

// stereo gives each of a reader's samples to both channels.
type stereo reader

func (read stereo) Read(data []byte) (int, error) {
	pcm := make([]int16, len(data)/frameBytes)
	more := read(pcm)
	if !more {
		return 0, io.EOF
	}
	for i, sample := range pcm {
		binary.LittleEndian.PutUint32(data[i*frameBytes:], uint32(uint16(sample))*0x10001)
	}
	return len(pcm) * frameBytes, nil
}
