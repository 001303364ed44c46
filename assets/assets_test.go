package assets

import "testing"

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
