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
	area            image.Rectangle
	start           match.Start
	sizes           []int       // on show
	past            match.Match // its standing moves say who took the pieces that have gone
	chosen, pointed match.Move
	taker           art.Who         // is taking the chosen pieces
	method          *match.Position // whose groups, bundles or safe counts to mark, or nil
	scale           bool            // without a method, the worths stand over the gems all the same
}

// places are where each game is played.
var places = map[match.Game]art.Place{match.Sticks: art.Forest, match.Stones: art.Circle, match.Rows: art.Palace}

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

// takenFrom returns how many pieces a move takes from a pile.
func takenFrom(pile int, m match.Move) int {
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
		for range takenFrom(pile, t.past.Move(i)) {
			end--
			takers[end] = who(t.start.Level, t.past.Before(i).Turn())
		}
	}
	return takers
}

func (t table) pile() art.Pile {
	view := art.Pile{
		Place: places[t.start.Game], Size: t.start.Sizes[0], Left: t.sizes[0], Chosen: takenFrom(0, t.chosen), Pointed: takenFrom(0, t.pointed),
		TakenBy: t.takenBy(0), Hand: t.taker, Table: t.area,
	}
	if t.hasNumberLine() {
		view.Table.Min.Y = t.area.Max.Y - rowsUnderLine
	}
	if t.hasNumberLine() && t.start.Game == match.Sticks {
		view.Table.Min.X, view.Table.Max.X = t.numberLine().Span(view.Size)
	}
	if t.method != nil {
		split := t.method.Split()
		view.Groups = art.Groups{Last: split.Last, Count: split.Groups, Size: split.Size}
	}
	return view
}

// rowsUnderLine is the height of the pieces under a number line.
const rowsUnderLine = 5

// hasNumberLine reports whether the safe counts of one pile are marked, over the pieces.
func (t table) hasNumberLine() bool {
	return t.method != nil && t.start.Game != match.Rows && !t.start.Takes.IsZero()
}

// numberLine goes on past a small pile, so that its pattern can be seen to repeat.
func (t table) numberLine() art.NumberLine {
	line := art.NumberLine{Now: t.method.Left()}
	for n := range max(art.ShortestLine, t.start.Sizes[0]) + 1 {
		line.Safe = append(line.Safe, t.start.Takes.Safe(n, t.start.LastWins))
	}
	return line
}

func (t table) rows() art.Rows {
	view := art.Rows{Table: t.area, Worths: worthsUpTo(t.start, longestRow(t.start))}
	var lone match.Sizes
	switch {
	case t.method != nil && hasWorths(t.start):
		after, _ := t.method.Pieces().Play(t.chosen) // with no move chosen, that is the position itself
		view.Marks, lone = art.WorthBundles, loneBundles(after)
		if after.AtTheTwist() {
			view.Marks = art.RowWorths
		}
	case t.method != nil:
		view.Bundles, lone = !t.method.AtTheTwist(), loneBundles(t.method.Pieces())
	case t.scale:
		view.Marks = art.WorthScale
	}
	for pile, left := range t.sizes {
		row := art.Row{
			Size: t.start.Sizes[pile], Left: left, Chosen: takenFrom(pile, t.chosen), Pointed: takenFrom(pile, t.pointed),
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
func loneBundles(p match.Position) (lone match.Sizes) {
	worths, unpaired := p.Worths(), p.Unpaired()
	claim := func(row int) {
		lone[row] |= worths[row] & unpaired
		unpaired &^= worths[row]
	}
	if moves := p.WinningMoves(); len(moves) > 0 {
		claim(moves[0].Pile)
	}
	for row := range worths {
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
	if t.hasNumberLine() {
		t.numberLine().Draw(c, t.area.Min.Y, t.area.Max.Y-rowsUnderLine)
	}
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

func (t table) letterArea(row int) image.Rectangle { return t.rows().LetterArea(row) }

// leastRows returns the height that the smallest gems need, with their scale.
func (t table) leastRows() int {
	if hasWorths(t.start) && (t.scale || t.method != nil) {
		return 2*len(t.sizes) + 1
	}
	return 2 * len(t.sizes)
}

// floor returns the first row under the pieces.
func (t table) floor() int { return t.area.Max.Y }

// cols returns the width that sticks or gems take.
func (t table) cols() int {
	if t.start.Game == match.Rows {
		return t.rows().Cols()
	}
	return t.pile().Cols()
}

// pageTop is the first row under a page's ribbon.
const pageTop = 3

// besideTeacher returns the table with room for the owl, if it can spare that.
func (t table) besideTeacher() table {
	if t.start.Game != match.Stones && !t.hasNumberLine() && t.area.Min.X+t.cols() < art.TeacherCol {
		t.area.Max.X = art.TeacherCol
	}
	return t
}

// drawPage starts a page that has the table under a ribbon, and a panel for words under that.
func (t table) drawPage(c *ui.Canvas, title string, teacher art.Mood) {
	art.Blank(c, t.area.Min.Y)
	art.Ribbon(c, title)
	t.draw(c)
	if t.area.Max.X == art.TeacherCol {
		art.Teacher(c, t.floor(), teacher)
	}
	places[t.start.Game].Panel(c, t.floor())
}
