package script

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// A call is stuck once it has outlasted this many looks at it. Many short looks,
// unlike one long wait, survive a computer's going to sleep.
const stuckLooks = 100

// ErrStuck is wrapped by the error for a call that has outlasted a Player's Patience.
var ErrStuck = errors.New("the program is stuck")

// worker makes calls on a goroutine of its own, so that the caller can walk away
// from one that never returns. After an error it is good only for stop.
type worker struct {
	calls   chan func()
	results chan error
	stopped chan struct{}
	steps   atomic.Int64 // of calls begun and ended, so it is odd during one
}

func newWorker(patience time.Duration) *worker {
	// There is room for a call's late result, behind the error that gave up on it.
	w := &worker{calls: make(chan func()), results: make(chan error, 2), stopped: make(chan struct{})}
	go w.work()
	go w.watch(patience)
	return w
}

func (w *worker) do(call func()) error {
	w.steps.Add(1)
	defer w.steps.Add(1)
	w.calls <- call
	return <-w.results
}

func (w *worker) stop() {
	close(w.calls)
	close(w.stopped)
}

func (w *worker) work() {
	ending := errors.New("the program ended its goroutine, as t.Fatal does")
	defer func() {
		if value := recover(); value != nil {
			ending = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
		}
		w.results <- ending // nobody reads it after stop
	}()
	for call := range w.calls {
		call()
		w.results <- nil
	}
}

func (w *worker) watch(patience time.Duration) {
	ticker := time.NewTicker(patience / stuckLooks)
	defer ticker.Stop()
	var seen int64
	for looks := 0; looks < stuckLooks; looks++ {
		select {
		case <-w.stopped:
			return
		case <-ticker.C:
		}
		if now := w.steps.Load(); now != seen || now%2 == 0 {
			seen, looks = now, 0
		}
	}
	w.results <- fmt.Errorf("%w: it has not returned for %v; in a Go function, "+
		"a loop that waits must call Inkey, Pause or another statement", ErrStuck, patience)
}

// await makes a call into the program. If that fails, the run is lost without being closed.
func (p *Player) await(call func()) error {
	if p.Patience == 0 {
		call()
		return nil
	}
	if p.worker == nil {
		p.worker = newWorker(p.Patience)
	}
	err := p.worker.do(call)
	if err != nil {
		p.forgetRun()
	}
	return err
}

func (p *Player) forgetRun() {
	if p.worker != nil {
		p.worker.stop()
	}
	p.runner, p.report, p.worker = nil, nil, nil
}
