package game

import (
	"image"
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

const (
	statusRow     = boxRow + boxRows + 2
	commentaryRow = statusRow + 2 // the first of two
)

func gameTitle(game engine.Variant) string {
	if game == engine.Stones {
		return "GAME OF STONES"
	}
	return "GAME OF STICKS"
}

// sideInk is the colour of what a side does.
func sideInk(p engine.Player) screen.Color {
	if p == match.You {
		return screen.Green
	}
	return screen.Magenta
}

// status shows the count, and beside it a label on a PAPER of its own.
func (c *canvas) status(s match.Start, left int, paper screen.Color, label ...string) {
	const half = innerCols / 2
	c.tag(cells(statusRow, 1, half, 1), screen.Cyan, strconv.Itoa(left), " ", s.Noun(left), " left")
	c.tag(cells(statusRow, 1+half, half, 1), paper, label...)
}

// tag centres a line of black text on a coloured strip.
func (c *canvas) tag(area image.Rectangle, paper screen.Color, parts ...string) {
	c.fill(area, colors{paper: paper})
	c.text(area.Min.Y, area.Min.X+(area.Dx()-width(parts...))/2, colors{paper: paper}, parts...)
}

func (b *board) draw(c *canvas) {
	c.page(gameTitle(b.game.Game), b.game.Level.String())
	c.rulesBand(b.game.Position.Rules())
	count := b.left
	switch {
	case b.phase == tumbling || b.phase == landed:
		count = b.shown().Left()
		b.drawRoll(c)
	case b.showsResult():
		b.drawResult(c)
	default:
		c.pile(boxRow, b.pileView())
	}
	side := screen.White
	if now := b.shown(); b.phase != tumbling && !now.Over() {
		side = sideInk(now.Turn())
	}
	c.status(b.game.Start, count, side, b.turnLabel())
	b.drawCommentary(c)

	if !b.busy() && !b.showsResult() {
		b.picker.prompt(c)
	}
	if b.phase != tumbling { // the ID would give the roll away
		c.footer("ID ", b.id)
	}
	c.Border(b.border())
}

func (b *board) pileView() pileView {
	v := pileView{game: b.game.Game, size: b.game.Position.Left(), left: b.left, lit: b.picker.selected, groups: b.groups}
	if b.phase == taking {
		v.lit = b.left - b.game.Before(b.moves+1).Left()
	}
	return v
}

func (b *board) turnLabel() string {
	switch now := b.shown(); {
	case b.phase == tumbling:
		return "Who starts?"
	case now.Over():
		return "Game over"
	case b.game.IsComputer(now.Turn()):
		return "Computer's turn"
	case b.game.Level != match.Human:
		return "Your turn"
	case now.Turn() == match.You:
		return "Player 1's turn"
	default:
		return "Player 2's turn"
	}
}

func (b *board) drawRoll(c *canvas) {
	c.box(boxRow)
	c.die(b.face())
	for _, side := range [...]struct {
		player engine.Player
		faces  string
		middle int
	}{{match.Opponent, "1 2 3", 7}, {match.You, "4 5 6", 25}} {
		k, name := on(sideInk(side.player)), b.game.Name(side.player)
		c.text(boxRow+2, side.middle-len(side.faces)/2, k, side.faces)
		if b.phase == landed && side.player == b.game.Position.Turn() {
			k.ink, k.paper = k.paper, k.ink
		}
		c.text(boxRow+4, side.middle-len(name)/2-1, k, " ", name, " ")
	}
}

func (b *board) drawResult(c *canvas) {
	c.box(boxRow)
	k := colors{ink: screen.Black, paper: screen.Green, flash: true}
	if b.lost() {
		k = colors{ink: screen.White, paper: screen.Red, flash: true}
	}
	result := b.game.Result()
	c.fill(cells(boxRow+2, 1, innerCols, 3), k)
	c.centre(boxRow+3, k, result)
	c.centre(boxRow+6, plain, b.game.Name(b.shown().Turn().Other()), " took the last one.")
}

// drawCommentary shows the hint, or else the last two things that happened.
func (b *board) drawCommentary(c *canvas) {
	if b.hint != "" {
		c.paragraph(commentaryRow, commentaryRow+1, heading, b.hint)
		return
	}
	latest := b.moves - 1 + bit(b.phase == taking) // -1 is the opening
	switch {
	case b.phase == tumbling:
		c.centre(commentaryRow, plain, "Rolling the die...")
	case b.phase == thinking:
		b.drawMove(c, commentaryRow, latest)
		c.centre(commentaryRow+1, on(sideInk(match.Opponent)), "Computer is thinking...")
	case latest < 0 || b.game.Level != match.Human && b.game.Before(latest).Turn() == match.You:
		b.drawMove(c, commentaryRow, latest)
	default:
		b.drawMove(c, commentaryRow, latest-1)
		b.drawMove(c, commentaryRow+1, latest)
	}
}

func (b *board) drawMove(c *canvas, row, move int) {
	if move < 0 {
		c.centre(row, plain, b.opening)
		return
	}
	mover := b.game.Before(move).Turn()
	c.centre(row, on(sideInk(mover)), b.game.Name(mover), " took ", strconv.Itoa(b.game.Move(move)), ".")
}
