//go:build !js

// Package recording keeps a window's run as a script.
package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen/host"
)

// Recording keeps every run as a script in memory, since the player may ask for
// it after the event, and writes it to a file too if Options.Record names one.
// A script's limits bound its size.
type Recording struct {
	*script.Recorder
	text    bytes.Buffer
	file    *os.File // may be nil
	fileErr error
	told    bool
}

func New(path string, env host.Env, runner *host.Runner) (r *Recording, err error) {
	r = &Recording{}
	if path != "" {
		r.file, err = openRecording(path)
	}
	if err == nil {
		r.Recorder = script.NewRecorder(r, env, runner)
		if err = r.failure(); err != nil {
			_ = r.file.Close() // the first error is the one to tell
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot record to %s: %w", path, files.Cause(err))
	}
	return r, nil
}

// openRecording replaces an earlier recording that has ended, and nothing else.
func openRecording(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
		return file, nil
	}
	if err := claim(file); err != nil {
		_ = file.Close() // nothing was written
		return nil, err
	}
	return file, nil
}

func claim(file *os.File) error {
	if lockedByAnother(file) {
		return errors.New("another window is recording to it")
	}
	start := make([]byte, 128)
	n, err := file.ReadAt(start, 0)
	if err != nil && err != io.EOF {
		return err
	}
	if n > 0 && !script.IsRecording(start[:n]) {
		return errors.New("it holds something other than a recording")
	}
	return file.Truncate(0)
}

// Write never fails, so that a full disk does not end the script in memory.
func (r *Recording) Write(line []byte) (int, error) {
	if r.file != nil && r.fileErr == nil {
		_, r.fileErr = r.file.Write(line)
	}
	return r.text.Write(line)
}

// failure returns why the file is not being written, if there is a file.
func (r *Recording) failure() error {
	if r.file == nil {
		return nil
	}
	return cmp.Or(files.Cause(r.fileErr), r.Err())
}

// NewFailure returns the failure the first time that there is one.
func (r *Recording) NewFailure() error {
	if r.told {
		return nil
	}
	err := r.failure()
	r.told = err != nil
	return err
}

// Script returns the run so far.
func (r *Recording) Script() ([]byte, error) {
	return []byte(r.text.String() + r.Ending()), r.Err()
}

func (r *Recording) Finish() error {
	if r.file == nil {
		return nil
	}
	_ = r.Recorder.Finish() // failure tells of it
	if err := cmp.Or(r.failure(), files.Cause(r.file.Close())); err != nil {
		return fmt.Errorf("the recording is incomplete: %w", err)
	}
	return nil
}
