// Package wakeup lets one goroutine wake another without waiting for it.
package wakeup

// Signal is received from by the goroutine that sleeps.
type Signal chan struct{}

// New returns a Signal that has not been sent.
func New() Signal { return make(Signal, 1) }

// Send leaves a signal, unless one is waiting already.
func (s Signal) Send() {
	select {
	case s <- struct{}{}:
	default:
	}
}
