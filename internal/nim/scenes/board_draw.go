package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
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
	b.stage().Draw(c)
	if b.showsResult() {
		b.drawEnding(c)
		return
	}

	m, now, t := b.match(), b.shown(), b.table()
	left := 0
	for _, size := range t.sizes {
		left += size
	}
	panel := art.Panel{Place: placeOf(m.Game), Top: art.PanelRow, Count: m.Game.Count(left) + " left", Turn: b.turnLabel()}
	if b.show.phase != tumbling { // its colour would give the roll away
		panel.Mover = who(m.Level, now.Turn())
	}
	if b.showsDie() {
		art.Roll{
			Place: panel.Place, Face: b.show.face(), Landed: b.show.phase == landed,
			Low: m.Level.Name(match.Opponent), High: m.Level.Name(match.You),
		}.Draw(c)
	} else {
		t.draw(c)
		panel.Top = t.bottom()
	}
	panel.Message = b.commentary()
	if _, asking := now.(match.Question); asking && panel.Top > art.PanelRow { // its buttons need the row
		panel.Message = ""
	}
	art.Footer(c, rulesLine(m.Start))
	panel.Draw(c)
	if !b.Busy() {
		b.picker.drawPrompt(c, now)
	} else if b.show.phase == thinking {
		art.Tip(c, "Computer is thinking...")
	}
}

func (b *board) stage() art.Stage {
	m := b.match()
	stage := art.Stage{Place: placeOf(m.Game), Opponent: who(m.Level, match.Opponent), Mood: b.mood(), Speech: b.speech()}
	stage.Hint = breakAtColon(b.hint, art.SpeechCols)
	if m.Level != match.Human {
		stage.Name = m.Level.Title()
	} else if !b.shown().Over() && b.show.phase != tumbling {
		stage.Turn = who(m.Level, b.shown().Turn())
	}
	if m.Level == match.Human && b.showsResult() { // neither person is the one to say it
		stage.Hint = b.thanks()
	}
	return stage
}

func (b *board) drawEnding(c *ui.Canvas) {
	m, place := b.match(), placeOf(b.match().Game)
	last := m.Played() - 1
	art.Ending{
		Place: place, Outcome: b.outcome(), Words: b.result(),
		Message: m.Level.Name(m.Before(last).Turn()) + " took the last one.",
	}.Draw(c)
	art.Tip(c, b.commentary()) // until a control has one of its own
	art.Footer(c, "Game over")
	c.Border(b.border(place.Border()))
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
	case b.show.phase != ending || b.app.Settings.Still:
		return usual
	case b.match().Lost():
		return [...]screen.Color{screen.Black, screen.Red}[beat/2%2]
	default:
		return [...]screen.Color{screen.Cyan, screen.Green, screen.Yellow, screen.Magenta}[beat%4]
	}
}
