//go:build !js

package recording

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/gofrs/flock"

	"github.com/zxnim/zxnim/internal/files"
)

// longestFile is more than any recording, even one that has been saved as UTF-16.
const longestFile = 4 << 20

var (
	errInUse   = errors.New("another window is recording to it")
	errEdited  = errors.New("it has been edited, or is not a recording; choose another name, or delete it")
	errChanged = errors.New("another program has changed or moved the file")
)

// heading is a recording's first line. It holds the sum of the rest, which an edit spoils.
func heading(sum uint32) string {
	return fmt.Sprintf("# Recorded by zxnim. It replays as a screenshot test. Its sum, until it is edited: %08x\n", sum)
}

func withHeading(body string) string { return heading(crc32.ChecksumIEEE([]byte(body))) + body }

// file is where a recording is written as it goes. Its sum is right after every
// line, so one that a crash has left can be replaced too.
type file struct {
	out  *os.File
	lock *flock.Flock // nil for a device or a pipe, which is only written to
	size int64
	sum  uint32
}

func openFile(path string) (*file, error) {
	out, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	f := &file{out: out}
	if info, err := out.Stat(); err == nil && !info.Mode().IsRegular() {
		return f, nil
	}
	if runtime.GOOS == "windows" { // a lock there would keep out readers, and our own writes
		path += ".zxnim-lock"
	}
	f.lock = flock.New(path)
	locked, err := f.lock.TryLock()
	if !locked && err == nil { // an error is from a file system that has no locks
		_ = out.Close() // nothing was written
		return nil, errInUse
	}
	return f, nil
}

// begin starts the file afresh, unless that would lose anything but a recording.
func (f *file) begin() error {
	if f.lock != nil {
		if err := f.empty(); err != nil {
			return err
		}
	}
	n, err := f.out.WriteString(heading(0))
	f.size, f.sum = int64(n), 0
	return err
}

func (f *file) empty() error {
	if f.size > 0 && f.changed() {
		return errChanged
	}
	data, err := io.ReadAll(io.NewSectionReader(f.out, 0, longestFile))
	if err != nil {
		return err
	}
	text := files.DecodeText(data)
	if _, body, _ := strings.Cut(text, "\n"); text != "" && text != withHeading(body) {
		return errEdited
	}
	if err := f.out.Truncate(0); err != nil {
		return err
	}
	_, err = f.out.Seek(0, io.SeekStart)
	return err
}

// changed reports whether the path has stopped leading to what has been written.
func (f *file) changed() bool {
	ours, _ := f.out.Stat() // without it, SameFile is false
	there, err := os.Stat(f.out.Name())
	return err != nil || !os.SameFile(ours, there) || there.Size() != f.size
}

func (f *file) add(lines []byte) error {
	if f.lock != nil && f.changed() {
		return errChanged
	}
	n, err := f.out.Write(lines)
	f.size, f.sum = f.size+int64(n), crc32.Update(f.sum, crc32.IEEETable, lines[:n])
	if f.lock == nil {
		return err
	}
	_, sumErr := f.out.WriteAt([]byte(heading(f.sum)), 0)
	return cmp.Or(err, sumErr)
}

func (f *file) close() error {
	err := f.out.Close()
	if f.lock != nil {
		_ = f.lock.Close() // it ends with the process in any case
		if f.lock.Path() != f.out.Name() {
			_ = os.Remove(f.lock.Path())
		}
	}
	return err
}
