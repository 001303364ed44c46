package golden

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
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
func Find(paths []string, found func(Found)) {
	s := search{found: found, scripts: map[string]bool{}, folders: map[string]bool{}}
	for _, pattern := range paths {
		for _, path := range files.Expand(pattern) {
			s.visitNamed(path)
		}
	}
	if len(s.scripts) == 0 && !s.failed {
		s.fail(strings.Join(paths, ", "), errNoScript)
	}
}

var errNoScript = fmt.Errorf("found no %s script", scriptExt)

// search knows scripts and folders by their real paths, so that it meets each once.
type search struct {
	found   func(Found)
	scripts map[string]bool
	folders map[string]bool // whether each has a script under it
	failed  bool
}

func (s *search) note(path, text string) {
	s.found(Found{Result: Result{Notes: []string{path + ": " + text}}})
}

func (s *search) fail(path string, err error) {
	s.failed = true
	s.found(Found{Result: Result{Failures: []string{fmt.Sprintf("%s: %v", path, files.Cause(err))}}})
}

// visitNamed takes a file for a script whatever its ending, and a folder of goldens
// for its script. Any other folder must hold one.
func (s *search) visitNamed(path string) {
	if isLitter(filepath.Base(path)) {
		return
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		s.fail(path, err)
	case !info.IsDir():
		s.addScript(path)
	case hasExt(filepath.Clean(path), folderExt):
		if script := s.scriptOf(filepath.Clean(path)); script != "" {
			s.addScript(script)
		}
	default:
		hasScript := s.visitFolder(path)
		if !hasScript {
			s.fail(path, errNoScript)
		}
	}
}

// scriptOf returns the script beside a folder of goldens. If there is none it says
// so, unless they are a Go test's, and returns "".
func (s *search) scriptOf(goldens string) string {
	for _, ext := range []string{scriptExt, strings.ToUpper(scriptExt)} {
		if _, err := os.Lstat(stem(goldens) + ext); err == nil {
			return stem(goldens) + ext
		}
	}
	if !strings.HasPrefix(filepath.Base(goldens), "Test") {
		s.note(goldens, "unused goldens: there is no script beside them")
	}
	return ""
}

func (s *search) addScript(path string) {
	key := filepath.Join(files.Locate(filepath.Dir(path)), filepath.Base(path))
	if !s.scripts[key] {
		s.scripts[key] = true
		s.found(Found{Script: path})
	}
}

// visitFolder reports whether there is a script in or under a folder, or a failure
// that may hide one.
func (s *search) visitFolder(path string) bool {
	key := files.Locate(path)
	if hasScript, seen := s.folders[key]; seen {
		return hasScript
	}
	entries, err := os.ReadDir(path)
	s.folders[key] = err != nil
	if err != nil {
		s.fail(path, err)
	}
	for _, entry := range entries {
		hasScript := s.visitEntry(filepath.Join(path, entry.Name()), entry)
		s.folders[key] = s.folders[key] || hasScript
	}
	return s.folders[key]
}

func (s *search) visitEntry(path string, entry fs.DirEntry) (hasScript bool) {
	if isLitter(entry.Name()) {
		return false
	}
	info, err := os.Stat(path)
	isScript := hasExt(path, scriptExt)
	switch {
	case err != nil && (isScript || entry.IsDir() || errors.Is(err, fs.ErrPermission)):
		s.fail(path, err)
		return true
	case err != nil:
		s.note(path, "skipped: "+files.Cause(err).Error())
	case info.IsDir():
		if hasExt(path, folderExt) {
			s.scriptOf(path)
		}
		return s.visitFolder(path)
	case isScript && info.Mode().IsRegular():
		s.addScript(path)
	case isScript:
		s.fail(path, errors.New("it is a device or a pipe, not a script"))
	}
	return isScript
}

func hasExt(path, ext string) bool { return strings.EqualFold(filepath.Ext(path), ext) }

// isLitter reports whether a name is one that macOS or an editor leaves beside a file, and so is
// no script: ._game.zxs, .#game.zxs, #game.zxs# or game.zxs~.
func isLitter(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}
