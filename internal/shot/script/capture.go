package script

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const (
	// CaptureTicks is the longest run that makes a GIF or a WAV: ten minutes.
	CaptureTicks = 10 * 60 * screen.TicksPerSecond
	// LingerTicks may follow that, to hold a GIF's last screen and show its FLASH.
	LingerTicks = 4 * screen.FlashTicks
)

// Capture keeps what a run showed and played, tick by tick, for a GIF or a WAV. It keeps
// no pixels and no samples, so it needs little memory. The zero Capture is ready to use.
type Capture struct {
	SoundOnly bool // spares the work of keeping the pictures

	film   picture.Film
	cues   []cue
	ticks  int
	runner *host.Runner // of the latest tick
}

// cue is what a tick asked of the speaker.
type cue struct {
	tick, delay int
	hush        bool
	tune        sound.Tune
	edges       []byte // packed, since a tick may have thousands
}

// packEdges writes each edge as a varint of the time since the one before.
func packEdges(edges []int32) []byte {
	packed, last := make([]byte, 0, len(edges)), int32(0)
	for _, edge := range edges {
		packed, last = binary.AppendVarint(packed, int64(edge-last)), edge
	}
	return packed
}

func unpackEdges(packed []byte) (edges []int32) {
	for last := int32(0); len(packed) > 0; {
		gap, size := binary.Varint(packed)
		last += int32(gap)
		edges, packed = append(edges, last), packed[size:]
	}
	return edges
}

// Add keeps the tick that a runner has just made. A new runner silences the last one.
func (c *Capture) Add(runner *host.Runner, out host.Output) {
	c.ticks++
	if c.tooLong() != nil {
		return
	}
	if hush := out.Hush || runner != c.runner; hush || len(out.Tune) > 0 || len(out.Edges) > 0 {
		c.cues = append(c.cues, cue{c.ticks, out.Delay, hush, slices.Clone(out.Tune), packEdges(out.Edges)})
	}
	c.runner = runner
	if !c.SoundOnly {
		c.film.Add(runner.Frame(), 1)
	}
}

func (c *Capture) tooLong() error {
	if c.ticks > CaptureTicks+LingerTicks {
		return errLongCapture
	}
	return nil
}

var errLongCapture = errors.New("the run is over the limit of ten minutes for a GIF or a WAV")

// FitsGIF returns the reason that WriteGIF would refuse a scale, if there is one.
func (c *Capture) FitsGIF(scale int) error { return cmp.Or(c.tooLong(), c.film.Fits(scale)) }

// WriteGIF writes every tick so far, with each pixel as a square of side scale.
func (c *Capture) WriteGIF(w io.Writer, scale int) error {
	if err := c.FitsGIF(scale); err != nil {
		return err
	}
	return c.film.WriteGIF(w, scale)
}

// WriteWAV writes what a speaker would have played in every tick so far.
func (c *Capture) WriteWAV(w io.Writer) error {
	if err := c.tooLong(); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 1<<16) // it keeps the first error for Flush
	_, _ = out.Write(wavHeader(c.ticks * sound.TickSamples))
	var voice sound.Queue
	var pulses sound.Pulses
	pcm, cues := make([]int16, sound.TickSamples), c.cues
	for tick := 1; tick <= c.ticks; tick++ {
		if len(cues) > 0 && cues[0].tick == tick {
			if cues[0].hush {
				voice.Hush()
			}
			voice.Add(cues[0].delay, cues[0].tune)
			pulses.Add(0, unpackEdges(cues[0].edges))
			cues = cues[1:]
		}
		voice.Read(pcm)
		pulses.Mix(pcm)
		_ = binary.Write(out, binary.LittleEndian, pcm)
	}
	return out.Flush()
}

// wavHeader is that of an empty WAV, with the samples added to its two sizes:
// the file's, which is its second field, and the data's, which is its last.
func wavHeader(samples int) []byte {
	var empty bytes.Buffer
	_ = sound.WriteWAV(&empty, nil) // a bytes.Buffer takes anything
	header := empty.Bytes()
	for _, size := range [][]byte{header[4:], header[len(header)-4:]} {
		binary.LittleEndian.PutUint32(size, binary.LittleEndian.Uint32(size)+uint32(2*samples))
	}
	return header
}
