package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/script"
)

const (
	scriptExt = ".zxs"
	folderExt = ".golden"
)

// Found is a script, or else a note or a failure from the search for them.
type Found struct {
	Script string
	Result Result
}

// Find calls found with each script at the paths, once, and in an order that
// depends only on the names. A path is a script, a folder to search or a pattern.
// Links are followed. What cannot be searched is a failure, and the search goes on.
func (c Checker) Find(paths []string, found func(Found)) {
	s := search{checker: c, found: found, scripts: map[string]bool{}, folders: map[string]int{}}
	swept := sweptUp(paths)
	for _, pattern := range paths {
		for _, path := range files.Expand(pattern) {
			s.visitNamed(path, swept[path] || path != pattern)
		}
	}
	if len(s.scripts) == 0 && !s.failed {
		s.fail(strings.Join(paths, ", "), errNoScript)
	}
}

var errNoScript = fmt.Errorf("found no %s script", scriptExt)

// search knows scripts and folders by their real paths, so that it meets each once.
type search struct {
	checker Checker
	found   func(Found)
	scripts map[string]bool
	folders map[string]int // how many scripts are under each
	failed  bool
}

func (s *search) note(path, text string) {
	s.found(Found{Result: Result{Notes: []string{path + ": " + text}}})
}

func (s *search) fail(path string, err error) {
	s.failed = true
	s.found(Found{Result: Result{Failures: []string{fmt.Sprintf("%s: %v", path, files.Cause(err))}}})
}

// visitNamed is strict with a path that was typed: a file is a script whatever its
// ending, and a folder must hold one. One that a pattern swept up may be neither.
func (s *search) visitNamed(path string, swept bool) {
	if isLitter(filepath.Base(path)) {
		return
	}
	info, err := os.Stat(path)
	switch {
	case err != nil && swept && !hasExt(path, scriptExt):
		s.note(path, "skipped: "+files.Cause(err).Error())
	case err != nil:
		s.fail(path, err)
	case info.IsDir() && hasExt(filepath.Clean(path), folderExt):
		s.visitNamedGoldens(filepath.Clean(path))
	case info.IsDir():
		if scripts := s.visitFolder(path, realPath(path)); scripts == 0 && swept {
			s.note(path, "skipped: it holds no script")
		} else if scripts == 0 {
			s.fail(path, errNoScript)
		}
	case swept && !hasExt(path, scriptExt) && (!info.Mode().IsRegular() || !s.passesForScript(path)):
		s.note(path, "skipped: it is not a script")
	default:
		s.addScript(path, realPath(filepath.Dir(path)))
	}
}

// visitNamedGoldens takes a folder of goldens to stand for its script.
func (s *search) visitNamedGoldens(path string) {
	for _, ext := range []string{scriptExt, strings.ToUpper(scriptExt)} {
		if _, err := os.Lstat(stem(path) + ext); err == nil {
			s.addScript(stem(path)+ext, realPath(filepath.Dir(path)))
			return
		}
	}
	if s.visitFolder(path, realPath(path)) == 0 {
		s.noteUnused(path)
	}
}

// passesForScript judges a file that does not end in .zxs.
func (s *search) passesForScript(path string) bool {
	if _, err := os.Lstat(stem(path) + scriptExt); err == nil {
		return false
	}
	if _, err := os.Stat(stem(path) + folderExt); err == nil {
		return true
	}
	loaded, err := script.Load(s.checker.App, path)
	return err == nil && loaded.Checks()
}

func (s *search) addScript(path, realFolder string) {
	if key := filepath.Join(realFolder, filepath.Base(path)); !s.scripts[key] {
		s.scripts[key] = true
		s.found(Found{Script: path})
	}
}

// visitFolder returns the number of scripts in and under a folder, counting a
// failure as one, since it may hide some.
func (s *search) visitFolder(path, realFolder string) (scripts int) {
	if earlier, seen := s.folders[realFolder]; seen {
		return earlier
	}
	s.folders[realFolder] = 0
	defer func() { s.folders[realFolder] = scripts }()

	entries, err := os.ReadDir(path)
	if err != nil {
		s.fail(path, err)
		scripts++
	}
	stems := map[string]bool{}
	for _, entry := range entries {
		if hasExt(entry.Name(), scriptExt) {
			stems[stem(entry.Name())] = true
		}
	}
	for _, entry := range entries {
		if !isLitter(entry.Name()) {
			scripts += s.visitEntry(path, realFolder, entry, stems[stem(entry.Name())])
		}
	}
	return scripts
}

func (s *search) visitEntry(folder, realFolder string, entry fs.DirEntry, besideScript bool) (scripts int) {
	path, resolved := filepath.Join(folder, entry.Name()), filepath.Join(realFolder, entry.Name())
	kind, isScript := entry.Type(), hasExt(path, scriptExt)
	if !kind.IsDir() && !kind.IsRegular() { // a link, or a junction on Windows
		info, err := os.Stat(path)
		switch {
		case err != nil && (isScript || errors.Is(err, fs.ErrPermission)):
			s.fail(path, err)
			return 1
		case err != nil:
			s.note(path, "skipped: the link leads nowhere")
			return 0
		}
		kind, resolved = info.Mode(), realPath(path)
	}
	switch {
	case kind.IsDir():
		if hasExt(path, folderExt) && !besideScript {
			s.noteUnused(path)
		}
		return s.visitFolder(path, resolved)
	case !isScript:
		return 0
	case kind.IsRegular():
		s.addScript(path, realFolder)
	default:
		s.fail(path, errors.New("it is a device or a pipe, not a script"))
	}
	return 1
}

// noteUnused spares the goldens of Go tests, which have no script.
func (s *search) noteUnused(folder string) {
	if !strings.HasPrefix(filepath.Base(folder), "Test") {
		s.note(folder, "unused goldens: there is no script beside them")
	}
}
