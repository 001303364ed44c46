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
	"runtime"
	"strings"
)

// Read returns a file's content, and puts the path in front of any error. Of a file
// that is over the limit it reads only enough to show that: one byte more.
func Read(path string, limit int) (data []byte, err error) {
	f, err := os.Open(path)
	if err == nil {
		defer f.Close()
		data, err = io.ReadAll(io.LimitReader(f, int64(limit)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, Cause(err))
	}
	return data, nil
}

// Stem returns a file's name without its folder or its ending.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Locate returns a path's absolute form, without symbolic links if it exists. So it is
// the same for every name of a file.
func Locate(path string) string {
	if runtime.GOOS == "windows" { // where a path may name a drive and still be relative
		path, _ = filepath.Abs(path)
	}
	if direct, err := filepath.EvalSymlinks(path); err == nil {
		path = direct
	}
	if filepath.IsAbs(path) {
		return path
	}
	// The working folder is resolved apart, since path may climb out of it with "..".
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	return filepath.Join(here, path)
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
