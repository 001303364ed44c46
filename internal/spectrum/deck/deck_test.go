package deck

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
)

func fileOf(kind tape.Kind, name string, size int) tape.File {
	return tape.File{Header: tape.Header{Kind: kind, Name: tape.Name(name), Length: uint16(size)}, Data: bytes.Repeat([]byte{byte(size)}, size)}
}

func TestTheStateHoldsTheLatestOfEachFile(t *testing.T) {
	var d Deck
	var all []tape.File
	var state []byte
	chance := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		for range 1 + chance.IntN(2) {
			all = append(all, fileOf(tape.Code, strconv.Itoa(chance.IntN(100)), chance.IntN(9)))
			if err := d.Save(all[len(all)-1]); err != nil {
				t.Fatal(err)
			}
		}
		state = d.TakeChanges()(state)
		if want := State(all); !bytes.Equal(state, want) || d.saved.size != len(TAP(all)) {
			t.Fatalf("got %s\nwant %s, in %d bytes", state, want, d.saved.size)
		}
	}
}

func TestTypedLinesComeFirstAndAlwaysFit(t *testing.T) {
	var d Deck
	n := 0
	for d.Save(fileOf(tape.Program, strconv.Itoa(n), 1000)) == nil {
		n++
	}
	state := d.TakeChanges()(nil)
	if err := d.Save(fileOf(tape.Program, Typed, 2000)); err != nil {
		t.Fatal(err)
	}
	files, _ := Files(d.TakeChanges()(state))
	if files, _ = ReadTAP(TAP(files)); files[0].Name != tape.Name(Typed) {
		t.Errorf("the tape begins with %q", files[0].Name)
	}
}

func FuzzSaved(f *testing.F) {
	f.Add([]byte(testrig.Read(f, "testdata/saved-1.json")))
	f.Add([]byte(`{"version":1,"tap":"","note":"AAAA"}`))
	f.Fuzz(func(t *testing.T, stored []byte) {
		files, err := Files(stored)
		if err != nil {
			return
		}
		if after, err := Files(extended(stored, []tape.File{fileOf(tape.Code, "\x00new", 1)})); err != nil || len(after) < len(files) {
			t.Errorf("%d files became %d: %v", len(files), len(after), err)
		}
	})
}
