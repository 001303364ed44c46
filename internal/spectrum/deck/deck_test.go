package deck

import (
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
)

func FuzzSaved(f *testing.F) {
	f.Add([]byte(testrig.Read(f, "testdata/saved-1.json")))
	f.Fuzz(func(t *testing.T, stored []byte) {
		files, err := decodeSaved(stored)
		if err != nil {
			return
		}
		d := Deck{changes: []tape.File{{Header: tape.Header{Name: tape.Name("\x00new")}}}}
		if after, err := decodeSaved(d.TakeChanges()(stored)); err != nil || len(after) < len(files) {
			t.Errorf("%d files became %d: %v", len(files), len(after), err)
		}
	})
}
