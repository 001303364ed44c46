package art

import (
	"strings"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Ending is the result of a game. It fills the panel, under the last position.
type Ending struct {
	Outcome Outcome
	Words   string // the traditional ones, which FLASH
}

// Outcome is how a game ended for the player.
type Outcome int

// The outcomes.
const (
	Won   Outcome = iota // or played between two people
	Lost                 // to the computer
	Tried                // lost, but told kindly
)

var cup = named("cup")

var outcomes = [...]struct {
	banner string
	beside picture
	inks   [4]screen.Color // from the top of the letters down
}{
	Won:   {"BRAVO!", cup, [...]screen.Color{screen.White, screen.Yellow, screen.Yellow, screen.Red}},
	Lost:  {"OH NO!", named("tomb"), [...]screen.Color{screen.White, screen.Cyan, screen.Cyan, screen.Magenta}},
	Tried: {"OH WELL", named("flower"), [...]screen.Color{screen.White, screen.Cyan, screen.Cyan, screen.Green}},
}

var letters = func() map[rune]picture {
	letters := map[rune]picture{}
	for _, r := range "!ABEHLNORVW" {
		letters[r] = named("letter-" + strings.ToLower(string(r)))
	}
	return letters
}()

// Draw draws the ending under a floor. It is roomier under one that is a row above FloorRow.
func (e Ending) Draw(c *ui.Canvas, floor int) {
	top, outcome := floor+1, outcomes[e.Outcome]
	beside := outcome.beside()
	col := (screen.Cols - bannerCols(outcome.banner)) / 2
	margin := max(1, col-beside.Cols-2)
	beside.extend(c, ui.Cells(top, margin, beside.Cols, len(outcome.inks)))
	beside.extend(c, ui.Cells(top, screen.Cols-margin-beside.Cols, beside.Cols, len(outcome.inks)))
	for _, r := range outcome.banner {
		if r != ' ' {
			letters[r]().shade(c, top, col, outcome.inks[:])
		}
		col += bannerCols(string(r))
	}
	c.Centre(FootRow, ui.Colors{Ink: screen.Yellow, Flash: true}, e.Words)
}

func bannerCols(banner string) (cols int) {
	for _, r := range banner {
		if r == ' ' {
			cols++
		} else {
			cols += letters[r]().Cols
		}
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
