//go:build !js

package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// programs is the folder, in zxnim's own, that holds a folder for each spare tape.
const programs = "programs"

var errNotOurs = errors.New("it is not a tape of SAVEd files")

// Tape is the Medium of a BASIC program on a desktop: a .tap beside the program. While
// that cannot be written, a spare tape in zxnim's own folder takes its place.
type Tape struct {
	File          // the spare
	beside string // "" for the prompt
	tell   func(Notice)

	inherited  []tape.File // from the save.json of release 64383ee, until a tape holds them
	unreadable error       // why the latest Read passed over the file beside the program
	existed    bool        // there has been a tape during this run
	diverted   bool        // the player has been told of the spare
}

// ProgramTape returns the tape of the program at that path, or of the prompt if the path is "".
func ProgramTape(path string) *Tape {
	t, folder := &Tape{}, "prompt"
	if path != "" {
		path = files.Locate(path)
		sum := sha256.Sum256([]byte(path))
		t.beside, folder = path+".saved.tap", fmt.Sprintf("%.40s-%x", FolderName(filepath.Base(path)), sum[:6])
	}
	t.File = homeFile("zxnim", filepath.Join(programs, folder, "saved.tap"))
	return t
}

// PromptTapePath returns where the prompt's tape is kept, or "" if it has no place.
func PromptTapePath() string { return ProgramTape("").path }

// open moves any saved files from zxnim's folder to the tape beside the program.
func (t *Tape) open(tell func(Notice)) {
	t.tell = tell
	old := Open(t.oldFile(), deck.CheckSaved)
	for _, n := range old.Notices() {
		tell(n)
	}
	t.inherited, _ = deck.Files(old.Saved()) // Open has checked it
	if t.inherited != nil || t.beside != "" && exists(t.path) {
		defer t.Lock()()
		if state, err := t.Read(); err == nil {
			_, _ = t.write(state) // after a failure the files stay where they are, and the next SAVE says why
		}
	}
	if _, err := t.readBeside(); err != nil {
		tell(Notice{fmt.Sprintf("%s is left alone: %v.", filepath.Base(t.beside), err), t.beside})
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (t *Tape) oldFile() File {
	return File{path: filepath.Join(filepath.Dir(t.path), fileName), err: t.err}
}

// Read implements Medium. Once the player has deleted the tape, it gives a state with no files.
func (t *Tape) Read() ([]byte, error) {
	spare, err := t.readSpare()
	if err != nil {
		return nil, err
	}
	beside, err := t.readBeside()
	t.unreadable = err
	all := slices.Concat(t.inherited, beside, spare)
	t.existed = t.existed || len(all) > 0
	if !t.existed {
		return nil, fs.ErrNotExist
	}
	return deck.State(all), nil
}

func (t *Tape) readSpare() ([]tape.File, error) {
	if !exists(t.path) {
		return nil, nil
	}
	tap, err := t.File.Read()
	if err != nil {
		return nil, err
	}
	saved, damage := deck.ReadTAP(tap)
	if damage == nil {
		return saved, nil
	}
	return nil, setAside(t.File, damage, t.tell)
}

// readBeside fails if there is a file which writing the tape would spoil.
func (t *Tape) readBeside() ([]tape.File, error) {
	info, _ := os.Lstat(t.beside)
	if info == nil {
		return nil, nil
	}
	if !info.Mode().IsRegular() || info.Size() > MaxSize {
		return nil, errNotOurs
	}
	tap, err := File{path: t.beside}.Read()
	if err != nil {
		return nil, err
	}
	saved, err := deck.ReadTAP(tap)
	if err != nil || len(deck.TAP(saved)) != len(tap) {
		return nil, errNotOurs
	}
	return saved, nil
}

// Write implements Medium. It follows a Read, under one Lock.
func (t *Tape) Write(state []byte) error {
	besideErr, err := t.write(state)
	if err != nil {
		return err
	}
	if besideErr != nil && !t.diverted {
		t.tell(Notice{fmt.Sprintf("SAVE cannot write %s: %v. It uses zxnim's own folder.", filepath.Base(t.beside), besideErr), t.path})
	}
	t.diverted = besideErr != nil
	return nil
}

// write uses the spare tape if it cannot write the one beside the program, and besideErr says why.
func (t *Tape) write(state []byte) (besideErr, err error) {
	saved, err := deck.Files(state)
	if err != nil {
		return nil, err
	}
	tap := deck.TAP(saved)
	if besideErr = t.unreadable; t.beside != "" && besideErr == nil {
		besideErr = errors.Unwrap(files.WriteDurably(t.beside, tap))
	}
	if t.beside == "" || besideErr != nil {
		err = t.File.Write(tap)
	} else if exists(t.path) {
		err = files.Cause(os.Remove(t.path))
	}
	if err != nil {
		return besideErr, err
	}
	if old := t.oldFile().path; t.inherited != nil {
		_ = files.Rename(old, old+".moved") // if it stays, the tape's files still count before its own
	}
	t.inherited, t.existed = nil, true
	return besideErr, nil
}

// Lock implements Medium. All programs share one, so that none leaves a folder behind.
func (t *Tape) Lock() (unlock func()) {
	return homeFile("zxnim", filepath.Join(programs, "tapes")).Lock()
}
