//go:build linux || darwin

package save

import (
	"errors"
	"os"
	"syscall"
	"time"
)

// lockFolder waits up to a second for the lock, so that a stopped process cannot
// freeze this one, and then goes on without it.
func lockFolder(dir string) (unlock func()) {
	f, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	for range 1000 {
		if err := syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); !errors.Is(err, syscall.EWOULDBLOCK) {
			break
		}
		time.Sleep(time.Millisecond)
	}
	return func() { _ = f.Close() } // closing releases the lock
}
