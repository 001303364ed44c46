//go:build !js

package window

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTypedCharacters(t *testing.T) {
	var in input
	for _, tick := range []struct {
		about, chars string
		pressed      []ebiten.Key
		want         string
	}{
		{"QWERTY's 1", "1", []ebiten.Key{ebiten.KeyDigit1}, "1"},
		{"AZERTY's 1", "&", []ebiten.Key{ebiten.KeyDigit1}, "1"},
		{"which is then held", "&", nil, ""},
		{"AZERTY's A", "a", []ebiten.Key{ebiten.KeyQ}, "a"},
		{"the keypad", "9", []ebiten.Key{ebiten.KeyNumpad9}, "9"},
		{"the keypad without Num Lock", "", []ebiten.Key{ebiten.KeyNumpad9}, "9"},
		{"two keys in one tick", "32", []ebiten.Key{ebiten.KeyDigit2, ebiten.KeyDigit3}, "32"},
		{"a character from an input method", "u", nil, "u"},
	} {
		in.chars, in.pressed = []rune(tick.chars), tick.pressed
		if got := string(in.typed()); got != tick.want {
			t.Errorf("%s: got %q, want %q", tick.about, got, tick.want)
		}
	}
}
