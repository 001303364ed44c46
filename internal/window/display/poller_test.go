//go:build !js

package display

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

func TestPolledFrames(t *testing.T) {
	var (
		one, three   = polledKey{place: ebiten.KeyDigit1, plain: '1'}, polledKey{place: ebiten.KeyDigit3, plain: '3'}
		french1      = polledKey{place: ebiten.KeyDigit1, plain: '&'}
		french2      = polledKey{place: ebiten.KeyDigit2, plain: 'é'}
		russianU     = polledKey{place: ebiten.KeyU, plain: 'г'}
		greekQ       = polledKey{place: ebiten.KeyQ, plain: ';'}
		enter        = polledKey{place: ebiten.KeyEnter, named: host.Enter}
		left, upward = polledKey{place: ebiten.KeyArrowLeft, named: host.Left}, polledKey{place: ebiten.KeyArrowUp, named: host.Up}
	)
	typing := func(chars string, keys ...polledKey) frameInput {
		return frameInput{chars: []rune(chars), pressed: keys}
	}
	with := func(f frameInput, change func(*frameInput)) frameInput { change(&f); return f }
	stalled, click := func(f *frameInput) { f.stalled = true }, func(f *frameInput) { f.clicked = true }
	foreign, holdsOne := func(f *frameInput) { f.foreign = true }, func(f *frameInput) { f.down = []ebiten.Key{one.place} }

	p := newPoller(true)
	for _, c := range []struct {
		about string
		frame frameInput
		want  string // a key going down, or ^ for one coming up
	}{
		{"a key that is held", with(typing("1", one), holdsOne), "1"},
		{"and repeats", with(typing("11"), holdsOne), ""},
		{"and is joined by another", with(typing("13", three), holdsOne), "3 ^"},
		{"and comes up", typing(""), "^"},
		{"Shift+1", typing("!", one), "! ^"},
		{"characters in a stall", with(typing("313", one, three), stalled), "3 ^ 1 3 ^ ^"},
		{"AZERTY's digits", typing("é&", french1, french2), "2 1 ^ ^"},
		{"Russian", with(typing("Г", russianU), foreign), "U ^"},
		{"Greek", with(typing(";", greekQ), foreign), "q ^"},
		{"a character from an input.Event method", typing("u"), "u ^"},
		{"Enter alone in a stall", with(typing("", enter), stalled), "enter ^"},
		{"a diagonal", typing("", left, upward), "left up ^ ^"},
		{"a click", with(typing(""), click), "click"},
		{"Enter among digits", typing("31", one, three, enter), "muddled"},
		{"Enter with an arrow", typing("", left, enter), "muddled"},
		{"a click with a digit", with(typing("1", one), click), "muddled"},
		{"an arrow in a stall", with(typing("", left), stalled), "muddled"},
		{"a click in a stall", with(with(typing(""), click), stalled), "muddled"},
	} {
		var got []string
		for _, in := range p.inputs(c.frame) {
			got = append(got, map[input.Kind]string{
				input.KeyDown: fmt.Sprint(in.Stroke.Key(false)), input.KeyUp: "^", input.Clicked: "click", input.Muddled: "muddled",
			}[in.Kind])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
	if got := newPoller(false).inputs(typing("", left, upward)); len(got) != 1 || got[0].Kind != input.Muddled {
		t.Errorf("for a program that holds no keys, two at once gave %v", got)
	}
}

func TestAZERTYTypesItsOwnCharactersAsText(t *testing.T) {
	quote := input.Stroke{Typed: '"', US: '3'}
	if quote.Key(false) != '3' || quote.Key(true) != '"' {
		t.Errorf("got %v as a key, and %v as text", quote.Key(false), quote.Key(true))
	}
}
