package speaker

import (
	"context"
	"fmt"
	"time"

	"github.com/zxnim/zxnim/sound"
)

const (
	latency = 50 * time.Millisecond   // that a device is asked for
	leadIn  = sound.ClockHz * 3 / 100 // 30 ms, in T-states
)

// device plays mono samples. A write waits until there is room for them.
type device interface {
	write(samples []int16) error
	close()
}

// stream plays through PulseAudio or PipeWire, or else through ALSA. It does without
// oto, which can neither reconnect nor let go of a card.
func stream(ctx context.Context, name string, read reader) error {
	d, pulseErr := openPulse(name)
	if pulseErr != nil {
		var err error
		d, err = openALSA()
		if err != nil {
			return fmt.Errorf("neither PulseAudio (%w) nor ALSA (%w) can play", pulseErr, err)
		}
	}
	defer d.close()
	err := d.write(make([]int16, latency*sound.SampleRate/time.Second)) // so that reading keeps pace from the first
	samples := make([]int16, sound.SampleRate/100)
	for err == nil && ctx.Err() == nil && read(samples) {
		err = d.write(samples)
	}
	return err
}
