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

func TestReleasedPicturesKeepTheirSizes(t *testing.T) {
	for name, want := range map[string][2]int{
		"logo": {20, 6}, "slope": {1, 1}, "stick": {1, 4}, "gone": {1, 1}, "pointer": {1, 1}, "die": {5, 5}, "pip": {1, 1},
		"stone-a": {3, 3}, "stone-b": {3, 3}, "stone-c": {3, 3}, "pebble-a": {2, 2}, "pebble-b": {2, 2}, "pebble-c": {2, 2},
		"button": {3, 3}, "button-focused": {3, 3}, "button-disabled": {3, 3},
	} {
		if got, _ := Picture(name); [2]int{got.Cols, got.Rows} != want {
			t.Errorf("%s is %d×%d, want %v", name, got.Cols, got.Rows, want)
		}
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
