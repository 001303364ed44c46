package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/screen/host"
)

// span is an inclusive range of whole numbers.
type span struct{ lo, hi int }

// grade is the kind of puzzle that a day of the week has.
type grade struct {
	game     match.Game
	rows     int
	size     span // of the pile, or of each row
	takes    span // how many numbers the set has besides 1
	largest  int  // in the set
	lastWins bool
	odds     span
}

// week gets harder from Monday on. People share their results, so a day's puzzle
// must never change: nor may these numbers, the order of the draws, odds or habits.
var week = map[time.Weekday]grade{
	time.Monday:    {match.Sticks, 1, span{9, 21}, span{1, 3}, 6, true, span{8, 29}},
	time.Tuesday:   {match.Stones, 1, span{14, 26}, span{2, 3}, 8, true, span{30, 79}},
	time.Wednesday: {match.Sticks, 1, span{20, 30}, span{2, 4}, 9, false, span{80, 199}},
	time.Thursday:  {match.Rows, 2, span{4, 9}, span{2, 5}, 8, true, span{200, 799}},
	time.Friday:    {match.Rows, 3, span{2, 9}, span{2, 4}, 7, true, span{800, 3_999}},
	time.Saturday:  {match.Rows, 3, span{4, 9}, span{2, 4}, 8, false, span{4_000, 19_999}},
	time.Sunday:    {match.Rows, 4, span{3, 9}, span{2, 4}, 9, false, span{20_000, 1 << 30}},
}

// Daily returns the puzzle of a day. It draws starts of the day's grade until one is
// as hard as that asks, and is lost by every careless habit.
func Daily(date host.Date) Puzzle {
	weekday := date.Time().Weekday()
	g, d := week[weekday], dice{rand.NewPCG(uint64(date), 0x6e696d)}
	answer := []match.Move{match.GoFirst, match.GoFirst, match.GoSecond}[d.roll(span{0, 2})]
	start := g.draw(d)
	for start.Opening().WinningMoves()[0] != answer || !g.fits(start) {
		start = g.draw(d)
	}
	p := Puzzle{Date: date, Name: weekday.String(), Start: start}
	p.Clue = fmt.Sprintf("%d is safe to leave. So is a larger count if no move from it leaves a safe one. See puzzle 9.", leastSafe(start))
	if g.game == match.Rows {
		p.Clue = "Press Worths on the board to find each row's worth. For a lesson, press How?"
	}
	return p
}

// leastSafe returns the smallest count of one pile that it wins to leave.
func leastSafe(start match.Start) int {
	if start.LastWins {
		return 0
	}
	return 1
}

func (g grade) fits(start match.Start) bool {
	if slices.Max(start.Takes.List()) > slices.Max(start.Sizes[:]) {
		return false
	}
	n := odds(start)
	return g.odds.lo <= n && n <= g.odds.hi && !yieldsToHabit(start)
}

func (g grade) draw(d dice) match.Start {
	start := match.Start{Game: g.game, Level: match.Expert, First: match.Ask, LastWins: g.lastWins, Seed: uint32(d.roll(span{0, 999}))}
	if g.game == match.Rows {
		copy(start.Sizes[:], d.distinct(g.rows, g.size))
	} else {
		start.Sizes[0] = d.roll(g.size)
	}
	others := d.distinct(d.roll(g.takes), span{2, g.largest})
	start.Takes, _ = engine.NewTakes(append(others, 1)...) // they are distinct, and in range
	return start
}

// dice draw from PCG directly, as its output is specified and rand.IntN's is not.
type dice struct{ source *rand.PCG }

func (d dice) roll(s span) int { return s.lo + int(d.source.Uint64()%uint64(s.hi-s.lo+1)) }

// distinct returns n different numbers, smallest first.
func (d dice) distinct(n int, s span) (numbers []int) {
	for len(numbers) < n {
		if number := d.roll(s); !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers
}
