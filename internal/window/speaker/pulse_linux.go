package speaker

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"github.com/zxnim/zxnim/internal/window/wakeup"
	"github.com/zxnim/zxnim/sound"
)

const (
	latency = 50 * time.Millisecond   // that a device is asked for
	leadIn  = sound.ClockHz * 3 / 100 // 30 ms, in T-states
	// pulsePatience is how long a server may ask for nothing. A Bluetooth speaker is slow to wake.
	pulsePatience = 5 * time.Second
)

// stream plays through PulseAudio or PipeWire, or else straight to a sound card.
// It does without oto, which can neither reconnect nor let go of a card.
func stream(ctx context.Context, name string, read reader) error {
	client, conn, err := proto.Connect("")
	if err == nil && client != nil { // there is neither if the server named is another machine's
		defer conn.Close()
		return streamPulse(ctx, client, name, read)
	}
	if cards, _ := filepath.Glob("/dev/snd/pcm*p"); len(cards) == 0 {
		return errors.New("no PulseAudio server and no sound card")
	}
	return streamALSA(ctx, read)
}

// streamPulse speaks the protocol itself, because the library's streams can hang
// or panic when the server goes away.
func streamPulse(ctx context.Context, client *proto.Client, name string, read reader) error {
	var requested atomic.Int64 // bytes
	asked, lost := wakeup.New(), wakeup.New()
	client.Callback = func(message any) {
		switch message := message.(type) {
		case *proto.Request:
			requested.Add(int64(message.Length))
			asked.Send()
		case *proto.ConnectionClosed, *proto.PlaybackStreamKilled:
			lost.Send()
		}
	}
	index, err := openPulse(client, name)
	for err == nil {
		select {
		case <-ctx.Done():
			return nil
		case <-lost:
			return errors.New("the PulseAudio server has gone")
		case <-time.After(pulsePatience):
			return errors.New("the PulseAudio server has stopped playing")
		case <-asked:
		}
		pcm := make([]int16, min(requested.Swap(0)/2, sound.SampleRate))
		if !read(pcm) {
			return nil
		}
		if data, _ := binary.Append(nil, binary.LittleEndian, pcm); len(data) > 0 { // integers always encode
			err = client.Send(index, data)
		}
	}
	return fmt.Errorf("the PulseAudio server cannot play: %w", err)
}

// openPulse makes a stream, and fills its buffer with silence.
func openPulse(client *proto.Client, name string) (index uint32, err error) {
	properties := proto.PropList{
		"application.name":       proto.PropListString(name),
		"application.process.id": proto.PropListString(strconv.Itoa(os.Getpid())),
		"media.name":             proto.PropListString(name),
	}
	if err := client.Request(&proto.SetClientName{Props: properties}, &proto.SetClientNameReply{}); err != nil {
		return 0, err
	}
	const bytes = 2 * uint32(latency*sound.SampleRate/time.Second)
	var made proto.CreatePlaybackStreamReply
	err = client.Request(&proto.CreatePlaybackStream{
		SampleSpec: proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sound.SampleRate},
		ChannelMap: proto.ChannelMap{proto.ChannelMono}, ChannelVolumes: proto.ChannelVolumes{proto.VolumeNorm},
		SinkIndex: proto.Undefined, Properties: properties, AdjustLatency: true,
		BufferMaxLength: proto.Undefined, BufferPrebufferLength: proto.Undefined,
		BufferTargetLength: bytes, BufferMinimumRequest: bytes / 5,
	}, &made)
	if err != nil || made.Missing == 0 {
		return made.StreamIndex, err
	}
	return made.StreamIndex, client.Send(made.StreamIndex, make([]byte, made.Missing))
}
