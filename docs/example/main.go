// Downhill is a small game to copy: ski between the trees, and collect the flags.
package main

import (
	. "github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/window"
)

var app = basic.App("Downhill", downhill, basic.KeyLeft, basic.KeyRight)

func main() { window.Main(app) }

var graphics = map[rune]Glyph{
	'a': {0x01, 0x01, 0x03, 0x07, 0x0E, 0x03, 0x0F, 0x1E}, // a tree, in four quarters
	'b': {0x80, 0x80, 0xC0, 0xE0, 0xF0, 0xC0, 0xF0, 0xF8},
	'c': {0x37, 0x07, 0x1F, 0x3B, 0x7F, 0xEE, 0x01, 0x03},
	'd': {0xF4, 0xE0, 0xF8, 0xDC, 0xFE, 0xF7, 0x80, 0xC0},
	'e': {0x60, 0x78, 0x7E, 0x78, 0x60, 0x40, 0x40, 0x40}, // a flag
	'f': {0x18, 0x3C, 0x3C, 0x18, 0x7E, 0xFF, 0xBD, 0xBD}, // the skier
	'g': {0xBD, 0x25, 0x24, 0x36, 0x6C, 0x48, 0xD8, 0x90}, // skis to the left, straight on, and to the right
	'h': {0xBD, 0xA5, 0x24, 0x66, 0x66, 0x66, 0x66, 0x24},
	'i': {0xBD, 0xA4, 0x24, 0x6C, 0x36, 0x12, 0x1B, 0x09},
	'j': {0x09, 0x12, 0x12, 0x24, 0x24, 0x48, 0x48, 0x90}, // and their tracks
	'k': {0x24, 0x24, 0x24, 0x24, 0x24, 0x24, 0x24, 0x24},
	'l': {0x90, 0x48, 0x48, 0x24, 0x24, 0x12, 0x12, 0x09},
}

func downhill(m *basic.Machine) {
	m.Randomize(0)
	for letter, glyph := range graphics {
		m.SetUDG(letter, glyph)
	}
	m.Border(Cyan)
	m.Bright(1)
	m.Cls()
	for col := 1; col < 31; col += 4 {
		m.Print(append(tree(2, col), tree(18, col)...)...)
	}
	m.Print(At(7, 7), Paper(Blue), Ink(White), Text(" D O W N H I L L "))
	m.Print(At(10, 5), Text("Steer with the arrows."), At(12, 5), Text("Each "), Ink(Red), UDG('e'), Ink(Black), Text(" is 25 points."))
	slope := 0.0
	for slope < 1 || slope > 3 {
		slope = m.InputNumber(Text("How steep (1 to 3)? "))
	}
	m.Cls()
	score := ski(m, int(slope))
	for pitch := 12.0; pitch > -24; pitch-- {
		m.Beep(0.02, pitch)
	}
	m.Print(At(12, 5), Paper(Red), Ink(White), Flash(1), Text(" OUCH! You scored "), basic.Num(score), Text(" "))
	m.Print(At(14, 3), Paper(Blue), Ink(White), Text(" Press a key to ski again "))
}

// ski scrolls the slope up past the skier until a tree is hit, and returns the score.
func ski(m *basic.Machine, slope int) (score int) {
	for col := 16; ; score += slope {
		from, turn := col, 0
		for range max(1, 7-2*slope-score/200) { // the wait shortens as the score grows
			switch m.Inkey() {
			case basic.KeyLeft:
				turn = -1
			case basic.KeyRight:
				turn = 1
			}
			m.Pause(1)
		}
		col = max(0, min(col+turn, 31))
		ahead := m.Attr(8, col).Ink() // its colour says what is about to reach the skis

		// One PRINT draws the whole step, so that nothing flickers.
		step := []Item{At(6, from), Ink(Cyan), UDG('k' + rune(turn)), At(7, from), Text(" "), At(21, 0), Text("\n\n")}
		if m.Rnd() < 0.2 {
			step = append(step, At(21, int(m.Rnd()*32)), Ink(Red), UDG('e'))
		} else {
			step = append(step, tree(20, int(m.Rnd()*16)*2)...)
		}
		m.Print(append(step, At(6, col), Ink(Magenta), UDG('f'), At(7, col), Ink(Blue), UDG('h'+rune(turn)),
			At(0, 0), Paper(Blue), Ink(White), Text(" DOWNHILL"), Tab(20), Text("Score "), basic.Num(score), Tab(0))...)

		switch ahead {
		case Green:
			return score
		case Red:
			score += 25
			m.Beep(0.03, 24)
			m.Beep(0.03, 31)
		}
	}
}

func tree(row, col int) []Item {
	return []Item{Ink(Green), At(row, col), UDG('a'), UDG('b'), At(row+1, col), UDG('c'), UDG('d')}
}
