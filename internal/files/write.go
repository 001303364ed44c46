package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
)

// Write replaces the file at path with data. A reader, or a process that is
// killed, sees the old content or the new. A symbolic link is followed, even to
// a file that does not exist yet. An existing file keeps its permissions, and
// is refused if it is read-only. An error wraps its bare cause.
func Write(path string, data []byte) error { return write(path, Content(data), false) }

// WriteDurably is Write for data that must also survive a power cut.
func WriteDurably(path string, data []byte) error { return write(path, Content(data), true) }

// Stream is Write for content that fill writes piece by piece. If fill fails,
// the file stays as it was.
func Stream(path string, fill func(io.Writer) error) error { return write(path, fill, false) }

// Content returns a fill for Stream that writes data.
func Content(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// File is a path and its new content.
type File struct {
	Path string
	Data []byte
}

// WriteAll is Write for files that belong together. It replaces none of them
// until the new content of every one is on the disk.
func WriteAll(all []File) error {
	var drafts []draft
	for _, f := range all {
		d, err := newDraft(f.Path, Content(f.Data), false)
		if err != nil {
			return cannotWrite(f.Path, err)
		}
		defer d.discard()
		drafts = append(drafts, d)
	}
	for i, d := range drafts {
		if err := d.commit(); err != nil {
			return cannotWrite(all[i].Path, err)
		}
	}
	return nil
}

func write(path string, fill func(io.Writer) error, durable bool) error {
	d, err := newDraft(path, fill, durable)
	if err == nil {
		defer d.discard()
		err = d.commit()
	}
	if err == nil && durable {
		d.syncFolder()
	}
	if errors.Is(err, errSpecial) {
		err = writeInPlace(path, fill)
	}
	return cannotWrite(path, err)
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// writeInPlace is for a device or a pipe, which must not be replaced.
func writeInPlace(path string, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return fillAndClose(f, fill, false)
}

// syncFile is replaced by a test, which cannot cut the power.
var syncFile = (*os.File).Sync

func fillAndClose(f *os.File, fill func(io.Writer) error, durable bool) error {
	err := fill(f)
	if err == nil && durable {
		err = syncFile(f)
	}
	return cmp.Or(err, f.Close())
}
