package scenes

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// picker is the one entry that keys, arrows and the pointer all edit, and the one
// way that it becomes a move. The board and the lessons each have one.
type picker struct {
	app   *app
	game  match.Game
	play  func(match.Move) // is given only legal moves
	entry entry
}

func (p *picker) clear() { p.entry = entry{} }

// typeChar adds to the entry. In Rows, a digit keeps a row that was chosen in some other way.
func (p *picker) typeChar(now match.Position, char host.Key) {
	if now.Asking {
		p.entry.add(char, "")
		p.app.Refuse("Say who starts. ENTER clears.")
		return
	}
	if p.game == match.Rows && !p.entry.typed && p.entry.text != "" && unicode.IsDigit(rune(char)) {
		p.entry = entry{text: p.entry.text[:1], typed: true}
	}
	names := ""
	if now.HasRows() {
		names = "ABCD"[:now.Len()]
	}
	p.entry.add(char, names)
	p.respond(now)
}

// cancel is Esc while there is an entry.
func (p *picker) cancel(now match.Position) {
	p.clear()
	p.respond(now)
}

func (p *picker) rubOut(now match.Position) {
	p.entry.rubOut()
	p.respond(now)
}

// choose replaces the entry with a move, or with only a row if it takes 0.
func (p *picker) choose(now match.Position, m match.Move) {
	p.put(m)
	p.respond(now)
}

func (p *picker) put(m match.Move) {
	p.entry = entry{text: strings.TrimSuffix(match.Start{Game: p.game}.Notation(m), "0")}
}

// suggest makes a move the one that Enter plays.
func (p *picker) suggest(level match.Level, m match.Move) {
	switch m {
	case match.GoFirst:
		p.app.Focus(p.answers(level)[0].Area)
	case match.GoSecond:
		p.app.Focus(p.answers(level)[1].Area)
	default:
		p.put(m)
	}
}

// respond tells the player what the entry now amounts to.
func (p *picker) respond(now match.Position) {
	switch c := p.read(now); {
	case c.refusal != "":
		p.app.Refuse(c.refusal)
		p.app.Say("Backspace corrects the entry, and Enter clears it.")
		return
	case c.complete():
		p.app.Say(p.game.Taking(c.move) + " selected.")
	case p.entry.text == "":
		p.app.Say("Nothing is selected.")
	default:
		p.app.Say(fmt.Sprintf("Row %s has %d. How many?", match.RowName(c.move.Pile), now.Size(c.move.Pile)))
	}
	p.app.Blip()
}

// confirm makes the move. An entry that is refused is cleared, and takes nothing.
func (p *picker) confirm(now match.Position) {
	switch c := p.read(now); {
	case c.refusal != "":
		p.clear()
		p.app.Refuse(c.refusal)
	case c.complete():
		p.commit(c.move)
	default:
		p.app.Refuse(whatIsMissing(now, c))
	}
}

func (p *picker) commit(m match.Move) {
	p.clear()
	p.play(m)
}

// chooseOrTake is a click on a piece: it chooses that piece and those after it, and a second takes them.
func (p *picker) chooseOrTake(now match.Position, m match.Move) {
	if p.read(now).move == m {
		p.commit(m)
		return
	}
	p.choose(now, m)
	p.entry.clicked = true
}

// stepCount goes to the next take or the one before, and goes round at the ends.
func (p *picker) stepCount(now match.Position, by int) {
	c := p.read(now)
	if !c.hasPile {
		c.move.Pile = now.OpenPiles()[0]
	}
	legal := now.Legal(c.move.Pile)
	at := slices.Index(legal, c.move.Take)
	if by < 0 {
		at = max(at, 0)
	}
	c.move.Take = legal[(at+by+len(legal))%len(legal)]
	p.choose(now, c.move)
}

// stepRow goes to the next or previous row that is not empty.
func (p *picker) stepRow(now match.Position, by int) {
	c, open := p.read(now), now.OpenPiles()
	at := slices.Index(open, c.move.Pile)
	if !c.hasPile {
		at = -max(by, 0)
	}
	row := open[(at+by+len(open))%len(open)]
	p.choose(now, allowedOf(now, match.Move{Pile: row, Take: max(c.move.Take, 1)}))
}

// instructions says how to move, for a screen reader.
func (p *picker) instructions() string {
	if p.game == match.Rows {
		return p.app.keysOr("Press a row's letter, a digit and then Enter to move. Backspace corrects.", "Choose a row, a number and then Take.")
	}
	return p.app.keysOr("Press a digit and then Enter to move. Backspace corrects.", "Choose a number to take that many.")
}

// prompt puts the entry in the status line, or what the player must do next.
func (p *picker) prompt(now match.Position, status art.Status) art.Status {
	switch c, touch := p.read(now), p.app.Settings.Touch; {
	case now.Asking || p.entry.text == "":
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
	if now.HasRows() && !now.Asking && !p.readForButtons(now).hasPile {
		c.Centre(art.KeyRow+1, art.Heading, p.app.keysOr("Choose a row, or a gem.", "Tap a letter, or a gem."))
	}
}
