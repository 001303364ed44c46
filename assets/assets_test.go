package assets

import (
	"testing"

	"github.com/zxnim/zxnim/screen"
)

func TestPictureIsACopy(t *testing.T) {
	first, _ := Picture("pip")
	first.Cells[0][0] ^= 0xFF
	if second, _ := Picture("pip"); second.Cells[0] == first.Cells[0] {
		t.Error("changing a picture changed the original")
	}
	if _, ok := Picture("no such thing"); ok {
		t.Error("found a picture that does not exist")
	}
}

func TestAttrs(t *testing.T) {
	if got := Attrs("match"); len(got) != 3 || got[1].Ink() != screen.Red || !got[1].Bright() {
		t.Errorf("a match's colours are %v, want a bright red head", got)
	}
	if got := Attrs("pip"); got != nil {
		t.Errorf("a picture without colours has %v", got)
	}
}
