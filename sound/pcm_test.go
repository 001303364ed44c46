package sound_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/sound"
)

func beep(t *testing.T, tune *sound.Tune, seconds, pitch float64) {
	t.Helper()
	if err := tune.Beep(seconds, pitch); err != nil {
		t.Fatal(err)
	}
}

func fft(x []complex128) []complex128 {
	half := len(x) / 2
	if half == 0 {
		return x
	}
	even, odd := make([]complex128, half), make([]complex128, half)
	for i := range half {
		even[i], odd[i] = x[2*i], x[2*i+1]
	}
	even, odd = fft(even), fft(odd)
	for i := range half {
		turned := odd[i] * cmplx.Rect(1, -math.Pi*float64(i)/float64(half))
		x[i], x[i+half] = even[i]+turned, even[i]-turned
	}
	return x
}

const (
	fftSize = 1 << 15
	binHz   = float64(sound.SampleRate) / fftSize
)

// spectrum returns decibels by bin, under a Blackman-Harris window, whose own
// leakage is below -92 dB from four bins away.
func spectrum(pcm []int16) []float64 {
	x := make([]complex128, fftSize)
	for i := range x {
		a := 2 * math.Pi * float64(i) / fftSize
		x[i] = complex(float64(pcm[i])*(0.35875-0.48829*math.Cos(a)+0.14128*math.Cos(2*a)-0.01168*math.Cos(3*a)), 0)
	}
	db := make([]float64, fftSize/2)
	for i, c := range fft(x)[:len(db)] {
		db[i] = 20 * math.Log10(cmplx.Abs(c))
	}
	return db
}

// impurity returns by what fraction a square wave is off its pitch, and its loudest other sound in decibels.
func impurity(pcm []int16, want float64) (off, alias float64) {
	db := spectrum(pcm)
	peak := slices.Index(db, slices.Max(db))
	offset := (db[peak-1] - db[peak+1]) / (db[peak-1] - 2*db[peak] + db[peak+1]) / 2
	alias = math.Inf(-1)
	for bin, level := range db {
		hz := float64(bin) * binHz
		oddHarmonic := (2*math.Floor(hz/want/2) + 1) * want
		if math.Abs(hz-oddHarmonic) > 5*binHz {
			alias = max(alias, level-db[peak])
		}
	}
	return math.Abs((float64(peak)+offset)*binHz/want - 1), alias
}

func TestPitchIsTrueAndAliasesAreQuiet(t *testing.T) {
	worstPitch, worstAlias := 0.0, math.Inf(-1)
	for _, pitch := range []float64{-36, -24, -12, 0, 9, 17.25, 24, 31, 36, 40, 43, 45, 46, 47, 48, 60, 69} {
		var tune sound.Tune
		beep(t, &tune, 1, pitch)
		off, alias := impurity(tune.PCM(), 3.5e6/float64(tune[0].Period()))
		worstPitch, worstAlias = max(worstPitch, off), max(worstAlias, alias)
		if worstPitch > 0.001 || worstAlias > -50 {
			t.Fatalf("pitch %v: off by %.3f%%, with an alias at %.1f dB", pitch, 100*worstPitch, worstAlias)
		}
	}
	t.Logf("worst pitch error %.4f%%, loudest alias %.1f dB", 100*worstPitch, worstAlias)
}

func TestTuneIsCentredComfortableAndFreeOfClicks(t *testing.T) {
	var tune sound.Tune
	for _, pitch := range []float64{0, -20, 33, 7} {
		beep(t, &tune, 0.1, pitch)
	}
	pcm := tune.PCM()
	sum := 0
	for _, v := range pcm {
		sum += int(v)
	}
	if mean := float64(sum) / float64(len(pcm)); math.Abs(mean) > 5 {
		t.Errorf("the mean is %.1f", mean)
	}
	if peak := slices.Max(pcm); peak < 4000 || peak > 8200 {
		t.Errorf("the peak is %d, outside -18 to -12 dB", peak)
	}
	for i := range 5 {
		for _, v := range []int16{pcm[i], pcm[len(pcm)-1-i]} {
			if math.Abs(float64(v)) > 80*float64(i) {
				t.Errorf("sample %d from an end is %d", i, v)
			}
		}
	}
}

func TestTonesKeepTheirTiming(t *testing.T) {
	var tune sound.Tune
	for i := range 200 {
		beep(t, &tune, 0.013, float64(i%24)) // no whole number of ticks
	}
	pauseStart := int(math.Round(tune.Duration().Seconds() * sound.SampleRate))
	if err := tune.Pause(5); err != nil {
		t.Fatal(err)
	}
	beep(t, &tune, 0, 0)
	beep(t, &tune, 0.05, 0)
	pcm := tune.PCM()

	if want := tune.Duration().Seconds() * sound.SampleRate; math.Abs(float64(len(pcm))-want) > 1 {
		t.Errorf("%d samples, want %.1f", len(pcm), want)
	}
	loud := func(v int16) bool { return v > 2000 || v < -2000 }
	for i := 100; i < pauseStart-100; i++ {
		if !slices.ContainsFunc(pcm[i:i+4], loud) {
			t.Fatalf("a gap at sample %d", i)
		}
	}
	pause, after := pcm[pauseStart:][:4410], pcm[pauseStart+4410:]
	if slices.Max(pause) != 0 || slices.Min(pause) != 0 || !slices.ContainsFunc(after[:100], loud) {
		t.Error("the pause is not a tenth of a second of silence")
	}
}

func TestWAV(t *testing.T) {
	var file bytes.Buffer
	want := "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00" +
		"\x02\x00\x10\x00data\x04\x00\x00\x00\x01\x00\xfe\xff"
	if err := sound.WriteWAV(&file, []int16{1, -2}); err != nil || file.String() != want {
		t.Errorf("wrote %q, %v", file.String(), err)
	}
	_, closed := io.Pipe()
	if err := errors.Join(closed.Close(), sound.WriteWAV(closed, nil)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}
