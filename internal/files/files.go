// Package files writes a file whole or not at all, reads text however an editor
// saved it, and words file errors plainly.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data. A reader, or a process that is
// killed, sees the old content or the new. A symbolic link is followed, and an
// existing file keeps its permissions.
func Write(path string, data []byte) error { return write(path, data, false) }

// WriteDurably is Write for data that must also survive a power cut.
func WriteDurably(path string, data []byte) error { return write(path, data, true) }

func write(path string, data []byte, durable bool) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	var err error
	if old, statErr := os.Stat(target); statErr == nil && !old.Mode().IsRegular() {
		err = os.WriteFile(target, data, 0) // a device or a pipe must not be replaced
	} else {
		err = replace(target, old, data, durable)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
}

func replace(path string, old fs.FileInfo, data []byte, durable bool) error {
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".%x.tmp", rand.Uint64()))
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	_, err = f.Write(data)
	if err == nil && durable {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // the first error is the one to report
	}
	return err
}

// Read hands an open file to read, and puts the path in front of any error.
func Read(path string, read func(io.Reader) error) error {
	f, err := os.Open(path)
	if err == nil {
		defer f.Close()
		err = read(f)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, Cause(err))
	}
	return nil
}

// Cause strips the operation and path from a file error, and leaves the reason.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
