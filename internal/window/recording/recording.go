//go:build !js

// Package recording keeps a window's run as a script.
package recording

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen/host"
)

// Recording keeps every run in memory, since the player may ask for it after the
// event, and writes it to a file too if one is named. A script's limits bound its size.
type Recording struct {
	program  string   // Options.File
	env      host.Env // that the run began with
	start    string   // its line in the text
	recorder *script.Recorder
	text     strings.Builder
	file     *file // may be nil
	fileErr  error
	told     bool
}

// New starts to record a run that began with env and has not yet ticked.
func New(o loop.Options, env host.Env, runner *host.Runner) (r *Recording, err error) {
	r = &Recording{program: o.File}
	if o.Record != "" {
		r.file, err = openFile(o.Record)
	}
	if err == nil {
		r.Restart(env, runner)
		err = r.failure()
	}
	if err == nil {
		return r, nil
	}
	if r.file != nil {
		_ = r.file.close() // the first error is the one to tell
	}
	return nil, fmt.Errorf("cannot record to %s: %w", o.Record, files.Cause(err))
}

// Restart forgets the run so far, and records another.
func (r *Recording) Restart(env host.Env, runner *host.Runner) {
	r.env = env
	if r.file != nil && r.fileErr == nil {
		dir := filepath.Dir(r.file.out.Name())
		r.told, env = false, r.envFor(dir)
		r.fileErr = r.file.begin()
		r.addToFile([]byte(r.loadLine(dir)))
	}
	r.text.Reset()
	r.start = script.StartLine(env)
	r.recorder = script.NewRecorder(r, env, runner)
}

// loadLine returns the line by which a script in that folder finds the program, if it needs one.
func (r *Recording) loadLine(dir string) string {
	switch r.program {
	case "":
		return ""
	case loop.NoFile:
		return script.LoadLine("")
	}
	return script.LoadLine(pathFrom(dir, r.program))
}

// envFor returns the start of the run, for a script in that folder. A ROM that
// was named from the root is the computer's own, and does not move with a project.
func (r *Recording) envFor(dir string) host.Env {
	env := r.env
	var rom string
	rest, _ := flags.Take(env.Args, flags.Flag{Name: "rom", Set: func(path string) error {
		rom = path
		return nil
	}})
	if r.program != "" && rom != "" && !filepath.IsAbs(rom) {
		env.Args = slices.Concat(rest, []string{"--rom=" + filepath.ToSlash(pathFrom(dir, rom))})
	}
	return env
}

// pathFrom returns the way from a folder to a file.
func pathFrom(dir, file string) string {
	path := filepath.Join(files.Locate(filepath.Dir(file)), filepath.Base(file))
	if relative, err := filepath.Rel(files.Locate(dir), path); err == nil {
		return relative // on Windows there is none between drives
	}
	return path
}

// Record notes the event of the tick that is about to happen.
func (r *Recording) Record(e host.Event) { r.recorder.Record(e) }

// Write takes the recorder's lines. It never fails, so that a full disk does not
// end the script in memory.
func (r *Recording) Write(lines []byte) (int, error) {
	r.addToFile(lines)
	return r.text.Write(lines)
}

func (r *Recording) addToFile(lines []byte) {
	if r.file != nil && r.fileErr == nil {
		r.fileErr = r.file.add(lines)
	}
}

// failure returns why the file is not being written, if there is a file.
func (r *Recording) failure() error {
	if r.file == nil {
		return nil
	}
	return cmp.Or(files.Cause(r.fileErr), r.recorder.Err())
}

// NewFailure returns why the file is not being written, the first time that it is not.
func (r *Recording) NewFailure() error {
	if r.told {
		return nil
	}
	err := r.failure()
	r.told = err != nil
	return err
}

// Script returns the run so far, for a file in that folder.
func (r *Recording) Script(dir string) ([]byte, error) {
	text := strings.Replace(r.text.String(), r.start, script.StartLine(r.envFor(dir)), 1)
	return []byte(withHeading(r.loadLine(dir) + text + r.recorder.Ending())), r.recorder.Err()
}

// Finish ends the file, if there is one.
func (r *Recording) Finish() error {
	if r.file == nil {
		return nil
	}
	_ = r.recorder.Finish() // failure tells of it
	closeErr := r.file.close()
	if err := cmp.Or(r.failure(), files.Cause(closeErr)); err != nil {
		return fmt.Errorf("the recording is incomplete: %w", err)
	}
	return nil
}
