package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/testrig"
)

// The scripts and goldens in testdata/released are as the first release checked
// and wrote them. Never update them.
func TestWhatTheFirstReleaseStoredStillOpens(t *testing.T) {
	dir := t.TempDir() // a failing check leaves pictures behind
	if err := os.CopyFS(dir, os.DirFS("testdata/released")); err != nil {
		t.Fatal(err)
	}
	code, _, stderr := zxshot("check", dir)
	if code != cli.Failure || strings.Count(stderr, "it differs from its golden") != 2 || !strings.Contains(stderr, "2 failures") {
		t.Errorf("the old scripts and goldens should load, and report their differences. Exit %d:\n%s", code, stderr)
	}
	last := produce(t, "a.txt", "take", "--script", filepath.Join(dir, "first-move.zxs"))
	testrig.Contains(t, string(last), "9 stones left", "I took 1")
}
