//go:build !js

package window

import (
	"image"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/zxnim/zxnim/screen/host"
)

// An arrow key that is held repeats, after a delay. Both are in ticks.
const repeatDelay, repeatEvery = 20, 5

// keyKinds lists Enter last: within a tick keys have no order, and choosing
// comes before confirming.
var keyKinds = []struct {
	key     ebiten.Key
	kind    host.Key
	repeats bool
}{
	{ebiten.KeyArrowLeft, host.Left, true}, {ebiten.KeyArrowRight, host.Right, true},
	{ebiten.KeyArrowUp, host.Up, true}, {ebiten.KeyArrowDown, host.Down, true},
	{ebiten.KeyBackspace, host.Backspace, false}, {ebiten.KeyEscape, host.Esc, false},
	{ebiten.KeyEnter, host.Enter, false}, {ebiten.KeyNumpadEnter, host.Enter, false},
}

// input holds buffers that are reused from tick to tick.
type input struct {
	chars    []rune
	pressed  []ebiten.Key
	touches  []ebiten.TouchID
	lastChar rune // typed since the last key went down
}

func (w *window) readInput() {
	in := &w.input
	in.pressed = inpututil.AppendJustPressedKeys(in.pressed[:0])
	in.chars = ebiten.AppendInputChars(in.chars[:0])
	if ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		return // a shortcut of the desktop's
	}
	for _, char := range in.typed() {
		w.driver.push(host.Event{Kind: host.Press, Key: host.Key(char)})
	}
	for _, k := range keyKinds {
		held := inpututil.KeyPressDuration(k.key)
		if slices.Contains(in.pressed, k.key) || k.repeats && held > repeatDelay && held%repeatEvery == 0 {
			w.driver.push(host.Event{Kind: host.Press, Key: k.kind})
		}
	}
	if slices.Contains(in.pressed, ebiten.KeyF11) {
		w.toggleFullscreen()
	}

	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		w.click(w.cursor())
	}
	in.touches = inpututil.AppendJustPressedTouchIDs(in.touches[:0])
	for _, touch := range in.touches {
		w.click(image.Pt(ebiten.TouchPosition(touch)))
	}
}

func (w *window) cursor() image.Point { return image.Pt(ebiten.CursorPosition()) }

// typed returns this tick's characters. Letters follow the keyboard's layout.
// Digit keys give digits on every layout, though AZERTY's 1 types "&", and each
// counts once. A key that is held does not repeat.
func (in *input) typed() []rune {
	if len(in.pressed) == 0 {
		in.chars = slices.DeleteFunc(in.chars, func(char rune) bool { return char == in.lastChar })
	}
	if len(in.chars) > 0 {
		in.lastChar = in.chars[len(in.chars)-1]
	} else if len(in.pressed) > 0 {
		in.lastChar = 0
	}
	if slices.ContainsFunc(in.chars, unicode.IsDigit) {
		return in.chars
	}
	var digits []rune
	for _, key := range in.pressed {
		for _, zero := range []ebiten.Key{ebiten.KeyDigit0, ebiten.KeyNumpad0} {
			if zero <= key && key <= zero+9 {
				digits = append(digits, '0'+rune(key-zero))
			}
		}
	}
	if digits != nil {
		return digits
	}
	return in.chars
}
