package save

import (
	"fmt"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/screen/host"
)

const someDay host.Date = 20820 // 2 January 2027

// try returns a finished game of a puzzle, which the player has won or has thrown away.
func try(p puzzle.Puzzle, key string, win bool) Game {
	m := match.New(p.Start)
	for !m.Now().Over() {
		moves := m.Now().WinningMoves()
		if !win {
			moves = m.Now().LegalMoves()
		}
		m, _ = m.Play(moves[0])
		m = m.Reply()
	}
	return Game{Match: m, Key: key, Puzzle: p.Key()}
}

// Each letter is a step: a Win, a Loss, the Same loss in another window, a Helped win, or a Review.
func TestAPuzzlesRecord(t *testing.T) {
	rung, day := puzzle.Ladder()[8], puzzle.Daily(someDay)
	for _, c := range []struct {
		puzzle puzzle.Puzzle
		steps  string
		want   Progress
	}{
		{rung, "W", Progress{Solved: true, Unaided: true}},
		{rung, "LSLWL", Progress{Solved: true, Unaided: true, Losses: 2}},
		{rung, "H", Progress{Solved: true}},
		{rung, "WHR", Progress{Solved: true, Unaided: true}},
		{rung, "LRW", Progress{Solved: true, Losses: 1}},
		{rung, "LRWRW", Progress{Solved: true, Unaided: true, Losses: 1}},
		{day, "HW", Progress{Solved: true}},
	} {
		var s State
		for i, step := range c.steps {
			game := try(c.puzzle, fmt.Sprint(i), step == 'W' || step == 'H')
			game.Helped = step == 'H'
			switch step {
			case 'R':
				s = ShowPuzzle(c.puzzle.Key())(s)
			case 'S':
				game.Key = fmt.Sprint(i - 1)
				fallthrough
			default:
				s = keep(game)(s)
			}
		}
		if got := s.Progress(c.puzzle); got != c.want || len(s.Scores) > 0 {
			t.Errorf("%s after %s: got %+v, and the scores %v", c.puzzle.Key(), c.steps, got, s.Scores)
		}
	}
}

func TestStreaks(t *testing.T) {
	type play struct{ day, begun host.Date }
	for name, c := range map[string]struct {
		plays []play
		today host.Date
		want  int
	}{
		"none":                       {nil, 0, 0},
		"three days":                 {[]play{{0, 0}, {1, 1}, {2, 2}}, 2, 3},
		"today is still to come":     {[]play{{0, 0}, {1, 1}}, 2, 2},
		"a day is missed":            {[]play{{0, 0}, {1, 1}}, 3, 0},
		"it starts again":            {[]play{{0, 0}, {1, 1}, {3, 3}}, 3, 1},
		"the clock was ahead":        {[]play{{0, 0}, {400, 400}, {1, 1}}, 1, 2},
		"the clock is behind":        {[]play{{0, 0}, {1, 1}, {2, 2}}, 0, 3},
		"links from other zones":     {[]play{{0, 1}, {1, 1}, {2, 1}}, 2, 3},
		"an old link mends no break": {[]play{{0, 0}, {2, 2}, {3, 3}, {1, 3}}, 3, 2},
	} {
		var s State
		for i, play := range c.plays {
			p := puzzle.Daily(someDay + play.day)
			s = BeginPuzzle(p, someDay+play.begun)(s)
			s = keep(try(p, fmt.Sprint(i), true))(s)
		}
		if got := s.Streak(someDay + c.today); got != c.want {
			t.Errorf("%s: the streak is %d, want %d", name, got, c.want)
		}
	}
}

func TestBoast(t *testing.T) {
	s := State{Puzzles: map[string]Progress{
		"2027-01-01": {Solved: true, OnTime: true}, "2027-01-02": {Solved: true, Unaided: true, Losses: 1, OnTime: true}, "2027-01-05": {Solved: true},
	}}
	for day, want := range map[host.Date]string{
		-1: "Nim 2027-01-01: solved with help at try 1. Streak 1.",
		0:  "Nim 2027-01-02: solved unaided at try 2. Streak 2.", 1: "Nim 2027-01-03: not solved yet.", 3: "Nim 2027-01-05: solved with help at try 1.",
	} {
		if got := s.ResultLine(puzzle.Daily(someDay + day)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
