// Package original is the Game of Sticks of 1985, as docs/sticks.bas reconstructs
// it. The comments give that listing's line numbers, and the two leave the same
// bytes on the screen: change them together.
package original

import (
	"math"
	"strings"

	"github.com/zxnim/zxnim/engine"
	. "github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
)

// Start returns a run that deals as it would after RANDOMIZE seed, for a seed of 1 to
// 65535. After STOP, a key runs it again with a new deal. Close it when it is over.
func Start(seed uint16) *basic.Program { return basic.New(seed, sticks) }

const expert = 2

func sticks(m *basic.Machine) {
	m.Randomize(0) // 6
	level := title(m)
	p := deal(m)
	for { // 170
		p = playersMove(m, p)
		if p.Over() { // 70
			showPile(m, p)
			m.Print(At(19, 6), Paper(Red), Flash(1), Text(" You lose, SUCKER!! "))
			m.Beep(1, -20)
			m.Line(70, 5)
			m.Stop()
		}
		p = computersMove(m, p, level)
		if p.Over() { // 160
			m.Print(At(19, 7), Paper(Green), Ink(Black), Flash(1), Text(".....YOU WIN....."))
			m.Beep(.2, 12)
			m.Beep(.2, 16)
			m.Beep(.4, 19)
			m.Line(160, 6)
			m.Stop()
		}
	}
}

// title is lines 7 to 20. It returns the level.
func title(m *basic.Machine) float64 {
	m.Border(Blue) // 7
	m.Paper(Blue)
	m.Ink(White)
	m.Cls()
	drawBorder(m)
	blank := Text(strings.Repeat(" ", 20))
	m.Print(At(2, 6), Paper(Red), Bright(1), blank, At(3, 6), Text("   GAME OF STICKS   "), At(4, 6), blank)         // 8
	m.Print(At(7, 3), Text("You and I take turns to"), At(8, 3), Text("pick sticks from a pile."))                   // 9
	m.Print(At(10, 3), Ink(Yellow), Text("Whoever takes the last"), At(11, 3), Text("stick loses."))                 // 10
	m.Print(At(14, 11), Paper(Green), Ink(Black), Text(" 1 Novice "), At(16, 11), Paper(Yellow), Text(" 2 Expert ")) // 11
	m.Print(At(19, 2), Ink(Cyan), Text("After Imre Auersbacher, 1985"))                                              // 12
	for {
		if level := m.InputNumber(Text("Level (1 or 2)? ")); level == 1 || level == expert { // 14
			m.Beep(.1, 12) // 20
			m.Cls()
			return level
		}
		refuse(m)
	}
}

// deal is lines 25 to 35.
func deal(m *basic.Machine) engine.Position {
	pile, most := int(m.Rnd()*21)+10, int(m.Rnd()*6)+3                          // 25
	p, _ := engine.NewPosition(pile, engine.Rules{Max: most}, engine.PlayerOne) // both are above 0
	m.Print(At(2, 6), Paper(Red), Bright(1), Text("   GAME OF STICKS   "),      // 30
		At(4, 4), Paper(Blue), Bright(0), Text("Take 1 to "), basic.Num(most), Text(" sticks a turn"))
	m.Print(At(7, 0), Ink(Cyan), Text("▗"+strings.Repeat("▄", 30)+"▖"), // 32
		At(11, 0), Text("▝"+strings.Repeat("▀", 30)+"▘"))
	for row := 8; row <= 10; row++ { // 35
		m.Print(At(row, 0), Ink(Cyan), Text("▐"), Paper(Black), Tab(31), Paper(Blue), Text("▌"))
	}
	drawBorder(m)
	showPile(m, p)
	return p
}

// playersMove is lines 40 to 50.
func playersMove(m *basic.Machine, p engine.Position) engine.Position {
	for {
		answer := m.InputNumber(Text("How many do you take? ")) // 40
		take := int(max(0, min(answer, math.MaxInt16)))
		if next, err := p.Take(take); err == nil && float64(take) == answer {
			m.Print(At(16, 3), Paper(Green), Ink(Black), Text(" You take "), basic.Num(take), Text(" "), Paper(Blue), Tab(29)) // 45
			m.Beep(.05, 12)
			return next // 50
		}
		refuse(m)
	}
}

// computersMove is lines 85 to 150.
func computersMove(m *basic.Machine, p engine.Position, level float64) engine.Position {
	showPile(m, p) // 85
	m.Pause(100)
	take := engine.Expert.Choose(p, 0) // 95, 100 and 135
	if level != expert {
		guess, most := m.Rnd(), p.Rules().Max // 110
		if p.Left() > most {                  // 115 and 130
			take = int(guess*float64(most)) + 1
		}
	}
	m.Print(At(16, 19), Paper(Yellow), Ink(Black), Text(" I take "), basic.Num(take), Text(" ")) // 140
	m.Beep(.05, 0)
	p, _ = p.Take(take) // 150; either choice is legal
	showPile(m, p)
	return p
}

// refuse is the double BEEP of lines 14 and 40.
func refuse(m *basic.Machine) {
	m.Beep(.2, -5)
	m.Beep(.2, -12)
}

// showPile is line 300.
func showPile(m *basic.Machine, p engine.Position) {
	row := strings.Repeat("I", p.Left()) + strings.Repeat(" ", 30-p.Left())
	m.Print(At(9, 1), Paper(Black), Ink(Yellow), Text(row),
		At(13, 8), Paper(Blue), Ink(White), Text("Sticks left: "), basic.Num(p.Left()), Text(" "))
}

// drawBorder is line 400.
func drawBorder(m *basic.Machine) {
	m.Ink(Cyan)
	m.Plot(0, 0)
	m.Draw(255, 0)
	m.Draw(0, 175)
	m.Draw(-255, 0)
	m.Draw(0, -175)
	m.Ink(White)
}
