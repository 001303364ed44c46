// Package files writes a file whole or not at all, reads text however an editor
// saved it, and words file errors plainly.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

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

// Locate returns a path's absolute form, without symbolic links if it exists.
func Locate(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if direct, err := filepath.EvalSymlinks(path); err == nil {
		path = direct
	}
	return path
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
