//go:build !js

package display

import (
	"sync"
	"time"
)

// A stall is a gap in which a hand can click and then move on.
const stall, heartbeat = 300 * time.Millisecond, 200 * time.Millisecond

// watchdog tells a stall from a sleep. Either is a long time between frames, but
// input ends a sleep at once.
type watchdog struct {
	mu                  sync.Mutex
	timer               *time.Timer
	beat, missed, frame time.Time // the latest of each
}

func newWatchdog() *watchdog {
	w := &watchdog{beat: time.Now(), frame: time.Now()}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(heartbeat, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.timer != nil {
			w.pulse()
			w.timer.Reset(heartbeat)
		}
	})
	return w
}

func (w *watchdog) pulse() {
	if time.Since(w.beat) > stall {
		w.missed = time.Now()
	}
	w.beat = time.Now()
}

// stalled is called each frame. It reports whether the frame was kept waiting, or
// the whole process has only just been let go on.
func (w *watchdog) stalled(slept bool) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pulse()
	slow := !slept && time.Since(w.frame) > stall
	w.frame = time.Now()
	return slow || time.Since(w.missed) < stall
}

func (w *watchdog) close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer.Stop()
	w.timer = nil
}
