package computer

import (
	"slices"

	"github.com/zxnim/zxnim/sound"
)

// Speaker gathers the sound of one tick: whole tones, and the edges of a program that
// moves the speaker itself. Times are on the computer's clock.
type Speaker struct {
	start int64   // of the tick
	speed float64 // how many times as fast as a Spectrum the clock runs
	span  float64 // how far it goes in the tick

	tune       sound.Tune
	delay, end int // of the tune, in real T-states from the start of the tick

	out   bool
	moves []int64 // which may lie beyond this tick
	edges []int32
}

// fastestHeard is the speed beyond which edges are too close together to hear.
const fastestHeard = 20

// Begin starts a tick.
func (s *Speaker) Begin(now, span int64, speed float64) {
	s.start, s.span, s.speed, s.tune, s.delay = now, float64(span), speed, nil, 0
}

func (s *Speaker) sinceStart(time int64) int {
	return int(float64(time-s.start) * sound.TickTStates / s.span)
}

// Tone sounds a BEEP. A faster run keeps its pitch, and makes it shorter.
func (s *Speaker) Tone(from int64, seconds, pitch float64) {
	const longest = 10 // seconds, for a slow run
	if s.speed != 1 {
		seconds = min(seconds/s.speed, longest)
	}
	var room [1]sound.Tone
	tone := sound.Tune(room[:0])
	if err := tone.Beep(seconds, pitch); err != nil || tone.TStates() == 0 {
		return
	}
	at := s.sinceStart(from)
	if len(s.tune) == 0 {
		s.delay = at
	} else {
		s.tune.Rest(at - s.end)
	}
	s.tune, s.end = append(s.tune, tone...), at+int(tone.TStates())
}

// Move pushes the speaker out, or lets it in.
func (s *Speaker) Move(at int64, out bool) {
	if out != s.out && s.speed <= fastestHeard {
		s.out, s.moves = out, append(s.moves, at)
	}
}

// Hush forgets the moves that are still to come.
func (s *Speaker) Hush() { s.moves = s.moves[:0] }

// Take ends a tick, and returns its sound as a host wants it. The edges last until the next call.
func (s *Speaker) Take() (tune sound.Tune, delay int, edges []int32) {
	s.edges = s.edges[:0]
	previous := 0
	for _, move := range s.moves {
		previous = max(previous, s.sinceStart(move))
		if previous >= sound.TickTStates {
			break
		}
		s.edges = append(s.edges, int32(previous))
	}
	if len(s.edges) == 0 {
		return s.tune, s.delay, nil
	}
	s.moves = slices.Delete(s.moves, 0, len(s.edges))
	return s.tune, s.delay, s.edges
}
