package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	// mostLinks is the longest chain of symbolic links that a write follows.
	mostLinks = 40
	// staleAfter is far longer than any write goes without touching its draft.
	staleAfter = time.Hour
)

var (
	errReadOnly = errors.New("the file is read-only")
	errSpecial  = errors.New("it is a folder, a device or a pipe")
)

// draft is a file's new content, under a temporary name beside it.
type draft struct{ temporary, target string }

func newDraft(path string, fill func(io.Writer) error, durable bool) (draft, error) {
	old, _ := os.Stat(path) // anything worse than a new file fails again below
	switch {
	case old != nil && !old.Mode().IsRegular():
		return draft{}, errSpecial
	case old != nil && readOnly(path, old):
		return draft{}, errReadOnly
	}
	target, err := followLinks(path)
	if err != nil {
		return draft{}, err
	}
	dir, _ := filepath.Split(target)
	d := draft{dir + fmt.Sprintf(".zxnim-%016x.tmp", rand.Uint64()), target}
	f, err := os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return draft{}, err
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	err = fillAndClose(f, fill, durable)
	if err != nil {
		d.discard()
	}
	return d, err
}

func (d draft) commit() error { return Rename(d.temporary, d.target) }

// syncFolder makes the rename survive a power cut. The file is in place by then, so
// it is no error that Windows and some file systems cannot do this.
func (d draft) syncFolder() {
	dir, _ := filepath.Split(d.target)
	if folder, err := os.Open(dir + "."); err == nil {
		defer folder.Close()
		_ = syncFile(folder)
	}
}

// discard removes a draft, unless it has been committed.
func (d draft) discard() { _ = os.Remove(d.temporary) }

// isTemporary reports whether a name is that of a draft.
func isTemporary(name string) bool {
	matches, _ := filepath.Match(".zxnim-"+strings.Repeat("[0-9a-f]", 16)+".tmp", name)
	return matches
}

// RemoveStale removes the temporary files that killed writers left in a folder.
// It spares any that changed in the last hour, since another process may be
// writing it. A file that cannot be removed does no harm, so there is no error.
func RemoveStale(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !isTemporary(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// readOnly has to be asked, because a rename needs no permission on the file
// that it replaces. The mode counts even for root, who may open anything.
func readOnly(path string, info fs.FileInfo) bool {
	if info.Mode().Perm()&0o222 == 0 {
		return true
	}
	if runtime.GOOS == "windows" { // an open file would block another writer's rename
		return false
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		defer f.Close()
	}
	return errors.Is(err, fs.ErrPermission)
}

// followLinks returns the name at the end of a chain of symbolic links, which
// need not exist. It cleans no path, since that would change what ".." means
// after a link to a folder.
func followLinks(path string) (string, error) {
	for range mostLinks {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return "", errors.New("too many levels of symbolic links")
}
