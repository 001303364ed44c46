package basic

import (
	"slices"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// maxLine is the longest line that INPUT takes. The screen is full long before.
const maxLine = 4096

// The editor's sounds: one cycle of 1836 T-states for a key, and 65 of 54636 for
// a line that does not fit.
var keyClick, rasp = beep(0.0005, 34.339), beep(1.015, -24.3497)

func beep(seconds, pitch float64) (t sound.Tune) {
	_ = t.Beep(seconds, pitch) // both are in range
	return t
}

// InputLine is INPUT item;item;LINE a$. It shows the prompt in the lower screen,
// and returns what is typed before Enter. Backspace and the left and right arrows
// edit the line.
func (m *Machine) InputLine(prompt ...screen.Item) string {
	e := m.beginInput(prompt)
	line := e.edit(host.TextPrompt)
	e.end()
	return line
}

// InputNumber is INPUT item;item;n. It takes a plain number, such as 12, -0.5 or
// 1e3, and not an expression. Any other line is marked with a FLASHing question
// mark, and stays to be corrected.
func (m *Machine) InputNumber(prompt ...screen.Item) float64 {
	e := m.beginInput(prompt)
	for {
		n, stop, ok := readNumber(e.edit(host.NumberPrompt))
		if ok {
			e.end()
			return n
		}
		e.mistake = stop // all that comes before it is ASCII, so bytes count characters
	}
}

// editor is the ROM's line editor, at 0F2C.
type editor struct {
	m       *Machine
	entry   *screen.Entry
	line    []rune
	cursor  int
	mistake int // where the question mark goes, or nowhere
}

const nowhere = -1

func (m *Machine) beginInput(prompt []screen.Item) *editor {
	m.spend(printTime(prompt))
	entry, err := m.screen.Input(prompt...)
	m.check(err)
	m.speech.printed()
	m.speech.gather(m.screen)
	return &editor{m: m, entry: entry, mistake: nowhere}
}

func (e *editor) end() {
	e.entry.End()
	e.m.speech.forget(e.m.screen)
}

// edit takes keys until Enter, and returns the line.
func (e *editor) edit(kind host.Prompt) string {
	m := e.m
	if e.mistake != nowhere {
		m.speech.add("That is not a number.")
	}
	for m.prompt = kind; ; {
		e.show()
		key := m.awaitKey()
		m.play(keyClick)
		if key == KeyEnter {
			m.prompt = host.NoPrompt
			return string(e.line)
		}
		e.press(key)
	}
}

func (m *Machine) awaitKey() (key string) {
	for key == "" {
		for len(m.keys.typed) == 0 {
			m.sleep()
		}
		key = m.keys.next()
	}
	return key
}

func (e *editor) press(key string) {
	switch key {
	case KeyLeft:
		e.cursor = max(e.cursor-1, 0)
	case KeyRight:
		e.cursor = min(e.cursor+1, len(e.line))
	case KeyDelete:
		if e.cursor > 0 {
			e.cursor--
			e.line = slices.Delete(e.line, e.cursor, e.cursor+1)
		}
	case KeyUp, KeyDown:
	default:
		if len(e.line) < maxLine {
			e.line = slices.Insert(e.line, e.cursor, []rune(key)...)
			e.cursor++
		}
	}
}

// show prints the line with its cursor. The question mark is shown only once.
func (e *editor) show() {
	var items []screen.Item
	printed := 0
	mark := func(at int, letter string) {
		items = append(items, screen.Text(string(e.line[printed:at])), screen.Flash(1), screen.Text(letter), screen.Flash(0))
		printed = at
	}
	if e.mistake != nowhere && e.mistake <= e.cursor {
		mark(e.mistake, "?")
	}
	mark(e.cursor, "L")
	if e.mistake > e.cursor {
		mark(e.mistake, "?")
	}
	e.mistake = nowhere
	if e.entry.Show(append(items, screen.Text(string(e.line[printed:])))...) != nil {
		e.m.play(rasp)
	}
}
