package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
)

// wavHeader is the start of a RIFF file that holds plain PCM.
type wavHeader struct {
	riff                       [4]byte
	riffSize                   uint32
	waveFmt                    [8]byte
	fmtSize                    uint32
	format, channels           uint16
	sampleRate, bytesPerSecond uint32
	bytesPerSample, bits       uint16
	data                       [4]byte
	dataSize                   uint32
}

// WriteWAV writes samples as a 16-bit mono WAV file at [SampleRate].
func WriteWAV(w io.Writer, pcm []int16) error {
	const headerRest = 36 // bytes of the header that riffSize counts
	if w == nil {
		return errors.New("no writer for the WAV file")
	}
	size := 2 * uint64(len(pcm))
	if size > math.MaxUint32-headerRest {
		return errors.New("too long for a WAV file, which holds 4 GiB")
	}
	err := binary.Write(w, binary.LittleEndian, wavHeader{
		riff: [4]byte([]byte("RIFF")), riffSize: uint32(size) + headerRest,
		waveFmt: [8]byte([]byte("WAVEfmt ")), fmtSize: 16, format: 1, channels: 1,
		sampleRate: SampleRate, bytesPerSecond: 2 * SampleRate, bytesPerSample: 2, bits: 16,
		data: [4]byte([]byte("data")), dataSize: uint32(size),
	})
	if err != nil {
		return err
	}
	for second := range slices.Chunk(pcm, SampleRate) {
		if err := binary.Write(w, binary.LittleEndian, second); err != nil {
			return err
		}
	}
	return nil
}
