package recording

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// lockedByAnother tries to lock a file until it is closed. A lock on Windows keeps
// readers out too, so this one is on a byte far past the end.
func lockedByAnother(file *os.File) bool {
	const how = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), how, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
