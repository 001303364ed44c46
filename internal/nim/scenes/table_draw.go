package scenes

import (
	"image"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// table is the pieces of any game as a scene shows them. Drawing and clicking share it.
type table struct {
	start           match.Start
	sizes           []int       // on show
	past            match.Match // its standing moves say who took the pieces that have gone
	chosen, pointed match.Move
	taker           art.Who        // is taking the chosen pieces
	method          match.Position // whose groups or bundles to mark, or nil
	raise           int            // rows above its place on a board
}

func placeOf(game match.Game) art.Place {
	switch game {
	case match.Stones:
		return art.Circle
	case match.Rows:
		return art.Palace
	default:
		return art.Forest
	}
}

// who returns the character that plays a side.
func who(level match.Level, side engine.Player) art.Who {
	switch {
	case level == match.Human && side == match.You:
		return art.PlayerOne
	case level == match.Human:
		return art.PlayerTwo
	case side == match.You:
		return art.You
	case level.Perfect():
		return art.Robot
	default:
		return art.Frog
	}
}

// from returns how many pieces a move takes from a pile.
func from(pile int, m match.Move) int {
	if m.Pile != pile {
		return 0
	}
	return m.Take
}

// takenBy returns who took each piece of a pile.
func (t table) takenBy(pile int) []art.Who {
	takers := make([]art.Who, t.start.Sizes[pile])
	end := len(takers)
	for i := range t.past.Played() {
		for range from(pile, t.past.Move(i)) {
			end--
			takers[end] = who(t.start.Level, t.past.Before(i).Turn())
		}
	}
	return takers
}

func (t table) pile() art.Pile {
	view := art.Pile{
		Place: placeOf(t.start.Game), Size: t.start.Sizes[0], Left: t.sizes[0], Chosen: from(0, t.chosen), Pointed: from(0, t.pointed),
		TakenBy: t.takenBy(0), Hand: t.taker, Raise: t.raise,
	}
	if p, marked := match.Pieces(t.method).(match.OnePile); marked {
		split := p.Split()
		view.Groups = art.Groups{Last: split.Last, Count: split.Groups, Size: split.Size}
	}
	return view
}

func (t table) rows() art.Rows {
	p, marked := match.Pieces(t.method).(match.SeveralPiles)
	view := art.Rows{Bundles: marked && !p.AtTheTwist(), Raise: t.raise}
	lone := loneBundles(p)
	for pile, left := range t.sizes {
		row := art.Row{
			Size: t.start.Sizes[pile], Left: left, Chosen: from(pile, t.chosen), Pointed: from(pile, t.pointed),
			TakenBy: t.takenBy(pile), Lone: lone[pile],
		}
		if t.chosen.Pile == pile {
			row.Hand = t.taker
		}
		view.Rows = append(view.Rows, row)
	}
	return view
}

// loneBundles returns the sum of the bundles in each row that have no partner. Of
// three alike, that is the one in the row that Hint takes from, or else the first.
func loneBundles(p match.SeveralPiles) (lone match.Sizes) {
	sizes, unpaired := p.Sizes(), p.Unpaired()
	claim := func(row int) {
		lone[row] |= sizes[row] & unpaired
		unpaired &^= sizes[row]
	}
	if moves := p.WinningMoves(); len(moves) > 0 {
		claim(moves[0].Pile)
	}
	for row := range sizes {
		claim(row)
	}
	return lone
}

func (t table) draw(c *ui.Canvas) {
	if t.start.Game == match.Rows {
		t.rows().Draw(c)
	} else {
		t.pile().Draw(c)
	}
}

// bottom returns the first row under the pieces.
func (t table) bottom() int {
	if t.start.Game == match.Rows {
		return t.rows().Bottom()
	}
	return art.PanelRow - t.raise
}

// pieceAreas returns the cells of each piece that a position has in a pile.
func (t table) pieceAreas(pile, count int) (areas []image.Rectangle) {
	var area func(i int) image.Rectangle
	if t.start.Game == match.Rows {
		rows := t.rows()
		area = func(i int) image.Rectangle { return rows.Area(pile, i) }
	} else {
		area = t.pile().Area
	}
	for i := range count {
		areas = append(areas, area(i))
	}
	return areas
}

// rightEnd returns the column after the pieces as they were dealt, and any marks beside them.
func (t table) rightEnd() (end int) {
	for pile, size := range t.start.Sizes.List() {
		for _, area := range t.pieceAreas(pile, size) {
			end = max(end, area.Max.X)
		}
	}
	if t.start.Game == match.Rows && t.rows().Bundles {
		return t.rows().BundlesEnd()
	}
	return end
}

func (t table) letterArea(row int) image.Rectangle { return t.rows().LetterArea(row) }

// drawPrompt shows the entry, as BASIC's INPUT would.
func (p *picker) drawPrompt(c *ui.Canvas, now match.Position) {
	if _, asking := now.(match.Question); asking {
		return
	}
	question, advice := "How many? ", p.app.keysOr("Press a number", "Tap a number")
	if p.game == match.Rows {
		question, advice = "Your move? ", p.app.keysOr("Type a letter", "Tap a gem")
	}
	switch chosen := p.read(now); {
	case chosen.refusal != "":
		advice = p.app.keysOr("ENTER clears", "Tap a number")
	case chosen.complete():
		advice = p.app.keysOr("ENTER takes", "Tap it again")
	case p.entry.text != "":
		advice = "How many?"
	}
	art.Prompt(c, question, p.entry.shown(), advice)
}
