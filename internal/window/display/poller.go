//go:build !js

package display

import (
	"maps"
	"slices"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

// tapCode stands for the key of a character whose key is not known.
const tapCode = -1

// pause is how long the player must stop after a refusal, so that an Enter cannot
// confirm an entry that has lost a key.
const pause = time.Second

// poller turns each frame's input into events on Windows and macOS, which have no listener.
// Ebitengine tells only what has happened since the last frame. Characters keep their order,
// but an Enter, an arrow or a click among other keys does not, and a click lands where the
// mouse is now. Input whose order is unknown becomes one Unordered event, and more is refused
// until the player has paused. Nothing else in a window drops input.
type poller struct {
	chords  bool                // keys that go down together may come in any order
	held    map[ebiten.Key]rune // what each typed
	refused time.Time
}

func newPoller(chords bool) *poller {
	return &poller{chords: chords, held: map[ebiten.Key]rune{}}
}

func (p *poller) inputs(f frameInput) []input.Event {
	inputs := p.released(func(place ebiten.Key) bool {
		return slices.ContainsFunc(f.pressed, func(k polledKey) bool { return k.place == place })
	})
	var named, typing []polledKey
	for _, key := range f.pressed {
		switch {
		case input.IsShift(key.named): // it went down before any key that it shifts
			inputs = append(inputs, p.press(f, key))
		case key.named != 0:
			named = append(named, key)
		case f.control && len(f.chars) == 0: // it has typed nothing, as it would have with AltGr
			key.named = host.Key(key.plain)
			named = append(named, key)
		default:
			typing = append(typing, key)
		}
	}
	f.chars = slices.DeleteFunc(f.chars, func(char rune) bool { return p.isRepeat(char, len(typing) > 0) })

	switch {
	case len(f.chars) == 0 && len(named) == 0 && !f.clicked:
	case time.Since(p.refused) < pause:
		p.refused = time.Now()
	case p.isUnordered(f, named):
		p.refused = time.Now()
		inputs = append(inputs, input.Event{Kind: input.Unordered})
	default:
		inputs = append(inputs, p.typed(f, typing)...)
		for _, key := range named {
			inputs = append(inputs, p.press(f, key))
		}
		if f.clicked {
			inputs = append(inputs, input.Event{Kind: input.Clicked, Cell: f.cursor})
		}
	}
	return append(inputs, p.released(func(place ebiten.Key) bool { return !slices.Contains(f.down, place) })...)
}

func (p *poller) press(f frameInput, key polledKey) input.Event {
	p.held[key.place] = 0
	stroke := input.Stroke{Typed: key.named, US: input.USCharacter(key.place.String()), Control: f.control}
	return input.Event{Kind: input.KeyDown, Code: int(key.place), Stroke: stroke}
}

// isRepeat reports whether a character comes from a key that has been held down.
func (p *poller) isRepeat(char rune, newKey bool) bool {
	for _, typed := range p.held {
		if typed == char || typed != 0 && !newKey {
			return true
		}
	}
	return false
}

// isUnordered reports whether the order of a frame's input matters and is unknown. Only characters keep theirs.
func (p *poller) isUnordered(f frameInput, named []polledKey) bool {
	groups, confirms := min(1, len(f.chars)), f.clicked
	if f.clicked {
		groups++
	}
	for _, key := range named {
		if key.named > input.ScriptKey {
			groups++
		}
		confirms = confirms || key.named == host.Enter || key.named == host.Esc || key.named == host.Backspace
	}
	return groups > 1 && (confirms || !p.chords)
}

// typed pairs each character with the key that typed it, so that it can be held.
func (p *poller) typed(f frameInput, keys []polledKey) (inputs []input.Event) {
	for i, char := range f.chars {
		in := input.Event{Kind: input.KeyDown, Code: tapCode, Stroke: input.Stroke{Typed: host.Key(char), Shifted: f.shifted}}
		found := slices.IndexFunc(keys, func(k polledKey) bool { return k.plain == unicode.ToLower(char) })
		if found < 0 && len(keys) == 1 && len(f.chars) == 1 {
			found = 0
		}
		if found >= 0 {
			key := keys[found]
			in.Stroke.US = input.USCharacter(key.place.String())
			if f.foreign && unicode.IsLetter(in.Stroke.US) && !unicode.IsLetter(char) {
				in.Stroke.Typed = 0 // Greek's Q types ";"
			} else if char != key.plain && !unicode.IsLetter(char) {
				in.Stroke.Shifted = true // or AltGr is down, or Shift was when it was typed
			}
			if !slices.Contains(f.chars[i+1:], char) {
				in.Code, p.held[key.place] = int(key.place), char
			}
		}
		inputs = append(inputs, in)
		if in.Code == tapCode {
			inputs = append(inputs, input.Event{Kind: input.KeyUp, Code: tapCode})
		}
	}
	return inputs
}

func (p *poller) released(isUp func(ebiten.Key) bool) (inputs []input.Event) {
	for _, place := range slices.Sorted(maps.Keys(p.held)) {
		if isUp(place) {
			delete(p.held, place)
			inputs = append(inputs, input.Event{Kind: input.KeyUp, Code: int(place)})
		}
	}
	return inputs
}
