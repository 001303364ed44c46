package files_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/files"
)

func TestWriteFollowsLinksAndKeepsPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := os.WriteFile(file, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(file, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	before, _ := os.Stat(file)
	if err := files.WriteDurably(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(file)
	after, _ := os.Stat(file)
	entries, _ := os.ReadDir(dir)
	if string(data) != "new" || after.Mode() != before.Mode() || len(entries) != 2 {
		t.Errorf("content %q, mode %v, folder %v", data, after.Mode(), entries)
	}
}

func TestAFailureNamesTheFileAndLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{filepath.Join(dir, "missing", "file"), dir, filepath.Join(dir, strings.Repeat("n", 300))} {
		err := files.Write(path, []byte("data"))
		if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s: %v", path, err)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 0 {
		t.Errorf("left behind %v", entries)
	}
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestWriteFollowsADanglingLink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("real/inner", 0o777))
	if err := os.Symlink("real/inner", "short"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	must(t, os.Symlink("../next", "short/link"), os.Symlink("file", "real/next"), os.Symlink("loop", "loop"))
	must(t, files.Write("short/link", []byte("new")))
	data, _ := os.ReadFile("real/file")
	if _, err := os.Readlink("short/link"); err != nil || string(data) != "new" {
		t.Errorf("the link gives %v, and its target holds %q", err, data)
	}
	if err := files.Write("loop", nil); err == nil || !strings.Contains(err.Error(), "symbolic links") {
		t.Errorf("a link to itself: %v", err)
	}
}

func TestAFileSurvivesAWriteThatFails(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked", []byte("old"), 0o444), os.WriteFile("open", []byte("old"), 0o666))
	if err := files.Write("locked", []byte("new")); err == nil || err.Error() != "cannot write locked: the file is read-only" {
		t.Errorf("a read-only file: %v", err)
	}
	err := files.Stream("open", func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		return errors.Join(err, io.ErrUnexpectedEOF)
	})
	locked, _ := os.ReadFile("locked")
	open, _ := os.ReadFile("open")
	entries, _ := os.ReadDir(".")
	if !errors.Is(err, io.ErrUnexpectedEOF) || string(locked)+string(open) != "oldold" || len(entries) != 2 {
		t.Errorf("after %v, the files hold %q and %q, and the folder %v", err, locked, open, entries)
	}
}

func TestOnlyOurStaleFilesAreRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	longAgo := time.Now().Add(-2 * time.Hour)
	stale := map[string]bool{
		".zxnim-01f2e3d4c5b6a798.tmp": true, ".20261229.tmp": false, ".zxnim-20261229.tmp": false, ".01f2e3d4c5b6a798.tmp": false,
		".db.tmp": false, ".my-letters.tmp": false, "0123456789abcdef.tmp": false, "save.json": false,
	}
	must(t, files.Stream("save.json", func(io.Writer) error {
		files.RemoveStale(".")
		entries, err := os.ReadDir(".")
		if len(entries) != 1 {
			t.Fatalf("during a write, the folder holds %v", entries)
		}
		stale[entries[0].Name()] = true
		return err
	}))
	for name := range stale {
		must(t, os.WriteFile(name, nil, 0o666), os.Chtimes(name, longAgo, longAgo))
	}
	files.RemoveStale(".")
	for name, want := range stale {
		if _, err := os.Stat(name); (err != nil) != want {
			t.Errorf("%s: removed is %v", name, !want)
		}
	}
}

func TestWriteAllWritesAllOrNone(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, files.WriteAll([]files.File{{Path: "a", Data: []byte("old")}, {Path: "locked"}}), os.Chmod("locked", 0o444), os.Mkdir("folder", 0o777))
	for _, obstacle := range []string{"locked", "folder", "missing/file"} {
		err := files.WriteAll([]files.File{{Path: "a", Data: []byte("new")}, {Path: "b"}, {Path: obstacle}})
		data, _ := os.ReadFile("a")
		entries, _ := os.ReadDir(".")
		if err == nil || !strings.Contains(err.Error(), obstacle) || string(data) != "old" || len(entries) != 3 {
			t.Errorf("after %v, the first file holds %q, and the folder %v", err, data, entries)
		}
	}
}

func TestExpand(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, files.WriteAll([]files.File{{Path: "a.scr"}, {Path: "[a].scr"}, {Path: "._a.scr"}}))
	for pattern, want := range map[string]string{"*.scr": "[a].scr a.scr", "[a].scr": "[a].scr", ".*": "._a.scr", "*.tap": "*.tap", "[": "["} {
		if got := strings.Join(files.Expand(pattern), " "); got != want {
			t.Errorf("%s gives %s, want %s", pattern, got, want)
		}
	}
}

func TestLocateClimbsOutOfALinkedFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("real/inner", 0o777), os.WriteFile("real/game.bas", nil, 0o666))
	if err := os.Symlink("real/inner", "short"); err != nil || runtime.GOOS == "windows" {
		t.Skip("no such links here:", err)
	}
	want := files.Locate("real/game.bas")
	short, err := filepath.Abs("short")
	must(t, err)
	t.Chdir(short)
	if got := files.Locate("../game.bas"); got != want || !filepath.IsAbs(got) {
		t.Errorf("got %s, want %s", got, want)
	}
}
