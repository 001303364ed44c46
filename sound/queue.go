package sound

// Queue is the Spectrum's one voice: it plays tunes one after another, as a stream
// of samples. Tunes that are queued in time join without a gap or a click, however
// short they are. The zero Queue is silent and ready to use.
//
// A Queue is not safe for use by several goroutines at once.
type Queue struct {
	tones  Tune  // the first may have begun
	halves int   // of its cycles that have begun
	next   int64 // when the next edge is due, in T-states
	read   int64 // samples

	level float64 // after the latest edge
	wave  wave
}

// Add queues a silence of that many T-states, and then a tune.
func (q *Queue) Add(silence int, t Tune) {
	if len(t) == 0 {
		return
	}
	if len(q.tones) == 0 {
		q.next = max(q.next, timeOf(q.read))
	}
	q.tones.Rest(silence)
	q.tones = append(q.tones, t...)
}

// Hush stops the tone that is sounding, and drops those that are queued.
func (q *Queue) Hush() { q.tones, q.halves, q.next = nil, 0, timeOf(q.read) }

// Silent reports whether Read has only zeros to give, until more is added.
func (q *Queue) Silent() bool {
	return len(q.tones) == 0 && q.level == 0 && len(q.wave.slope) == 0 && q.next <= timeOf(q.read)
}

// Read fills pcm with the next mono samples at [SampleRate], and with silence
// after the last tone.
func (q *Queue) Read(pcm []int16) {
	for end := timeOf(q.read + int64(len(pcm))); q.next < end; {
		at := float64(q.next*SampleRate-q.read*ClockHz) / ClockHz
		level, more := q.step()
		if level != q.level {
			q.wave.addStep(at, level-q.level)
			q.level = level
		}
		if !more {
			break
		}
	}
	clear(pcm)
	q.wave.mix(pcm, 1)
	q.read += int64(len(pcm))
}

// step moves past the next half cycle or silence, and returns its level.
func (q *Queue) step() (level float64, more bool) {
	if len(q.tones) == 0 {
		return 0, false
	}
	tone := q.tones[0]
	if tone.Hz() == 0 {
		q.tones, q.next = q.tones[1:], q.next+tone.length()
		if tone.length() == 0 {
			return q.level, true
		}
		return 0, true
	}
	level = float64(1 - q.halves%2*2)
	q.next += int64(tone.period / 2)
	q.halves++
	if q.halves == 2*tone.cycles {
		q.tones, q.halves = q.tones[1:], 0
	}
	return level, true
}

// timeOf returns the first T-state at or after a sample.
func timeOf(sample int64) int64 { return (sample*ClockHz + SampleRate - 1) / SampleRate }
