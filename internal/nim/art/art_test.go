package art

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// drawn returns what a function draws on a black screen, which must have no fault.
func drawn(t *testing.T, draw func(*ui.Canvas)) *screen.Screen {
	t.Helper()
	s := screen.New()
	var c ui.Canvas
	c.Begin(s)
	c.Clear()
	draw(&c)
	if err := c.Err(); err != nil {
		t.Errorf("%v in\n%s", err, s.Text())
	}
	return s
}

// words returns the text on a screen, as a script reads it.
func words(s *screen.Screen) string {
	return strings.Join(strings.FieldsFunc(s.Text(), func(r rune) bool { return r <= ' ' || r > '~' }), " ")
}

// tables are the places of pieces on a board, on one for two people, in a review and in a lesson.
var tables = []image.Rectangle{Table(TableRow, FloorRow), Table(TableRow+1, FloorRow), Table(TableRow, 12), Table(3, 9)}

// eachPile visits piles of every size on every table, plain and in groups of every size.
func eachPile(visit func(Pile)) {
	for _, table := range tables {
		for _, place := range []Place{Forest, Circle} {
			for size := 2; size <= 30; size++ {
				pile := Pile{Place: place, Table: table, Size: size, Left: size}
				visit(pile)
				for i := range 16 {
					last, group := i%2, 3+i/2
					pile.Groups = Groups{Last: last, Count: (size - last) / group, Size: group}
					visit(pile)
				}
			}
		}
	}
}

func eachCell(area image.Rectangle, visit func(row, col int)) {
	for i := range area.Dx() * area.Dy() {
		visit(area.Min.Y+i/area.Dx(), area.Min.X+i%area.Dx())
	}
}

func TestEveryPieceHasItsOwnCellsOnTheTable(t *testing.T) {
	eachPile(func(pile Pile) {
		var areas []image.Rectangle
		for i := range pile.Left {
			area := pile.Area(i)
			if area.Empty() || !area.In(pile.Table) || slices.ContainsFunc(areas, area.Overlaps) {
				t.Fatalf("%+v: piece %d is at %v", pile, i, area)
			}
			areas = append(areas, area)
		}
	})
}

func TestAGroupKeepsToOneLine(t *testing.T) {
	eachPile(func(pile Pile) {
		for i := range pile.Left {
			if first, _, _ := pile.Groups.group(i); pile.Area(i).Min.Y != pile.Area(first).Min.Y {
				t.Fatalf("%+v: piece %d is parted from its group", pile, i)
			}
		}
	})
}

func TestAClickOnAPiecePicksIt(t *testing.T) {
	for _, place := range []Place{Forest, Circle} {
		for _, size := range []int{2, 10, 11, 14, 15, 20, 21, 30} {
			with := Pile{Place: place, Table: tables[0], Size: size, Left: size}
			without := Pile{Place: place, Table: tables[0], Size: size, Left: size - 1}
			a, b, painted := drawn(t, with.Draw).Frame(), drawn(t, without.Draw).Frame(), 0
			eachCell(ui.Cells(0, 0, screen.Cols, screen.Rows), func(row, col int) {
				before, _ := a.Memory.Cell(row, col)
				if after, _ := b.Memory.Cell(row, col); before == after {
					return
				}
				painted++
				if got, ok := pieceAt(with, row, col); !ok || got != size-1 {
					t.Errorf("%+v: the last piece's paint at row %d, column %d picks %d, %v", with, row, col, got, ok)
				}
			})
			if painted == 0 {
				t.Errorf("%+v: the last piece is not painted", with)
			}
		}
	}
}

func TestEveryPileDrawsWithoutFault(t *testing.T) {
	eachPile(func(pile Pile) {
		if pile.Groups.Size%3 == 0 { // drawing is slow
			pile.Chosen, pile.Pointed, pile.Hand = 1, 2, Robot
			drawn(t, pile.Draw)
		}
	})
}

// countAcross counts the separate bright shapes that lie side by side in some rows of cells.
func countAcross(s *screen.Screen, top, rows int) (shapes int) {
	memory, inShape := s.Frame().Memory, false
	for x := range screen.Width {
		inked := false
		for y := range 8 * rows {
			glyph, attr := memory.Cell(top+y/8, x/8)
			inked = inked || attr.Bright() && attr.Ink() > screen.Magenta && glyph[y%8]&(0x80>>(x%8)) != 0
		}
		shapes += bit(inked && !inShape)
		inShape = inked
	}
	return shapes
}

func TestPiecesCanBeCounted(t *testing.T) {
	takenBy := slices.Repeat([]Who{You, Robot}, 15)
	for size := 2; size <= 30; size++ {
		for _, left := range []int{size, size / 2} {
			for _, groups := range []Groups{{}, {1, (left - 1) / 3, 3}, {0, left / 10, 10}} {
				pile := Pile{Table: tables[0], Size: size, Left: left, TakenBy: takenBy, Groups: groups}
				sticks := countAcross(drawn(t, pile.Draw), FloorRow-2, 1)
				pile.Place = Circle
				s, stones := drawn(t, pile.Draw), 0
				for i := range left {
					if area := pile.Area(i); i == 0 || area.Min.Y != pile.Area(i-1).Min.Y {
						stones += countAcross(s, area.Min.Y, area.Dy())
					}
				}
				if sticks != left || stones != left {
					t.Errorf("%+v shows %d sticks and %d stones", pile, sticks, stones)
				}
			}
		}
	}
	for left := range 10 {
		rows := Rows{Table: tables[0], Rows: []Row{{Size: 9, Left: left, TakenBy: takenBy}, {}, {}}}
		if gems := countAcross(drawn(t, rows.Draw), TableRow+1, 1) - len("A"); gems != left {
			t.Errorf("a row of %d shows %d gems", left, gems)
		}
	}
}

