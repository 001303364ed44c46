package art

import (
	"strings"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Ending is the result of a game, in place of the pieces.
type Ending struct {
	Place   Place
	Outcome Outcome
	Words   string // the traditional ones, which FLASH
	Message string // one line of up to 30
}

// Outcome is how a game ended for the player.
type Outcome int

// The outcomes.
const (
	Won     Outcome = iota
	Lost            // to the computer
	Tried           // lost, but told kindly
	Decided         // between two people
)

var (
	cup  = named("cup")
	gold = [...]screen.Color{screen.White, screen.Yellow, screen.Yellow, screen.Red}
)

var outcomes = [...]struct {
	word   string
	beside picture
	inks   [4]screen.Color // from the top of the letters down
}{
	Won:     {"YOU WIN", cup, gold},
	Lost:    {"YOU LOSE", named("tomb"), [...]screen.Color{screen.White, screen.Cyan, screen.Cyan, screen.Magenta}},
	Tried:   {"GOOD TRY", named("flower"), [...]screen.Color{screen.White, screen.Cyan, screen.Cyan, screen.Green}},
	Decided: {"WINNER!", cup, gold},
}

var letters = func() map[rune]picture {
	letters := map[rune]picture{}
	for _, r := range "!DEGILNORSTUWY" {
		letters[r] = named("letter-" + strings.ToLower(string(r)))
	}
	return letters
}()

// Draw draws the ending and the panel under it.
func (e Ending) Draw(c *ui.Canvas) {
	outcome := outcomes[e.Outcome]
	e.Place.ground(c, TableRow)
	beside := outcome.beside()
	col := (screen.Cols - wordCols(outcome.word)) / 2
	margin := max(0, col-beside.Cols-1)
	beside.paint(c, TableRow+1, margin)
	beside.paint(c, TableRow+1, screen.Cols-margin-beside.Cols)
	for _, r := range outcome.word {
		if r != ' ' {
			letters[r]().shade(c, TableRow+1, col, outcome.inks[:])
		}
		col += letterCols(r)
	}

	Panel{Place: e.Place, Message: e.Message}.Draw(c)
	k := ui.Colors{Ink: screen.Yellow, Flash: true}
	legend(c, PanelRow, (screen.Cols-len(e.Words))/2, k, e.Words)
}

func letterCols(r rune) int {
	if r == ' ' {
		return 1
	}
	return letters[r]().Cols
}

func wordCols(word string) (cols int) {
	for _, r := range word {
		cols += letterCols(r)
	}
	return cols
}

// shade draws a picture with an INK for each row.
func (s *sprite) shade(c *ui.Canvas, row, col int, inks []screen.Color) {
	for i, cell := range s.Cells {
		if cell != ([8]byte{}) {
			c.Shape(row+i/s.Cols, col+i%s.Cols, ui.On(inks[i/s.Cols]), cell)
		}
	}
}
