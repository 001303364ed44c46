//go:build !js

package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode"

	"github.com/gofrs/flock"

	"github.com/zxnim/zxnim/internal/files"
)

const fileName = "save.json"

// File is the Medium on a desktop.
type File struct {
	path string
	err  error // why there is no path
}

// AppFile returns the file of the app with that name. For "zxnim" its folder is
// $ZXNIM_HOME, or else zxnim in the user's configuration folder.
func AppFile(name string) File { return homeFile(name, fileName) }

func homeFile(app, name string) File {
	variable := strings.ToUpper(plainName(app, '_')) + "_HOME"
	dir := os.Getenv(variable)
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return File{err: errors.New("there is no home folder; set " + variable)}
		}
		dir = filepath.Join(config, FolderName(app))
	}
	return File{path: filepath.Join(dir, name)}
}

// FolderName returns a program's name as it is given to its folder and its pictures.
func FolderName(program string) string { return strings.ToLower(plainName(program, '-')) }

// plainName replaces all but letters and digits, so that a name is never a path.
func plainName(name string, filler rune) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return filler
	}, name)
}

// Read implements Medium. It stops just past MaxSize.
func (f File) Read() ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	data, err := files.Read(f.path, MaxSize)
	return data, errors.Unwrap(err) // without the path
}

// Write implements Medium.
func (f File) Write(data []byte) error {
	dir := filepath.Dir(f.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return files.Cause(err)
	}
	files.RemoveStale(dir)
	return errors.Unwrap(files.WriteDurably(f.path, data))
}

// SetAside implements Medium.
func (f File) SetAside() (name, path string, err error) {
	for n := 1; ; n++ {
		path = fmt.Sprintf("%s.damaged-%d", f.path, n)
		if _, err := os.Lstat(path); err != nil {
			return filepath.Base(path), path, files.Cause(files.Rename(f.path, path))
		}
	}
}

// lockPatience is how long Lock waits before it goes on without the lock, so that
// a stopped process cannot keep another from saving.
const lockPatience = 5 * time.Second

// Lock implements Medium. It locks the folder, or a file in it on Windows, where
// a folder cannot be locked.
func (f File) Lock() (unlock func()) {
	dir := filepath.Dir(f.path)
	if f.err != nil {
		return func() {}
	}
	_ = os.MkdirAll(dir, 0o700) // without it the lock fails at once, and the write says why
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		lock = flock.New(f.path + ".lock")
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	_, _ = lock.TryLockContext(ctx, time.Millisecond) // without it, only a simultaneous write can be lost
	return func() { _ = lock.Close() }
}
