package game

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// takeRow is where the take buttons go.
const takeRow = 15

// picker is the one selection that digits, arrows and the pointer all edit, and
// the one way that it becomes a move.
type picker struct {
	g        *Game
	selected int         // 0 for none
	move     func(n int) // is given only legal takes
}

// take handles an event that selects or moves, and reports whether it was one.
func (p *picker) take(e Event, now engine.Position, pile pileView) bool {
	switch e.Kind {
	case Char:
		if !e.isDigit() {
			return false
		}
		p.choose(now, int(e.Char-'0'))
	case Right, Up:
		p.choose(now, p.selected%now.Limit()+1)
	case Left, Down:
		p.choose(now, (max(p.selected, 1)+now.Limit()-2)%now.Limit()+1)
	case Backspace:
		p.selected = 0
	case Enter:
		if p.selected == 0 {
			p.g.refuse("Choose " + match.Legal(now) + " first.")
		} else {
			p.commit(p.selected)
		}
	case Click:
		n, onPiece := pile.takeAt(e)
		if onPiece && n > now.Limit() {
			p.refuse("Take " + match.Legal(now) + " from the end.")
		} else if onPiece {
			p.choose(now, n)
		}
		return onPiece
	default:
		return false
	}
	return true
}

// refuse also clears the selection, so that Enter cannot then make a move that
// the player had given up.
func (p *picker) refuse(why string) {
	p.selected = 0
	p.g.refuse(why)
}

// choose replaces the selection.
func (p *picker) choose(now engine.Position, n int) {
	if why := whyNot(now, n); why != "" {
		p.refuse(why)
		return
	}
	p.selected = n
	p.g.say(fmt.Sprintf("%d selected.", n))
	p.g.play(selectTune)
}

func (p *picker) commit(n int) {
	p.selected = 0
	p.move(n)
}

// whyNot words the engine's objection to a take, or returns "" if it has none.
func whyNot(now engine.Position, n int) string {
	switch _, err := now.Take(n); {
	case err == nil:
		return ""
	case errors.Is(err, engine.ErrOverPile):
		return fmt.Sprintf("Only %d left. Take %s.", now.Left(), match.Legal(now))
	case errors.Is(err, engine.ErrOverMax):
		return fmt.Sprintf("%d is too many. Take %s.", n, match.Legal(now))
	default:
		return fmt.Sprintf("No passing. Take %s.", match.Legal(now))
	}
}

// controls returns a button for each take up to the maximum.
func (p *picker) controls(now engine.Position) []control {
	most := now.Rules().Max
	cols := innerCols / most
	if cols == 4 { // where a digit off centre would show
		cols = 3
	}
	left := 1 + (innerCols-cols*most)/2
	var controls []control
	for n := 1; n <= most; n++ {
		controls = append(controls, control{
			area: cells(takeRow, left+(n-1)*cols, cols, buttonRows), label: strconv.Itoa(n), key: '0' + rune(n),
			face: screen.Green, lit: n == p.selected, noFocus: true, unavailable: whyNot(now, n),
			press: func() { p.commit(n) },
		})
	}
	return controls
}

// prompt draws the selection in the lower screen, as BASIC's INPUT would.
func (p *picker) prompt(c *canvas) {
	digit, advice := "", "Press a number"
	if p.selected > 0 {
		digit, advice = strconv.Itoa(p.selected), "ENTER or button"
	}
	c.text(lowerRow, 1, lowerText, "How many? ", digit, "█") // a steady cursor, so an idle board needs no redrawing
	c.right(lowerRow, 1+innerCols, lowerText, advice)
}
