package screentest

import (
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/zxnim/zxnim/internal/shot/golden"
)

// folderOfTest holds a *golden.Folder for each testing.TB that is running.
var folderOfTest sync.Map

// folderOf returns the folder that all of a Go test's runs share. It is updated if
// the test passes, after any cleanups that are added later have run.
func folderOf(t testing.TB, c golden.Checker) *golden.Folder {
	shared, started := folderOfTest.LoadOrStore(t, c.Folder(pathOfTest(t.Name()), t.Name()))
	folder := shared.(*golden.Folder)
	if started {
		return folder
	}
	t.Cleanup(func() {
		t.Helper()
		folderOfTest.Delete(t)
		if t.Failed() {
			return
		}
		updated, err := folder.Finish()
		if err != nil {
			t.Error(err)
		}
		for _, note := range updated {
			t.Log(note)
		}
	})
	return folder
}

// pathOfTest makes a file's name of a test's, which may hold anything. The path is
// absolute, since a test may have changed its folder by the time that it ends.
func pathOfTest(name string) string {
	path := filepath.Join("testdata", strings.Map(func(char rune) rune {
		switch {
		case char == '/':
			return '.'
		case char == '-' || unicode.IsLetter(char) || unicode.IsDigit(char):
			return char
		}
		return '_'
	}, name))
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
