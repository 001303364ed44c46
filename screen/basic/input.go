package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// Inkey is INKEY$: the key that is down now, such as "a", "A" or [KeyLeft]. As in
// the ROM, it is "" if no key is down, or if two are.
func (m *Machine) Inkey() string {
	m.spend(statementTime)
	code := m.keys.Inkey(m.machine)
	m.keys.EndTap()
	if code == 0 {
		return ""
	}
	return textOf(code)
}

// InputLine is INPUT item;item;LINE a$. It shows the prompt in the lower screen,
// and returns what is typed before Enter. Backspace and the left and right arrows
// edit the line.
func (m *Machine) InputLine(prompt ...screen.Item) string {
	m.beginInput(prompt)
	line := m.edit(host.TextPrompt)
	m.machine.EndInput()
	return textOf(line...)
}

// InputNumber is INPUT item;item;n. It takes a plain number, such as 12, -0.5 or
// 1e3, and not an expression. Any other line is marked with a FLASHing question
// mark, and stays to be corrected.
func (m *Machine) InputNumber(prompt ...screen.Item) float64 {
	m.beginInput(prompt)
	for {
		n, stop, ok := readNumber(string(m.edit(host.NumberPrompt)))
		if ok {
			m.machine.EndInput()
			return n
		}
		m.editor.Mark(stop)
		m.say("That is not a number.")
	}
}

func (m *Machine) beginInput(prompt []screen.Item) {
	m.spend(printTime(prompt))
	_, err := m.screen.Input(prompt...)
	m.check(err)
	m.gather()
	m.editor.Begin(false)
}

// edit takes keys until Enter, and returns the line.
func (m *Machine) edit(kind host.Prompt) []byte {
	m.prompt = kind
	for {
		fits := m.editor.Show(m.machine)
		if !fits {
			m.play(rasp.on(m.machine))
		}
		key := m.awaitKey()
		m.click()
		if key == token.Enter {
			m.prompt = host.NoPrompt
			return m.editor.Line()
		}
		m.editor.Press(key)
	}
}

// click sounds a key. However long a POKE has made that, the next key need not wait for it.
func (m *Machine) click() {
	seconds, pitch := keyClick.on(m.machine)
	_, _ = m.sound(m.clock, seconds, pitch) // it is never out of range
	m.spend(clickTime)
}

func (m *Machine) awaitKey() byte {
	for {
		if key, ok := m.keys.Next(); ok {
			return key
		}
		m.sleep()
	}
}
