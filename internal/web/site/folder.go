//go:build !js

package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

// generatorTag marks an index.html as ours, and so safe to replace.
const generatorTag = `<meta name="generator" content="zxnim">`

// CheckFolder refuses a folder that holds an index.html which is not known to be ours.
func CheckFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is not a folder", dir)
	}
	path := filepath.Join(dir, page.Index)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("%s cannot be read (%w), so it is left alone: choose another folder", path, files.Cause(err))
	}
	if !bytes.Contains(old, []byte(generatorTag)) {
		return fmt.Errorf("%s is not zxnim's page, so it is left alone: choose another folder", path)
	}
	return nil
}

// Write writes the site into a folder that [CheckFolder] allows, in place of any earlier
// release. Each file follows those that it names, so a visitor meanwhile misses none.
func (s Site) Write(dir string) error {
	if err := CheckFolder(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, files.Cause(err))
	}
	last := []string{page.Manifest, page.Index, page.Worker}
	order := func(a, b string) int { return slices.Index(last, a) - slices.Index(last, b) }
	for _, name := range slices.SortedFunc(maps.Keys(s), order) {
		if err := files.Write(filepath.Join(dir, name), s[name]); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && s[name] == nil && hashedNames.MatchString(name) {
			err = os.Remove(filepath.Join(dir, name))
		}
	}
	return err
}
