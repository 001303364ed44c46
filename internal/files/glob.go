package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Expand does for an argument what a Unix shell does and those of Windows do
// not. It returns the paths that a pattern matches, without hidden files unless
// it asks for them. A path that exists, or that matches nothing, stands for itself.
func Expand(pattern string) []string {
	if _, err := os.Lstat(pattern); err == nil {
		return []string{pattern}
	}
	hidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	matches, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	if !hidden(pattern) {
		matches = slices.DeleteFunc(matches, hidden)
	}
	if len(matches) == 0 {
		return []string{pattern}
	}
	return matches
}
