package save

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/zxnim/zxnim/internal/files"
)

// File is the Medium on a desktop. Its errors give the cause but no path, so as
// to fit the screen.
type File struct {
	path string
	err  error // why there is no path
}

// UserFile returns save.json in $ZXNIM_HOME, or else in the user's zxnim
// configuration folder.
func UserFile() File {
	dir := os.Getenv("ZXNIM_HOME")
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return File{err: errors.New("there is no home folder; set ZXNIM_HOME")}
		}
		dir = filepath.Join(config, "zxnim")
	}
	return File{path: filepath.Join(dir, "save.json")}
}

// Read implements Medium. It stops well past Decode's limit, which leaves room
// to recognise a newer and larger save.
func (f File) Read() ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	file, err := os.Open(f.path)
	if err != nil {
		return nil, files.Cause(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, 64*maxSize))
	return data, files.Cause(err)
}

// Write implements Medium.
func (f File) Write(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return files.Cause(err)
	}
	return errors.Unwrap(files.WriteDurably(f.path, data))
}

// SetAside implements Medium.
func (f File) SetAside() (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.damaged-%d", f.path, n)
		if _, err := os.Lstat(name); err != nil {
			return filepath.Base(name), files.Cause(os.Rename(f.path, name))
		}
	}
}

// Lock implements Medium.
func (f File) Lock() (unlock func()) {
	dir := filepath.Dir(f.path)
	if f.err != nil || os.MkdirAll(dir, 0o700) != nil {
		return func() {} // the write will fail, and say why
	}
	return lockFolder(dir)
}
