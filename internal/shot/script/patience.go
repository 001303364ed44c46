package script

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

// A call is stuck once it has outlasted this many looks at it. Many short looks,
// unlike one long wait, survive a computer's going to sleep.
const stuckLooks = 100

var (
	errStuck  = errors.New("the program is stuck")
	errGoexit = errors.New("the program ended its goroutine, as t.Fatal does")
)

// await makes a call into the program. If that fails, the run is lost without being closed.
func (p *Player) await(call func()) error {
	if p.Patience == 0 {
		call()
		return nil
	}
	err := callWithin(p.Patience, call)
	if err != nil {
		p.runner, p.report = nil, nil
	}
	return err
}

// callWithin makes a call on a goroutine of its own, so that it can walk away from one that never returns.
func callWithin(patience time.Duration, call func()) error {
	result := make(chan error, 1)
	go func() {
		err := errGoexit
		defer func() {
			if value := recover(); value != nil {
				err = fmt.Errorf("panic: %v\n%s", value, debug.Stack())
			}
			result <- err
		}()
		call()
		err = nil
	}()
	for range stuckLooks {
		select {
		case err := <-result:
			return err
		case <-time.After(patience / stuckLooks):
		}
	}
	return fmt.Errorf("%w: it has not returned for %v; in a Go function, "+
		"a loop that waits must call Inkey, Pause or another statement", errStuck, patience)
}
