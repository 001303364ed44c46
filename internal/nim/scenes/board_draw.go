package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

func (b *board) table() table {
	m, now := b.match(), b.shown()
	t := table{area: art.Table(art.TableRow, art.FloorRow), start: m.Start, sizes: b.shownSizes(), past: m.Seek(b.latestShown() + 1)}
	t.scale = b.showsScale()
	if m.Level == match.Human {
		t.area.Min.Y++ // for the players' names
	}
	switch {
	case b.showsResult(): // the last pieces stay on show, and the result takes any row that they can spare
		last := m.Played() - 1
		t.sizes, t.chosen = m.Before(last).Sizes(), m.Move(last)
		t.area.Max.Y = max(art.FloorRow-1, t.area.Min.Y+t.leastRows())
	case b.show.phase == taking:
		t.chosen, t.taker = m.Move(b.show.moves), who(m.Level, now.Turn())
		t.chosen.Take -= b.show.pieces
	case !b.Busy():
		t.chosen, t.pointed = b.picker.read(now).move, b.picker.pointed(now)
	}
	if b.hint != nil || b.secret() != nil && m.Game != match.Rows {
		t.method = &now
	}
	return t
}

func (b *board) Draw(c *ui.Canvas) {
	m, place, t := b.match(), places[b.match().Game], b.table()
	b.stage().Draw(c)
	if b.showsDie() {
		art.Roll{
			Place: place, Face: b.show.face(), Landed: b.show.phase == landed,
			Low: m.Level.Name(match.Opponent), High: m.Level.Name(match.You),
		}.Draw(c)
	} else {
		t.draw(c)
	}
	place.Panel(c, t.floor())
	if b.showsResult() {
		art.Ending{Outcome: b.outcome(), Words: b.result()}.Draw(c, t.floor())
		c.Border(b.border())
		return
	}
	b.statusLine().Draw(c, art.StatusRow)
	if !b.Busy() {
		b.picker.drawRowAdvice(c, b.shown())
	}
	art.Rule(c, m.RulesLine())
}

func (b *board) statusLine() art.Status {
	m, now, left := b.match(), b.shown(), 0
	for _, size := range b.shownSizes() {
		left += size
	}
	status := art.Status{Count: m.Game.Count(left) + " left", Turn: b.turnLabel()}
	if b.show.phase != tumbling { // its colour would give the roll away
		status.Mover = who(m.Level, now.Turn())
	}
	if b.showsDie() {
		status.Count = m.Game.Count(now.Left()) + " left"
	}
	if b.Busy() {
		return status
	}
	return b.picker.prompt(now, status)
}

func (b *board) stage() art.Stage {
	m := b.match()
	stage := art.Stage{Place: places[m.Game], Opponent: who(m.Level, match.Opponent), Mood: b.mood(), Speech: b.speech()}
	stage.Hint = fitBubble(append(b.secret(), b.hint...)...)
	switch {
	case b.puzzle != nil && b.puzzle.IsDaily():
		stage.Name = "Daily"
	case b.puzzle != nil:
		stage.Name = "No. " + b.puzzle.Key()
	case m.Level != match.Human:
		stage.Name = m.Level.Title()
	case !b.shown().Over() && b.show.phase != tumbling:
		stage.Turn = who(m.Level, b.shown().Turn())
	}
	return stage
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
	switch {
	case !b.match().Lost():
		return art.Won
	case b.losesKindly():
		return art.Tried
	default:
		return art.Lost
	}
}

// border is black, but for as long as a result's tune plays: a rainbow for a win, and blue for a loss.
func (b *board) border() screen.Color {
	switch beat := (b.show.wait - 1) / borderTicks; {
	case b.show.phase != ending || b.app.Settings.Still:
		return screen.Black
	case b.match().Lost():
		return screen.Blue
	default:
		return [...]screen.Color{screen.Cyan, screen.Green, screen.Yellow, screen.Magenta}[beat%4]
	}
}
