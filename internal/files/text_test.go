package files_test

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/files"
)

func TestEveryEditorReadsAlike(t *testing.T) {
	for _, saved := range []string{"£\nb", "\uFEFF£\r\nb", "£\rb", "\xFF\xFE\xA3\x00\r\x00\n\x00b\x00", "\xFE\xFF\x00\xA3\x00\n\x00b"} {
		if got := files.DecodeText([]byte(saved)); got != "£\nb" {
			t.Errorf("%q reads as %q", saved, got)
		}
	}
}

// A listing may hold a Spectrum's own codes, or have been saved in Latin-1.
func TestBytesThatAreNoTextAreKept(t *testing.T) {
	for saved, want := range map[string]string{"\xA3\x90": "\xA3\x90", "\uFEFFa\xA3": "a\xA3", "\xFF": "\xFF", "\xFF\xFEa\x00b": "a\uFFFD"} {
		if got := files.DecodeText([]byte(saved)); got != want {
			t.Errorf("%q reads as %q, want %q", saved, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xFF\xFEa\x00\r"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := files.DecodeText(data); strings.Contains(got, "\r") {
			t.Errorf("%q reads as %q", data, got)
		}
	})
}
