//go:build !js

package display

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

func TestPolledFrames(t *testing.T) { synctest.Test(t, testPolledFrames) }

func testPolledFrames(t *testing.T) {
	var (
		one, three   = polledKey{place: ebiten.KeyDigit1, plain: '1'}, polledKey{place: ebiten.KeyDigit3, plain: '3'}
		french1      = polledKey{place: ebiten.KeyDigit1, plain: '&'}
		french2      = polledKey{place: ebiten.KeyDigit2, plain: 'é'}
		russianU     = polledKey{place: ebiten.KeyU, plain: 'г'}
		greekQ       = polledKey{place: ebiten.KeyQ, plain: ';'}
		enter        = polledKey{place: ebiten.KeyEnter, named: host.Enter}
		shift, ctrl  = polledKey{place: ebiten.KeyShiftLeft, named: host.CapsShift}, polledKey{place: ebiten.KeyControlLeft, named: host.SymbolShift}
		left, upward = polledKey{place: ebiten.KeyArrowLeft, named: host.Left}, polledKey{place: ebiten.KeyArrowUp, named: host.Up}
	)
	typing := func(chars string, keys ...polledKey) frameInput {
		return frameInput{chars: []rune(chars), pressed: keys}
	}
	with := func(f frameInput, change func(*frameInput)) frameInput { change(&f); return f }
	click := func(f *frameInput) { f.clicked = true }
	control := func(f *frameInput) { f.control = true }
	const soon = pause * 2 / 3
	foreign, holdsOne := func(f *frameInput) { f.foreign = true }, func(f *frameInput) { f.down = []ebiten.Key{one.place} }

	p := newPoller(true)
	for _, c := range []struct {
		about string
		after time.Duration // since the last frame
		frame frameInput
		want  string // a key going down, or ^ for one coming up
	}{
		{"a key that is held", 0, with(typing("1", one), holdsOne), "1"},
		{"and repeats", 0, with(typing("11"), holdsOne), ""},
		{"and is joined by another", 0, with(typing("13", three), holdsOne), "3 ^"},
		{"and comes up", 0, typing(""), "^"},
		{"Shift+1", 0, typing("!", one), "! ^"},
		{"characters in one frame", 0, typing("313", one, three), "3 ^ 1 3 ^ ^"},
		{"AZERTY's digits", 0, typing("é&", french1, french2), "2 1 ^ ^"},
		{"Russian", 0, with(typing("Г", russianU), foreign), "U ^"},
		{"Greek", 0, with(typing(";", greekQ), foreign), "q ^"},
		{"a character from an input method", 0, typing("u"), "u ^"},
		{"Enter alone", 0, typing("", enter), "enter ^"},
		{"a diagonal", 0, typing("", left, upward), "left up ^ ^"},
		{"Shift in the same frame", 0, typing("!", one, shift), "caps ! ^ ^"},
		{"Shift with Enter", 0, typing("", enter, shift), "caps enter ^ ^"},
		{"Ctrl with a key, which types nothing", 0, with(typing("", french1, ctrl), control), "symbol 1 ^ ^"},
		{"AltGr, which Windows calls Ctrl and Alt", 0, with(typing("#", three, ctrl), control), "symbol # ^ ^"},
		{"a click", 0, with(typing(""), click), "click"},
		{"Enter among digits", 0, typing("31", one, three, enter), "unordered"},
		{"a digit soon after", soon, typing("1", one), ""},
		{"and Enter soon after that", soon, typing("", enter), ""},
		{"Enter with an arrow", pause, typing("", left, enter), "unordered"},
		{"a click with a digit", pause, with(typing("1", one), click), "unordered"},
		{"a digit after a pause", pause, typing("1", one), "1 ^"},
	} {
		time.Sleep(c.after)
		var got []string
		for _, in := range p.inputs(c.frame) {
			got = append(got, map[input.Kind]string{
				input.KeyDown: fmt.Sprint(in.Stroke.Key(false)), input.KeyUp: "^", input.Clicked: "click", input.Unordered: "unordered",
			}[in.Kind])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
	if got := newPoller(false).inputs(typing("", left, upward)); len(got) != 1 || got[0].Kind != input.Unordered {
		t.Errorf("for a program that holds no keys, two at once gave %v", got)
	}
}
