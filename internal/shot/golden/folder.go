package golden

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/screen"
)

// Folder checks the snaps of one script, or of one Go test, against a folder of
// goldens. It changes no golden before Finish, and never deletes one.
type Folder struct {
	checker Checker
	path    string
	owner   string

	mutex   sync.Mutex // a test's runs may snap at once
	snaps   map[string]bool
	updates []files.File
}

// Folder starts a check against the goldens that belong to name, which is a
// script's path without its ending. The owner is what to call the script or test.
func (c Checker) Folder(name, owner string) *Folder {
	return &Folder{checker: c, path: name + folderExt, owner: owner, snaps: map[string]bool{}}
}

// Snap compares a frame, and the sounds, which it uses up, with the golden of that name.
func (f *Folder) Snap(name string, frame *screen.Frame, heard *Sounds) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.snaps[name] {
		return errors.New("an earlier snap has that name")
	}
	got, base := &snapshot{*frame, heard.tones, heard.pulses}, filepath.Join(f.path, name)
	f.snaps[name], *heard = true, Sounds{}
	if err := claim(base, f.owner); err != nil {
		return err
	}
	want := load(base)
	if errors.Is(want.notesErr, errNewer) {
		return want.notesErr
	}
	outdated := want.outdated(base, got)
	if len(outdated) == 0 {
		_ = os.Remove(base + diffExt) // left by an earlier failure, if there was one
	} else if !f.checker.Update {
		return f.explain(base, want, got)
	}
	f.updates = append(f.updates, outdated...)
	return nil
}

// owners holds the script or test that first asked for each golden in this process.
// A key is in lower case, since macOS and Windows do not tell names apart by it.
var owners sync.Map

// claim refuses a golden that is another's. Two that shared one would both
// update it, and then one would always fail.
func claim(base, owner string) error {
	path, err := filepath.Abs(base)
	if err != nil {
		return err
	}
	if first, _ := owners.LoadOrStore(strings.ToLower(path), owner); first != owner {
		return fmt.Errorf("%s and %s would share the golden %s: rename one of them", first, owner, base)
	}
	return nil
}

// explain says why a golden does not match, and draws it.
func (f *Folder) explain(base string, want *stored, got *snapshot) error {
	if want.missing() {
		return fmt.Errorf("the golden %s is missing; make it with %s, and look at it", base+pictureExt, f.checker.HowToUpdate)
	}
	if want.memoryErr != nil || want.notesErr != nil {
		return fmt.Errorf("the golden is missing a part or damaged: %w", errors.Join(want.memoryErr, want.notesErr, want.pictureErr))
	}
	d, expected, actual := compare(&want.snapshot, got), rgba(&want.frame), rgba(&got.frame)
	if len(d.lines) == 0 {
		if want.pictureErr != nil {
			return fmt.Errorf("the golden's picture is missing or damaged: %w", want.pictureErr)
		}
		expected = rgba(want.picture)
		d.comparePictures(base+pictureExt, expected, actual)
	}
	if err := files.Write(base+diffExt, d.picture(expected, actual)); err != nil {
		d.add(err.Error())
	} else {
		d.add("see " + base + diffExt)
	}
	d.add("if the change is right, accept it with " + f.checker.HowToUpdate)
	return errors.New("it differs from its golden\n  " + strings.Join(d.lines, "\n  "))
}

// Finish writes the updates of a run that has passed, all of them or none.
// It returns a note for each.
func (f *Folder) Finish() (notes []string, err error) {
	if len(f.updates) == 0 {
		return nil, nil
	}
	if err := os.MkdirAll(f.path, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the folder %s: %w", f.path, files.Cause(err))
	}
	files.RemoveStale(f.path)
	if err := files.WriteAll(f.updates); err != nil {
		return nil, err
	}
	for _, file := range f.updates {
		notes = append(notes, file.Path+": updated")
		_ = os.Remove(stem(file.Path) + diffExt)
	}
	f.updates = nil
	return notes, nil
}

// Unused returns a note for each golden that no snap has asked for.
func (f *Folder) Unused() (notes []string) {
	entries, _ := os.ReadDir(f.path) // no folder, no unused goldens
	for _, entry := range entries {
		name := stem(entry.Name())
		if slices.Contains([]string{memoryExt, notesExt, pictureExt}, filepath.Ext(entry.Name())) && !strings.Contains(name, ".") && !f.snaps[name] {
			notes = append(notes, filepath.Join(f.path, name)+": unused golden: no snap has that name")
		}
	}
	return slices.Compact(notes)
}

// Warning says what trouble a snap's name, in lower case, will cause, or returns "".
func Warning(name string) string {
	numbered := len(name) == 4 && (name[:3] == "com" || name[:3] == "lpt") && '1' <= name[3] && name[3] <= '9'
	if numbered || slices.Contains([]string{"aux", "con", "nul", "prn"}, name) {
		return "warning: Windows keeps the name " + name + " for a device, so git cannot check out this golden there"
	}
	return ""
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }
