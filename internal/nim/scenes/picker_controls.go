package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// controls returns every way to choose a move, for the pieces on a table. Turn
// numbers the move, so that a double click cannot make two.
func (p *picker) controls(now match.Position, t table, turn int) (controls []ui.Control) {
	switch {
	case now.Asking:
		controls = slices.Concat(p.tooEarly(now, t), p.answers(t.start.Level))
	case now.HasRows():
		controls = slices.Concat(p.rowButtons(now, t), p.pieces(now, t), p.keys(now))
	default:
		controls = slices.Concat(p.pieces(now, t), p.takeButtons(now, t.start), p.keys(now))
	}
	if p.entry.text != "" {
		controls = append(controls, ui.Control{Key: host.Esc, Press: func() { p.cancel(now) }})
	}
	for i := range controls {
		c := &controls[i]
		c.Waits, c.ID = true, fmt.Sprint(turn, " ", cmp.Or(c.Name, c.Label))
	}
	return controls
}

func (p *picker) keys(now match.Position) []ui.Control {
	up, down := func() { p.stepCount(now, 1) }, func() { p.stepCount(now, -1) }
	controls := []ui.Control{
		{Type: func(char host.Key) { p.typeChar(now, char) }, Typing: p.entry.typing()},
		{Key: host.Backspace, Press: func() { p.rubOut(now) }},
		{Key: host.Enter, Press: func() { p.confirm(now) }},
		{Key: host.Right, Press: up}, {Key: host.Left, Press: down},
	}
	if p.game == match.Rows {
		up, down = func() { p.stepRow(now, -1) }, func() { p.stepRow(now, 1) }
	}
	switch c := p.read(now); { // otherwise, Space is Enter
	case c.refusal != "":
		controls = append(controls, ui.Control{Key: ' ', Press: func() { p.typeChar(now, ' ') }})
	case p.game == match.Rows && !c.complete(): // so that "b 3" can be typed as in the terminal
		controls = append(controls, ui.Control{Key: ' ', Press: func() {}})
	}
	return append(controls, ui.Control{Key: host.Up, Press: up}, ui.Control{Key: host.Down, Press: down})
}

// takeButtons returns a button for each take that the rule allows. It takes at once.
func (p *picker) takeButtons(now match.Position, start match.Start) (controls []ui.Control) {
	chosen := p.read(now).move
	for _, n := range start.Offered() {
		move := match.Move{Take: n}
		controls = append(controls, ui.Control{
			Label: strconv.Itoa(n), NoFocus: true, Selected: move == chosen,
			Unavailable: judge(now, move).refusal, Refused: p.clear, Press: func() { p.commit(move) },
		})
	}
	return keycaps(controls...)
}

// rowButtons returns the buttons of Rows: a letter and a number choose, and Take takes.
func (p *picker) rowButtons(now match.Position, t table) (controls []ui.Control) {
	c := p.readForButtons(now)
	for row, size := range now.Sizes() {
		controls = append(controls, ui.Control{
			Area: t.letterArea(row), Style: ui.Keycap, Label: match.RowName(row), Name: "Row " + match.RowName(row),
			Selected:    c.hasPile && c.move.Pile == row,
			Unavailable: ui.Unless(size > 0, emptyRow(row)), Refused: p.clear,
			Press: func() { p.choose(now, match.Move{Pile: row}) },
		})
	}
	var keys []ui.Control
	for _, n := range t.start.Offered() {
		move := match.Move{Pile: c.move.Pile, Take: n}
		number := ui.Control{
			Label: strconv.Itoa(n), Selected: move == c.move,
			Unavailable: needRow(now), Refused: p.clear, Press: func() { p.chooseOrTake(now, move) },
		}
		if c.hasPile {
			number.Unavailable, number.Refused = judge(now, move).refusal, func() { p.put(match.Move{Pile: move.Pile}) }
		}
		keys = append(keys, number)
	}
	keys = append(keys, ui.Control{
		Label: "Take", Primary: true,
		Unavailable: ui.Unless(c.complete(), whatIsMissing(now, c)), Press: func() { p.confirm(now) },
	})
	keys = keycaps(keys...)
	for i := range keys {
		if !c.hasPile {
			keys[i].Style = ui.Unseen // drawRowAdvice has their place
		}
	}
	return ui.WithoutFocus(append(controls, keys...))
}

// readForButtons is read, except that the only row left need not be chosen.
func (p *picker) readForButtons(now match.Position) choice {
	c := p.read(now)
	if open := now.OpenPiles(); !c.hasPile && len(open) == 1 {
		return choice{move: match.Move{Pile: open[0]}, hasPile: true}
	}
	return c
}

// pieces returns a control for each piece. It stands for that piece and those after it
// in its pile, or for as many of them as the rule allows.
func (p *picker) pieces(now match.Position, t table) []ui.Control {
	controls := make([]ui.Control, 0, now.Left())
	for pile, size := range now.Sizes() {
		for i, area := range t.pieceAreas(pile, size) {
			reach := match.Move{Pile: pile, Take: size - i}
			controls = append(controls, ui.Control{
				Area: area, Name: p.pieceName(reach), Minor: true, Press: func() { p.chooseOrTake(now, allowedOf(now, reach)) },
			})
		}
	}
	return controls
}

// allowedOf returns the largest legal move that takes no more than another.
func allowedOf(now match.Position, m match.Move) match.Move {
	legal := now.Legal(m.Pile)
	for m.Take > 1 && !slices.Contains(legal, m.Take) {
		m.Take--
	}
	return m
}

func (p *picker) pieceName(m match.Move) string { return "Choose " + p.game.Taking(m) }

// pointed returns the move that a click would choose, if the mouse is on a piece.
func (p *picker) pointed(now match.Position) match.Move {
	c := p.app.Pointed()
	if c == nil || !c.Minor {
		return match.Move{}
	}
	for pile, size := range now.Sizes() {
		for take := 1; take <= size; take++ {
			if reach := (match.Move{Pile: pile, Take: take}); c.Name == p.pieceName(reach) {
				return allowedOf(now, reach)
			}
		}
	}
	return match.Move{}
}

// answers returns the buttons for who starts. Their keys are not the letters of rows.
func (p *picker) answers(level match.Level) []ui.Control {
	first := ui.Control{Label: level.Name(match.You), Name: level.Starts(match.You), Key: 'y', Press: func() { p.commit(match.GoFirst) }}
	second := ui.Control{Label: level.Name(match.Opponent), Name: level.Starts(match.Opponent), Key: 'o', Press: func() { p.commit(match.GoSecond) }}
	if level == match.Human {
		first.Key, second.Key = '1', '2'
	}
	return inRow(art.KeyRow, first, second)
}

// tooEarly refuses a move that is typed or clicked before the question is answered.
// The Enter that ends it clears it, and is no answer.
func (p *picker) tooEarly(now match.Position, t table) []ui.Control {
	const why = "First choose who starts."
	controls := p.pieces(now, t)
	for i := range controls {
		controls[i].Unavailable = why
	}
	controls = append(controls, ui.Control{Typing: p.entry.typing(), Type: func(char host.Key) { p.typeChar(now, char) }})
	if p.entry.text != "" {
		controls = append(controls, ui.Control{Key: ' ', Unavailable: why}, ui.Control{Key: host.Backspace, Press: p.clear},
			ui.Control{Key: host.Enter, Unavailable: why, Refused: p.clear})
	}
	return controls
}
