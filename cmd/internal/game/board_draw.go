package game

import (
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/art"
	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

func (b *board) table() table {
	m, now := b.match(), b.shown()
	t := table{start: m.Start, sizes: b.shownSizes(), past: m.Seek(b.latestShown() + 1)}
	switch {
	case b.show.phase == taking:
		t.chosen, t.taker = m.Move(b.show.moves), who(m.Level, now.Turn())
		t.chosen.Take -= b.show.pieces
	case !b.Busy():
		t.chosen, t.pointed = b.picker.read(now).move, b.picker.pointed(now)
	}
	if b.hint != "" {
		t.method = now
	}
	return t
}

// Draw implements ui.Scene.
func (b *board) Draw(c *ui.Canvas) {
	m, now, t := b.match(), b.shown(), b.table()
	place := placeOf(m.Game)
	stage := art.Stage{Place: place, Opponent: who(m.Level, match.Opponent), Mood: b.mood(), Speech: b.explanation(b.latestShown()), Hint: b.hint}
	if m.Level != match.Human {
		stage.Name = m.Level.Title()
	} else if !now.Over() {
		stage.Turn = who(m.Level, now.Turn())
	}
	if b.showsResult() {
		stage.Speech = b.thanks()
	}
	stage.Draw(c)

	left := 0
	for _, size := range t.sizes {
		left += size
	}
	panel := art.Panel{Place: place, Top: t.bottom(), Count: m.Game.Count(left) + " left", Turn: b.turnLabel(),
		Mover: who(m.Level, now.Turn()), Message: strings.Join(b.commentary(), "\n")}
	switch {
	case b.showsResult():
		art.Ending{Place: place, Outcome: b.outcome(), Words: b.result()}.Draw(c)
		art.Footer(c, "Game over")
		c.Border(b.border(place.Border()))
		return
	case b.show.phase == tumbling || b.show.phase == landed:
		art.Roll{Place: place, Face: b.show.face(), Low: m.Level.Name(match.Opponent), High: m.Level.Name(match.You), Landed: b.show.phase == landed}.Draw(c)
		panel.Top = 0
	default:
		t.draw(c)
	}
	panel.Draw(c)
	if b.endangers() {
		art.Footer(c, dangerWords)
	} else {
		art.Footer(c, rulesLine(m.Start))
	}
	if !b.Busy() {
		b.picker.drawPrompt(c, now)
	}
}

// mood gives nothing away: until the end, the opponent looks the same winning or losing.
func (b *board) mood() art.Mood {
	switch winner, _ := b.shown().Winner(); {
	case b.showsResult() && winner == match.Opponent:
		return art.Pleased
	case b.showsResult():
		return art.Dismayed
	case b.show.phase == thinking:
		return art.Thinking
	case b.show.phase == taking && b.shown().Turn() == match.Opponent:
		return art.Reaching
	default:
		return art.Waiting
	}
}

func (b *board) outcome() art.Outcome {
	switch m := b.match(); {
	case m.Level == match.Human:
		return art.Decided
	case !m.Lost():
		return art.Won
	case b.app.options.Classroom:
		return art.Tried
	default:
		return art.Lost
	}
}

// border returns the border's colour: a rainbow for a win, and a slow red pulse for a loss.
func (b *board) border(usual screen.Color) screen.Color {
	switch beat := (b.show.wait - 1) / borderTicks; {
	case b.show.phase != ending || b.app.settings.Still:
		return usual
	case b.match().Lost():
		return [...]screen.Color{screen.Black, screen.Red}[beat/2%2]
	default:
		return [...]screen.Color{screen.Cyan, screen.Green, screen.Yellow, screen.Magenta}[beat%4]
	}
}
