package golden

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func hasExt(path, ext string) bool { return strings.EqualFold(filepath.Ext(path), ext) }

// isLitter knows what macOS and editors leave beside a file.
func isLitter(name string) bool {
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}

// realPath is the same for every name of a folder.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if filepath.IsAbs(path) {
		return path
	}
	// The working folder is resolved apart, since path may climb out of it with "..".
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	return filepath.Join(here, path)
}

// sweptUp returns those of the paths that a shell made of a pattern such as
// top/*. They are known by being all that their folder shows, and more than one.
func sweptUp(paths []string) map[string]bool {
	byFolder := map[string]map[string]string{}
	for _, path := range paths {
		folder, name := filepath.Split(filepath.Clean(path))
		if byFolder[folder] == nil {
			byFolder[folder] = map[string]string{}
		}
		byFolder[folder][name] = path
	}
	swept := map[string]bool{}
	for folder, named := range byFolder {
		if len(named) < 2 {
			continue
		}
		entries, _ := os.ReadDir(filepath.Clean(folder))
		leftOut := func(e os.DirEntry) bool { return named[e.Name()] == "" && !strings.HasPrefix(e.Name(), ".") }
		if !slices.ContainsFunc(entries, leftOut) {
			for _, entry := range entries {
				swept[named[entry.Name()]] = true
			}
		}
	}
	return swept
}
