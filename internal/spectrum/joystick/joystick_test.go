package joystick

import (
	"testing"

	"github.com/zxnim/zxnim/screen/host"
)

func TestArrange(t *testing.T) {
	for keys, want := range map[string]string{
		"pyqo a":      "o for left, p for right, q for up, a for down, space, y",
		"8765":        "5 for left, 8 for right, 7 for up, 6 for down",
		"67890":       "6 for left, 7 for right, 9 for up, 8 for down, 0",
		"xzm":         "z for left, x for right, m",
		"zx,.":        "z for left, x for right, comma, .",
		"XZ":          "Z for left, X for right",
		"12345678":    "1, 2, 3, 4, 5, 6, 7, 8",
		"opbcdefghij": "o, p, b, c, d, e, f, g, h, i, j",
		"":            "",
	} {
		if got := Arrange([]host.Key(keys)).String(); got != want {
			t.Errorf("%q: got %s, want %s", keys, got, want)
		}
	}
}
