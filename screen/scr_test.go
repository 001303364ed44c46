package screen_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
)

func TestSCRSizes(t *testing.T) {
	want := randomFrame(7)
	copy(want.Memory[:], "PLUS3DOS") // pixels that merely look like a header
	var file bytes.Buffer
	if err := want.WriteSCR(&file); err != nil {
		t.Fatal(err)
	}
	header := append([]byte("PLUS3DOS\x1a"), make([]byte, 119)...)
	for _, data := range [][]byte{file.Bytes(), slices.Concat(header, file.Bytes())} {
		if got, err := screen.ReadSCR(bytes.NewReader(data)); err != nil || *got != *want {
			t.Errorf("%d bytes: not read back: %v", len(data), err)
		}
	}

	copy(want.Memory[6144:], bytes.Repeat([]byte{64 + 7}, 768))
	if got, err := screen.ReadSCR(bytes.NewReader(file.Bytes()[:6144])); err != nil || *got != *want {
		t.Errorf("a bitmap alone is not bright white on black: %v", err)
	}
}

func TestOtherSizesAreNamed(t *testing.T) {
	for size, want := range map[int]string{
		6976: "ULAplus", 12288: "Timex hi-colour", 12289: "Timex hi-res", 9216: ".ifl", 11136: ".bsc",
		7040: "does not start with PLUS3DOS", 0: "0 bytes", 6911: "6911 bytes", 1 << 20: "too big",
	} {
		if _, err := screen.ReadSCR(bytes.NewReader(make([]byte, size))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d bytes: got %v, want %q", size, err, want)
		}
	}
}

func TestLoadKeepsTheBorder(t *testing.T) {
	s, picture := screen.New(), randomFrame(1)
	s.Load(picture.Memory)
	if got := s.Frame(); got.Memory != picture.Memory || got.Border != screen.White {
		t.Error("Load did not replace just the memory")
	}
}

func FuzzReadSCR(f *testing.F) {
	f.Add([]byte("PLUS3DOS"), uint16(7040))
	f.Add([]byte{0xFF}, uint16(6144))
	f.Fuzz(func(t *testing.T, start []byte, size uint16) {
		data := make([]byte, size)
		copy(data, start)
		frame, err := screen.ReadSCR(bytes.NewReader(data))
		if err == nil && !bytes.Contains(data, frame.Memory[:6144]) {
			t.Error("the pixels are not the file's")
		}
	})
}
