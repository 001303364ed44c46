package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// prompt puts the entry in the status line, or what the player must do next.
func (p *picker) prompt(now match.Position, status art.Status) art.Status {
	switch c, touch := p.read(now), p.app.Settings.Touch; {
	case match.IsQuestion(now) || p.entry.text == "":
	case c.refusal != "":
		status.Turn, status.Cursor = p.entry.shown(), true
	case !c.complete():
		status.Turn = match.RowName(c.move.Pile) + ": how many?"
	case touch && p.game == match.Rows:
		status.Turn = "Now tap Take"
	case touch && p.entry.clicked:
		status.Turn = "Tap it again"
	case touch:
		status.Turn = "Now tap " + p.game.Taking(c.move)
	case p.game == match.Rows: // its Take button has the verb
		status.Turn, status.Cursor, status.Enter = p.game.Taking(c.move), true, true
	case p.entry.clicked:
		status.Turn = "Click again"
	default:
		status.Turn, status.Cursor, status.Enter = p.game.Advise(c.move), true, true
	}
	return status
}

// drawRowAdvice says how a move begins in Rows. It stands in place of the numbers, until they have a row to take from.
func (p *picker) drawRowAdvice(c *ui.Canvas, now match.Position) {
	if _, rows := now.(match.SeveralPiles); rows && !p.readForButtons(now).hasPile {
		c.Centre(art.KeyRow+1, art.Heading, p.app.keysOr("Choose a row, or a gem.", "Tap a letter, or a gem."))
	}
}
