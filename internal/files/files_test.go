package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
