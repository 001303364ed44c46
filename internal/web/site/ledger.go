//go:build !js

package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

const ledgerFile = "zxnim-files.json"

// ledger says whose a site is and what was written for it, which is all that may be replaced.
type ledger struct {
	Name   string            `json:"name"`
	Source string            `json:"source"` // a digest, so that no path is published
	Files  map[string]string `json:"files"`  // the digest of each, by name
}

// readLedger returns the ledger of the site in a folder, which is empty if there is none.
func readLedger(folder fs.FS) ledger {
	data, err := fs.ReadFile(folder, ledgerFile)
	var l ledger
	if err != nil || json.Unmarshal(data, &l) != nil || l.Files == nil {
		return ledger{}
	}
	l.Files[ledgerFile] = page.Digest(data)
	return l
}

// owns reports whether a file of a folder is still as it was written.
func (l ledger) owns(folder fs.FS, name string) bool {
	if info, err := fs.Lstat(folder, name); err != nil || !info.Mode().IsRegular() || l.Files[name] == "" {
		return false
	}
	data, err := fs.ReadFile(folder, name)
	return err == nil && (page.Digest(data) == l.Files[name] || page.Digest(withLF(data)) == l.Files[name])
}

// withLF undoes what git may do to a text file's line ends on Windows.
func withLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }

// claim returns the ledger of a folder in which the site would replace only what was
// written for the same program, and otherwise says what is in the way.
func (s Site) claim(folder fs.FS) (ledger, error) {
	old := readLedger(folder)
	if old.Files != nil && (old.Name != s.ledger.Name || old.Source != s.ledger.Source) {
		return ledger{}, fmt.Errorf("it holds the site of another program, named %.40q", old.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		info, err := fs.Lstat(folder, name)
		switch {
		case errors.Is(err, fs.ErrNotExist), old.owns(folder, name), s.ledger.owns(folder, name):
		case err != nil:
			return ledger{}, fmt.Errorf("its %s cannot be read (%w)", name, files.Cause(err))
		case info.Mode()&fs.ModeSymlink != 0:
			return ledger{}, fmt.Errorf("its %s is a link", name)
		default:
			return ledger{}, fmt.Errorf("its %s was not written by zxnim, or has been changed since", name)
		}
	}
	return old, nil
}
