//go:build !js

package display

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

// frameInput is all that Ebitengine tells of the input since the last frame.
type frameInput struct {
	pressed []polledKey  // in no order, and each once however often it was pressed
	down    []ebiten.Key // now
	chars   []rune       // in order, repeats included
	shifted bool
	control bool // Ctrl or Alt is down
	foreign bool // the layout's letters are not Latin

	clicked bool
	cursor  input.Cell // now, which may not be where the click was
}

type polledKey struct {
	place ebiten.Key
	named host.Key // what it is, if it types no character
	plain rune     // what it types without Shift, or 0
}

var namedKeys = map[ebiten.Key]host.Key{
	ebiten.KeyEnter: host.Enter, ebiten.KeyNumpadEnter: host.Enter, ebiten.KeyEscape: host.Esc, ebiten.KeyBackspace: host.Backspace,
	ebiten.KeyTab:       host.Tab,
	ebiten.KeyArrowLeft: host.Left, ebiten.KeyArrowRight: host.Right, ebiten.KeyArrowUp: host.Up, ebiten.KeyArrowDown: host.Down,
	ebiten.KeyF4: input.ScriptKey, ebiten.KeyF8: input.MuteKey, ebiten.KeyF9: input.PictureKey, ebiten.KeyF11: input.FullscreenKey,
	ebiten.KeyF5: host.Reset, ebiten.KeyShiftLeft: host.CapsShift, ebiten.KeyShiftRight: host.CapsShift,
	ebiten.KeyControlLeft: host.SymbolShift, ebiten.KeyControlRight: host.SymbolShift,
	ebiten.KeyAltLeft: host.SymbolShift, ebiten.KeyAltRight: host.SymbolShift,
}

// unlockedKeypad is what the keypad's 0 to 9 give with Num Lock off.
var unlockedKeypad = [...]host.Key{'0', '1', host.Down, '3', host.Left, '5', host.Right, '7', host.Up, '9'}

func readFrame(cursor input.Cell, keys bool) frameInput {
	f := frameInput{cursor: cursor, clicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)}
	if !keys {
		return f
	}
	// Ebitengine leaves out the characters of shortcuts itself, and keeps those of AltGr.
	f.chars, f.shifted = ebiten.AppendInputChars(nil), ebiten.IsKeyPressed(ebiten.KeyShift)
	f.control = ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyAlt)
	for _, place := range inpututil.AppendJustPressedKeys(nil) {
		key := polledKey{place: place, named: namedKeys[place], plain: plainCharacter(place)}
		if ebiten.KeyNumpad0 <= place && place <= ebiten.KeyNumpad9 && !ebiten.IsNumLockOn() {
			key.named = unlockedKeypad[place-ebiten.KeyNumpad0]
		}
		if (key.named != 0 || key.plain != 0) && !ebiten.IsKeyPressed(ebiten.KeyMeta) {
			f.pressed = append(f.pressed, key)
		}
	}
	for _, place := range inpututil.AppendPressedKeys(nil) {
		if inpututil.KeyPressDuration(place) > 0 && ebiten.IsFocused() {
			f.down = append(f.down, place)
		}
	}
	f.foreign = len(f.chars) > 0 && input.IsForeign(plainCharacter(ebiten.KeyA))
	return f
}

func plainCharacter(place ebiten.Key) rune {
	if name := ebiten.KeyName(place); name != "" {
		char, _ := utf8.DecodeRuneInString(name)
		return unicode.ToLower(char)
	}
	if digit, ok := strings.CutPrefix(place.String(), "Numpad"); ok && len(digit) == 1 {
		return rune(digit[0])
	}
	return input.USCharacter(place.String())
}
