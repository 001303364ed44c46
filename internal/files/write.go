package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// mostLinks is the longest chain of symbolic links that a write follows.
const mostLinks = 40

var errReadOnly = errors.New("the file is read-only")

// Write replaces the file at path with data. A reader, or a process that is
// killed, sees the old content or the new. A symbolic link is followed, even to
// a file that does not exist yet. An existing file keeps its permissions, and
// is refused if it is read-only. An error wraps its bare cause.
func Write(path string, data []byte) error { return write(path, from(data), false) }

// WriteDurably is Write for data that must also survive a power cut.
func WriteDurably(path string, data []byte) error { return write(path, from(data), true) }

// Stream is Write for content that fill writes piece by piece. If fill fails,
// the file stays as it was.
func Stream(path string, fill func(io.Writer) error) error { return write(path, fill, false) }

func from(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func write(path string, fill func(io.Writer) error, durable bool) error {
	old, err := os.Stat(path)
	switch {
	case err != nil: // replace reports anything worse than a new file
		err = replace(path, nil, fill, durable)
	case !old.Mode().IsRegular():
		err = writeInPlace(path, fill)
	case readOnly(path, old):
		err = errReadOnly
	default:
		err = replace(path, old, fill, durable)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
}

// readOnly has to be asked, because a rename needs no permission on the file
// that it replaces. The mode counts even for root, who may open anything.
func readOnly(path string, info fs.FileInfo) bool {
	if info.Mode().Perm()&0o222 == 0 {
		return true
	}
	if runtime.GOOS == "windows" { // an open file would block another writer's rename
		return false
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		defer f.Close()
	}
	return errors.Is(err, fs.ErrPermission)
}

// writeInPlace is for a device or a pipe, which must not be replaced.
func writeInPlace(path string, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return fillAndClose(f, fill, false)
}

func replace(path string, old fs.FileInfo, fill func(io.Writer) error, durable bool) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	dir, _ := filepath.Split(path)
	name := dir + temporaryName()
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if err = fillAndClose(f, fill, durable); err == nil {
		err = Rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // the first error is the one to report
	}
	return err
}

func fillAndClose(f *os.File, fill func(io.Writer) error, durable bool) error {
	err := fill(f)
	if err == nil && durable {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	return err
}

// followLinks returns the name at the end of a chain of symbolic links, which
// need not exist. It cleans no path, since that would change what ".." means
// after a link to a folder.
func followLinks(path string) (string, error) {
	for range mostLinks {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return "", errors.New("too many levels of symbolic links")
}
