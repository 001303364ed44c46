package screentest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/shot/golden"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/shot/script"
)

// Snap compares the screen, and the sound since the last snap, with a golden.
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
	if err := r.goldens.Snap(name, r.Screen().Frame(), &r.heard); err != nil {
		r.t.Errorf("snap %s: %v", name, r.player.WithCause(err))
	}
}

// finish ends a test's run.
func (r *Run) finish() {
	r.t.Helper()
	if err := r.player.Close(); err != nil {
		r.t.Error(err)
	}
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