func TestEveryGemCanBePicked(t *testing.T) {
	for left := 1; left <= 9; left++ {
		for _, bundles := range []bool{false, true} {
			row := Row{Size: 9, Left: left, Chosen: 1, Lone: 9, Hand: Frog}
			rows := Rows{Table: tables[0], Rows: []Row{row, row, row, row}[:2+left%3], Bundles: bundles}
			drawn(t, rows.Draw)
			for n := range rows.Rows {
				for i := range left {
					at := rows.Area(n, i).Min
					if gotRow, got, ok := gemAt(rows, at.Y, at.X); !ok || gotRow != n || got != i {
						t.Errorf("%+v: gem %d of row %d picks %d of row %d, %v", rows, i, n, got, gotRow, ok)
					}
				}
			}
		}
	}
}

func TestATakeLightsItsGemsAndSparesBundlesThatStay(t *testing.T) {
	for _, c := range []struct {
		left, take int
		want       string
	}{{5, 2, "..**."}, {7, 4, "****..."}, {7, 3, "....***"}, {9, 4, "....****."}, {6, 3, ".***.."}, {4, 1, "...*"}, {3, 0, "..."}} {
		rows, got := Rows{Rows: []Row{{Size: 9, Left: c.left}}, Bundles: true}, ""
		for i := range c.left {
			got += string(".*"[bit(rows.goes(0, i, c.take))])
		}
		if got != c.want {
			t.Errorf("taking %d of %d lights %s, want %s", c.take, c.left, got, c.want)
		}
	}
}

// A cell of art that happened to equal a letter would break the phrases that scripts look for.
func TestSceneryDoesNotReadAsText(t *testing.T) {
	for place := Forest; place <= Palace; place++ {
		for _, who := range []Who{Frog, Robot, PlayerTwo} {
			for mood := Waiting; mood <= Dismayed; mood++ {
				s := drawn(t, func(c *ui.Canvas) {
					Stage{Place: place, Opponent: who, Mood: mood, Speech: "Hmm, let me see what to take."}.Draw(c)
					Ending{Outcome: Outcome(mood) % (Tried + 1), Words: "The end"}.Draw(c, FloorRow)
				})
				if got := strings.NewReplacer("Player 1 ", "", "Player 2 ", "").Replace(words(s)); got != "Hmm, let me see what to take. The end" {
					t.Errorf("place %d, opponent %d, mood %d reads %q", place, who, mood, got)
				}
			}
		}
	}
}

func TestButtonStatesDifferWithoutColour(t *testing.T) {
	for style, label := range map[ui.Style]string{ui.Button: "Hint", ui.Keycap: "3", ui.Item: "Help", ui.Field: "<"} {
		seen := map[[6144]byte]Button{}
		for _, state := range []ui.State{{}, {Focused: true}, {Pointed: true}, {Disabled: true}} {
			b := Button{State: state}
			b.Area, b.Label, b.Key, b.Style = ui.Cells(15, 1, 10, 3), label, 'h', style
			pixels := [6144]byte(drawn(t, b.Draw).Frame().Memory[:])
			if other, same := seen[pixels]; same {
				t.Errorf("%+v has the same pixels as %+v", b, other)
			}
			seen[pixels] = b
		}
	}
}

func TestABoardAllocatesNothing(t *testing.T) {
	s, takenBy := screen.New(), []Who{29: You}
	var c ui.Canvas
	if n := testing.AllocsPerRun(1, func() {
		c.Begin(s)
		Stage{Opponent: Robot, Name: "Expert", Speech: "Your move."}.Draw(&c)
		Pile{Place: Circle, Table: tables[0], Size: 30, Left: 29, TakenBy: takenBy, Groups: Groups{1, 2, 10}}.Draw(&c)
		Circle.Panel(&c, FloorRow)
		Status{Count: "29 stones left", Turn: "Take 3", Cursor: true, Enter: true}.Draw(&c, StatusRow)
		Button{Control: ui.Control{Area: ui.Cells(ToolRow, 1, 10, 3), Label: "Undo", Key: 'u'}}.Draw(&c)
		Rule(&c, "Take 1 to 9.")
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

// pieceAt returns the piece that a click would find: the first on show whose area has the cell.
func pieceAt(p Pile, row, col int) (i int, ok bool) {
	for i := range p.Left {
		if image.Pt(col, row).In(p.Area(i)) {
			return i, true
		}
	}
	return 0, false
}

// gemAt is pieceAt for rows.
func gemAt(r Rows, screenRow, col int) (row, i int, ok bool) {
	for row := range r.Rows {
		for i := range r.Rows[row].Left {
			if image.Pt(col, screenRow).In(r.Area(row, i)) {
				return row, i, true
			}
		}
	}
	return 0, 0, false
}
