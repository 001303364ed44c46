package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// What [Machine.Inkey] returns for the keys that type no character.
const (
	KeyLeft   = "\x08" // CHR$ 8
	KeyRight  = "\x09"
	KeyDown   = "\x0a"
	KeyUp     = "\x0b"
	KeyDelete = "\x0c"
	KeyEnter  = "\x0d"
)

// Inkey is INKEY$: the key that is down now, such as "a", "A" or [KeyLeft]. As in
// the ROM, it is "" if no key is down, or if two are.
func (m *Machine) Inkey() string {
	m.spend(statementTime)
	if code := m.function.Session.Inkey(); code != 0 {
		return session.TextOf(code)
	}
	return ""
}

// InputLine is INPUT item;item;LINE a$. It shows the prompt in the lower screen,
// and returns what is typed before Enter. Backspace and the left and right arrows
// edit the line.
func (m *Machine) InputLine(prompt ...screen.Item) (line string) {
	m.input(prompt, syntax.String, func(typed []byte) *syntax.Error {
		line = session.TextOf(typed...)
		return nil
	})
	return line
}

// InputNumber is INPUT item;item;n. It takes a number or an expression, such as -0.5 or
// sqr 2. Any other line is marked with a FLASHing question mark, and stays to be corrected.
func (m *Machine) InputNumber(prompt ...screen.Item) (n float64) {
	m.input(prompt, syntax.Numeric, func(typed []byte) *syntax.Error {
		number, mistake := m.function.Evaluate(typed)
		n = asTyped(number.Float(), string(typed))
		return mistake
	})
	return n
}

func (m *Machine) input(prompt []screen.Item, kind syntax.Type, check func([]byte) *syntax.Error) {
	_, err := m.after(printTime(prompt)).Input(prompt...)
	m.check(err)
	m.function.Ask(kind, check)
	m.machine.EndInput()
}

// Pause is PAUSE ticks: it waits that many fiftieths of a second, up to 65535, or
// until a key is pressed. PAUSE 0 waits only for a key.
//
// As in the ROM, a key that was pressed since the last PAUSE, INPUT or CLS ends it at
// the next tick. Pause(1) forgets such a key.
func (m *Machine) Pause(ticks int) {
	m.spend(pauseTime)
	m.function.Pause(int(m.word(ticks)))
}

// Beep is BEEP seconds,pitch. It returns as the tone ends, and takes no other time,
// so one BEEP joins the next exactly. See [sound.Tune.Beep] for the limits.
func (m *Machine) Beep(seconds, pitch float64) {
	m.spend(0)
	var tone sound.Tune
	m.check(tone.Beep(seconds, pitch))
	if length := int(tone.TStates()); length > 0 {
		m.function.Sound(interp.Tone{Seconds: seconds, Pitch: pitch, TStates: length})
	} else {
		m.spend(statementTime)
	}
}
