package window

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/zxnim/zxnim/sound"
)

// patience is how many ticks a tune waits for the device to open before it is dropped.
const patience = 15

// speaker plays tunes through oto, because Ebitengine's own audio package ends
// the game when there is no device. It never blocks, and nothing is timed by it.
type speaker struct {
	warn func(line string)

	opening chan device // nil until the first tune
	context *oto.Context
	players []*oto.Player // held while they play: one that is collected stops
	waiting sound.Tune
	waited  int
}

type device struct {
	context *oto.Context
	err     error
}

func (s *speaker) open() {
	s.opening = make(chan device, 1)
	restore := quietLibraries()
	go func() {
		defer restore()
		s.opening <- openDevice()
	}()
}

func openDevice() device {
	if err := checkSoundDevice(); err != nil {
		return device{err: err}
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
		BufferSize: playerBuffer * time.Second / (2 * sound.SampleRate), ApplicationName: "zxnim",
	})
	if err == nil {
		<-ready // only now does Err tell of a missing device
		err = context.Err()
	}
	if err != nil { // oto's own error lists every device that it tried
		return device{err: errors.New("no sound device could be opened")}
	}
	return device{context: context}
}

// tick stops what is playing if hush is set, and then starts the tune, if any.
func (s *speaker) tick(hush bool, tune sound.Tune) {
	if hush {
		s.waiting = nil
		for _, player := range s.players {
			player.SetVolume(0) // oto ramps the volume, where a stop would click
		}
	}
	if tune != nil {
		s.waiting, s.waited = tune, 0
		if s.opening == nil {
			s.open()
		}
	}
	select {
	case d := <-s.opening:
		if d.err != nil {
			s.warn("playing without sound: " + d.err.Error())
		} else {
			s.context = d.context
		}
	default:
	}

	if s.waited++; s.waiting != nil && s.waited <= patience && s.context != nil && s.context.Err() == nil {
		s.play(s.waiting)
		s.waiting = nil
	}
}

// play gives each tune a player of its own: one endless stream is heard most of a second late.
func (s *speaker) play(tune sound.Tune) {
	data, _ := binary.Append(nil, binary.LittleEndian, tune.PCM()) // a slice of integers always encodes
	player := s.context.NewPlayer(bytes.NewReader(data))
	player.SetBufferSize(playerBuffer)
	player.Play()
	s.players = append(slices.DeleteFunc(s.players, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
}
