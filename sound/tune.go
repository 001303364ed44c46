package sound

import (
	"fmt"
	"math"
	"time"

	"github.com/zxnim/zxnim/screen"
)

// ErrOutOfRange is the ROM's report for a tone or pause that it cannot make.
// It is the same error as [screen.ErrOutOfRange].
var ErrOutOfRange error = screen.ErrOutOfRange

// Sound is timed in T-states, the cycles of the processor's clock.
const (
	ClockHz     = 3_500_000                       // T-states in a second
	TickTStates = ClockHz / screen.TicksPerSecond // T-states in a tick
)

// Tone is one BEEP or PAUSE. Tones can be compared with ==.
type Tone struct {
	cycles, period int
	silent         bool
}

// Cycles returns the number of whole waves in a BEEP, or of ticks in a PAUSE.
func (t Tone) Cycles() int { return t.cycles }

// Period returns the length of a cycle, in T-states of the 3.5 MHz clock.
// It is 0 for a BEEP too short to hold a cycle.
func (t Tone) Period() int { return t.period }

// Hz returns the frequency, or 0 for silence.
func (t Tone) Hz() float64 {
	if t.silent || t.period == 0 {
		return 0
	}
	return ClockHz / float64(t.period)
}

// String describes the tone, such as "261.7 Hz for 1.001s".
func (t Tone) String() string {
	length := Tune{t}.Duration().Round(time.Millisecond)
	if t.Hz() == 0 {
		return fmt.Sprintf("silence for %v", length)
	}
	return fmt.Sprintf("%.1f Hz for %v", t.Hz(), length)
}

func (t Tone) length() int64 { return int64(t.cycles) * int64(t.period) }

// Tune is tones that follow one another without a gap. The zero Tune is empty.
type Tune []Tone

// octave holds the frequencies from middle C up. They are written out because
// math.Exp2 may differ between processors.
var octave = [12]float64{
	261.6255653, 277.1826310, 293.6647679, 311.1269837, 329.6275569, 349.2282314,
	369.9944227, 391.9954360, 415.3046976, 440, 466.1637615, 493.8833013,
}

// Beep is BEEP seconds,pitch: it adds a tone pitch semitones above middle C.
//
// Like the ROM it accepts up to 10.49 seconds, pitches from -60 to about 69.8,
// and at most 65535 cycles. Otherwise it adds nothing and returns [ErrOutOfRange].
func (t *Tune) Beep(seconds, pitch float64) error {
	if inRange := pitch >= -60 && pitch < 70 && seconds >= -0.5 && seconds < 10.5; !inRange {
		return ErrOutOfRange
	}
	// The ROM interpolates between semitones in a straight line. Each product is
	// converted so that no processor fuses it with the sum that follows.
	whole := math.Floor(pitch)
	semitone := int(whole) + 60
	hz := math.Ldexp(octave[semitone%12]*(1+float64((pitch-whole)*0.0577622606)), semitone/12-5)

	// Each half of a cycle is a loop of 4 T-states a turn, and 118 around it.
	cycles, turns := round(float64(hz*seconds)), round(ClockHz/8/hz-30.125)
	switch {
	case cycles < 0 || cycles > math.MaxUint16 || turns < 0:
		return ErrOutOfRange
	case cycles == 0:
		*t = append(*t, Tone{})
	default:
		*t = append(*t, Tone{cycles: cycles, period: 8*turns + 236})
	}
	return nil
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

// Pause is PAUSE ticks: it adds a silence of 1 to 65535 fiftieths of a second.
// Other values return [ErrOutOfRange], and so does 0, which would wait for a key.
func (t *Tune) Pause(ticks int) error {
	if ticks < 1 || ticks > math.MaxUint16 {
		return ErrOutOfRange
	}
	*t = append(*t, Tone{cycles: ticks, period: TickTStates, silent: true})
	return nil
}

// Rest adds a silence of that many T-states, if that is more than none.
func (t *Tune) Rest(tStates int) {
	if tStates > 0 {
		*t = append(*t, Tone{cycles: 1, period: tStates, silent: true})
	}
}

// Duration returns how long the tune lasts.
func (t Tune) Duration() time.Duration {
	return time.Duration(t.TStates() * 2000 / 7) // a T-state is 2000/7 ns
}

// TStates returns exactly how long the tune lasts.
func (t Tune) TStates() (tStates int64) {
	for _, tone := range t {
		tStates += tone.length()
	}
	return tStates
}
