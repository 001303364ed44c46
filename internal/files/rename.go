package files

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Rename is os.Rename, but on Windows it keeps trying for two seconds. There a
// rename is refused while a virus scanner or another program has either file open.
func Rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return retry(func() error { return os.Rename(from, to) }, time.Sleep)
}

// These are the errors that Windows gives for a file that is briefly in use.
const (
	windowsAccessDenied     = syscall.Errno(5)
	windowsSharingViolation = syscall.Errno(32)
)

func retry(try func() error, sleep func(time.Duration)) error {
	const patience, longestPause = 2 * time.Second, 100 * time.Millisecond
	var waited time.Duration
	for pause := time.Millisecond; ; pause = min(2*pause, longestPause) {
		err := try()
		if waited >= patience || !errors.Is(err, windowsAccessDenied) && !errors.Is(err, windowsSharingViolation) {
			return err
		}
		sleep(pause)
		waited += pause
	}
}
