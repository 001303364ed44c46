package screentest

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/zxnim/zxnim/internal/shot/golden"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/shot/script"
)

// Snap compares the screen, and the tones since the last snap, with a golden.
// A name is up to 64 letters, digits, - and _, and is used once in a test.
//
// The goldens of TestWin are in testdata/TestWin.golden, and those of its subtest
// "easy" in testdata/TestWin.easy.golden. An update is written when the test
// ends, and only if it has passed.
func (r *Run) Snap(name string) {
	r.t.Helper()
	if r.goldens == nil {
		r.must(errors.New("a snap needs a test, but Start was given nil"))
	}
	name = strings.ToLower(name)
	r.must(script.CheckSnapName(name))
	if warning := golden.Warning(name); warning != "" {
		r.t.Log(warning)
	}
	if err := r.goldens.Snap(name, r.Screen().Frame(), &r.tones); err != nil {
		r.t.Errorf("snap %s: %v", name, r.player.WithCause(err))
	}
}

// goldensOf makes a file's name of a test's, which may hold anything. The path is
// absolute, since a test may have changed its folder by the time that it ends.
func goldensOf(t testing.TB) string {
	name := filepath.Join("testdata", strings.Map(func(char rune) rune {
		switch {
		case char == '/':
			return '.'
		case char == '-' || unicode.IsLetter(char) || unicode.IsDigit(char):
			return char
		}
		return '_'
	}, t.Name()))
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
}

// finish ends a test's run.
func (r *Run) finish() {
	r.t.Helper()
	if err := r.player.Close(); err != nil {
		r.t.Error(err)
	}
}

// goldensOfTests holds a *golden.Folder for each testing.TB that has started a run.
var goldensOfTests sync.Map

// goldens returns the folder that all of a test's runs share. It is asked for before
// the first run is set to close, so it is updated only after the last has closed.
func goldens(t testing.TB, c golden.Checker) *golden.Folder {
	shared, started := goldensOfTests.LoadOrStore(t, c.Folder(goldensOf(t), t.Name()))
	folder := shared.(*golden.Folder)
	if started {
		return folder
	}
	t.Cleanup(func() {
		t.Helper()
		goldensOfTests.Delete(t)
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

// PNG returns the screen in its border, with FLASH unswapped. It is 320×240
// pixels times scale, which is from 1 to 16.
func (r *Run) PNG(scale int) []byte {
	r.t.Helper()
	r.must(checkScale(scale))
	return picture.PNG(r.Screen().Frame(), scale)
}

// GIF returns every tick of the run so far, with FLASH, as a film that loops.
// To hold the last screen, call [Run.Wait] first. The run may be ten minutes
// long, and may change a billion pixels at that scale, which is from 1 to 16.
func (r *Run) GIF(scale int) []byte {
	r.t.Helper()
	r.must(checkScale(scale))
	var file bytes.Buffer
	r.must(r.capture.WriteGIF(&file, scale))
	return file.Bytes()
}

// WAV returns the sound of every tick of the run so far, up to ten minutes.
func (r *Run) WAV() []byte {
	r.t.Helper()
	var file bytes.Buffer
	r.must(r.capture.WriteWAV(&file))
	return file.Bytes()
}

func checkScale(scale int) error {
	if scale < 1 || scale > picture.MaxScale {
		return fmt.Errorf("scale cannot be %d: use a whole number from 1 to %d", scale, picture.MaxScale)
	}
	return nil
}
