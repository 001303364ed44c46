package site

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/zxnim/zxnim/internal/files"
)

// generatorTag marks an index.html as ours, and so safe to replace.
const generatorTag = `<meta name="generator" content="zxnim">`

var hashedNames = regexp.MustCompile(`^zxnim-[0-9a-f]{16}\.(wasm|js)$`)

// CheckFolder refuses a folder that holds somebody else's index.html.
func CheckFolder(dir string) error {
	path := filepath.Join(dir, indexName)
	if old, err := os.ReadFile(path); err == nil && !bytes.Contains(old, []byte(generatorTag)) {
		return fmt.Errorf("%s is not zxnim's page, so it is left alone: choose another folder", path)
	}
	return nil
}

// Write writes the site into a folder, in place of any earlier release. The
// page goes last, so it never names a file that is not there yet.
func (s Site) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, files.Cause(err))
	}
	for name, data := range s {
		if name == indexName {
			continue
		}
		if err := files.Write(filepath.Join(dir, name), data); err != nil {
			return err
		}
	}
	if err := files.Write(filepath.Join(dir, indexName), s[indexName]); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && s[name] == nil && hashedNames.MatchString(name) {
			err = os.Remove(filepath.Join(dir, name))
		}
	}
	return err
}
