package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/script"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	scriptExt = ".zxs"
	folderExt = ".golden"
)

// Report is the outcome of a check.
type Report struct {
	Scripts, Snaps int
	Failures       []string
	Notes          []string // what was updated, and what is unused
}

// Summary counts what was checked.
func (r *Report) Summary() string {
	return count(r.Scripts, "script") + ", " + count(r.Snaps, "snap") + ", " + count(len(r.Failures), "failure")
}

// Check runs each path, a script or a folder of them, against its goldens. With
// update, it rewrites the files that differ instead of failing. It never
// deletes a golden.
func Check(app host.App, paths []string, update bool) *Report {
	r := &Report{}
	for _, path := range paths {
		scripts, err := r.find(path)
		if err != nil {
			r.Failures = append(r.Failures, err.Error())
		}
		for _, path := range scripts {
			r.Scripts++
			if err := r.checkScript(app, path, update); err != nil {
				r.Failures = append(r.Failures, err.Error())
			}
		}
	}
	return r
}

// folderOf returns where a script's goldens are.
func folderOf(script string) string {
	return strings.TrimSuffix(script, filepath.Ext(script)) + folderExt
}

// find lists the scripts at a path, and notes any goldens there that have none.
func (r *Report) find(root string) (scripts []string, err error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", root, files.Cause(err))
	}
	if !info.IsDir() {
		return []string{root}, nil
	}
	var folders []string
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path, ext := filepath.Join(root, name), strings.ToLower(filepath.Ext(name))
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", path, files.Cause(err))
		case entry.IsDir() && ext == folderExt:
			folders = append(folders, path)
		case !entry.IsDir() && ext == scriptExt:
			scripts = append(scripts, path)
		}
		return nil
	})
	for _, folder := range folders {
		if !slices.ContainsFunc(scripts, func(script string) bool { return folderOf(script) == folder }) {
			r.Notes = append(r.Notes, folder+": unused goldens: there is no script beside them")
		}
	}
	if err == nil && len(scripts) == 0 {
		err = fmt.Errorf("%s: found no %s script", root, scriptExt)
	}
	return scripts, err
}

func (r *Report) checkScript(app host.App, path string, update bool) error {
	s, err := script.Load(app, path)
	if err != nil {
		return err
	}
	if !s.Checks() {
		r.Notes = append(r.Notes, path+": checks nothing: it has no snap or expect")
	}
	if update { // a script that fails must not leave its goldens half updated
		trial := script.Player{App: app}
		if err := errors.Join(trial.Play(s), trial.Close()); err != nil {
			return err
		}
	}

	folder, used := folderOf(path), map[string]bool{}
	var got snapshot
	player := script.Player{App: app}
	defer player.Close()
	player.OnTick = func(out host.Output) {
		for _, t := range out.Tune {
			got.tones = append(got.tones, toneOf(t))
		}
	}
	player.OnSnap = func(line int, name string) error {
		r.Snaps++
		used[name] = true
		runner, _ := player.Runner() // a snap has started it
		got.frame = *runner.Program().Screen().Frame()
		if err := r.checkSnap(filepath.Join(folder, name), &got, update); err != nil {
			r.Failures = append(r.Failures, fmt.Sprintf("%s:%d: snap %s: %v", path, line, name, err))
		}
		got.tones = got.tones[:0]
		return nil
	}
	if err := player.Play(s); err != nil {
		return err
	}
	r.noteUnused(folder, used)
	return nil
}

func (r *Report) checkSnap(base string, got *snapshot, update bool) error {
	want := load(base)
	if errors.Is(want.notesErr, errNewer) {
		return want.notesErr
	}
	outdated := want.outdated(got)
	if len(outdated) > 0 && !update {
		return explain(base, want, got)
	}
	for _, ext := range slices.Sorted(maps.Keys(outdated)) {
		if err := os.MkdirAll(filepath.Dir(base), 0o777); err != nil {
			return err
		}
		if err := files.Write(base+ext, outdated[ext]); err != nil {
			return err
		}
		r.Notes = append(r.Notes, base+ext+": updated")
	}
	_ = os.Remove(base + diffExt) // left by an earlier failure, if there was one
	return nil
}

// explain says why a golden does not match, and draws it.
func explain(base string, want *stored, got *snapshot) error {
	if want.missing() {
		return fmt.Errorf("the golden %s is missing; make it with --update, and look at it", base+pictureExt)
	}
	if err := errors.Join(want.memoryErr, want.notesErr); err != nil {
		return fmt.Errorf("the golden is missing a part or damaged: %w", err)
	}
	d, expected, actual := compare(&want.snapshot, got), render(&want.frame), render(&got.frame)
	if len(d.lines) == 0 {
		if want.pictureErr != nil {
			return fmt.Errorf("the golden's picture is missing or damaged: %w", want.pictureErr)
		}
		expected = want.picture
		d.comparePictures(base+pictureExt, expected, actual)
	}
	if err := files.Write(base+diffExt, d.picture(expected, actual)); err != nil {
		d.add(err.Error())
	} else {
		d.add("see " + base + diffExt)
	}
	return errors.New("it differs from its golden\n  " + strings.Join(d.lines, "\n  "))
}

func (r *Report) noteUnused(folder string, used map[string]bool) {
	entries, _ := os.ReadDir(folder) // no folder, no unused goldens
	for _, entry := range entries {
		ext := filepath.Ext(entry.Name())
		name := strings.TrimSuffix(entry.Name(), ext)
		if slices.Contains([]string{memoryExt, notesExt, pictureExt}, ext) && !strings.Contains(name, ".") && !used[name] {
			used[name] = true
			r.Notes = append(r.Notes, filepath.Join(folder, name)+": unused golden: no snap has that name")
		}
	}
}
