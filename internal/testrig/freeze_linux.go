package testrig

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// Freeze stops a process, and all its threads, while something is done.
func Freeze(t testing.TB, process *os.Process, during func()) {
	t.Helper()
	if err := process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = process.Signal(syscall.SIGCONT) }() // it may have been killed
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", process.Pid))
	for _, thread := range threads {
		Await(t, func() error {
			if status, err := os.ReadFile(thread); err == nil && !bytes.Contains(status, []byte("(stopped)")) {
				return errors.New("it never stopped")
			}
			return nil
		})
	}
	during()
}
