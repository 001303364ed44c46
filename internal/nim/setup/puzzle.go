package setup

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/screen/host"
)

// DailyPuzzle is the value of the option puzzle for that of the player's own day.
const DailyPuzzle = "daily"

func (o *Options) puzzleOption() Option {
	allowed := fmt.Sprintf("1 to %d, %s, or a date such as 2027-01-31", len(puzzle.Ladder()), DailyPuzzle)
	return Option{
		Name: "puzzle", Values: "PUZZLE", Help: "the puzzle to open: " + allowed,
		set: func(value string) error {
			if strings.EqualFold(value, DailyPuzzle) {
				o.Puzzle = DailyPuzzle
				return nil
			}
			p, err := puzzle.Find(value)
			if err != nil {
				return fmt.Errorf("puzzle cannot be %.40q: use %s", value, allowed)
			}
			o.Puzzle = p.Key()
			return nil
		},
		get: func() string { return o.Puzzle },
	}
}

// ChosenPuzzle returns the puzzle that the options ask for, and reports whether there is one.
func (o Options) ChosenPuzzle(today host.Date) (puzzle.Puzzle, bool) {
	if o.Puzzle == DailyPuzzle {
		return puzzle.Daily(today), true
	}
	p, err := puzzle.Find(o.Puzzle)
	return p, err == nil
}
