package sound_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

func tuneOf(t *testing.T, seconds, pitch float64) (tune sound.Tune) {
	t.Helper()
	if err := tune.Beep(seconds, pitch); err != nil {
		t.Fatal(err)
	}
	return tune
}

// drain reads a queue in pieces of that size until it is silent.
func drain(q *sound.Queue, size int) (pcm []int16) {
	for !q.Silent() {
		piece := make([]int16, size)
		q.Read(piece)
		pcm = append(pcm, piece...)
	}
	for len(pcm) > 0 && pcm[len(pcm)-1] == 0 {
		pcm = pcm[:len(pcm)-1]
	}
	return pcm
}

func nearly(a, b []int16) bool {
	return slices.EqualFunc(a, b, func(x, y int16) bool { return x-y <= 1 && y-x <= 1 })
}

func TestAQueuePlaysWhatPCMRenders(t *testing.T) {
	const lag, fade = 16, 100 // a stream cannot ring before an edge, and does not fade
	tune := slices.Concat(tuneOf(t, 0.1, 0), tuneOf(t, 0, 3), tuneOf(t, 0.1, 40))
	want := tune.PCM()
	for _, size := range []int{1, 7, 882, 20000} {
		var q sound.Queue
		q.Add(0, tune)
		if got := drain(&q, size); !nearly(got[lag+fade:lag+len(want)-fade], want[fade:len(want)-fade]) {
			t.Errorf("read %d at a time, the samples differ", size)
		}
	}
}

func TestShortTunesJoinUp(t *testing.T) {
	blip := tuneOf(t, 0.005, 30)
	var whole, pieces sound.Queue
	whole.Add(0, slices.Repeat(blip, 50))
	var got []int16
	for range 50 { // each arrives just before the one before it ends
		pieces.Add(0, blip)
		piece := make([]int16, len(blip.PCM())-1)
		pieces.Read(piece)
		got = append(got, piece...)
	}
	got = append(got, drain(&pieces, 100)...)
	if !nearly(got, drain(&whole, 100)) {
		t.Error("fifty blips differ from one tune of them")
	}
}

func TestSilenceAndHush(t *testing.T) {
	var q sound.Queue
	q.Add(sound.TickTStates, tuneOf(t, 1, 0))
	tick := make([]int16, sound.SampleRate/screen.TicksPerSecond)
	q.Read(tick)
	if slices.Max(tick) != 0 || q.Silent() {
		t.Error("the silence before the tune is not a tick long")
	}
	q.Read(tick)
	if slices.Max(tick) < 5000 {
		t.Error("the tune did not follow the silence")
	}
	q.Hush()
	if rest := drain(&q, 10); len(rest) > 40 {
		t.Errorf("%d samples sounded after Hush", len(rest))
	}
}

func TestBothPackagesGiveTheSameReport(t *testing.T) {
	if !errors.Is(new(sound.Tune).Beep(99, 0), screen.ErrOutOfRange) || !errors.Is(screen.New().Plot(999, 0), sound.ErrOutOfRange) {
		t.Error("the two ErrOutOfRange are not each other")
	}
}
