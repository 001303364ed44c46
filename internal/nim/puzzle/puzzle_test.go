package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// solver finds winning moves by trying them all, with no help from the engine.
type solver struct {
	takes []int
	known map[match.Sizes]bool
}

func newSolver(start match.Start) solver {
	s := solver{takes: start.Takes.List(), known: map[match.Sizes]bool{{}: start.LastWins}}
	if len(s.takes) == 0 {
		s.takes = []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	}
	return s
}

// safe reports whether it wins to leave those piles.
func (s solver) safe(sizes match.Sizes) bool {
	slices.Sort(sizes[:])
	safe, known := s.known[sizes]
	if !known {
		safe = s.winningMove(sizes) == match.Move{}
		s.known[sizes] = safe
	}
	return safe
}

func (s solver) winningMove(sizes match.Sizes) match.Move {
	for pile := range sizes {
		for _, take := range s.takes {
			after := sizes
			after[pile] -= take
			if after[pile] >= 0 && s.safe(after) {
				return match.Move{Pile: pile, Take: take}
			}
		}
	}
	return match.Move{}
}

// wins plays a start out against the computer, and reports whether the player won.
func wins(t *testing.T, start match.Start, answer match.Move, choose func(match.Match) match.Move) bool {
	t.Helper()
	m, err := match.New(start).Play(answer)
	for m = m.Reply(); err == nil && !m.Now().Over(); m = m.Reply() {
		m, err = m.Play(choose(m))
	}
	if err != nil {
		t.Fatalf("%s: %v", m.FullID(), err)
	}
	return !m.Lost()
}

// solvers shares what has been found among the starts that have the same rules.
type solvers map[match.Start]solver

// prove requires that a search wins a puzzle, and that taking the most or the least never does.
func (known solvers) prove(t *testing.T, p Puzzle) (answer match.Move) {
	t.Helper()
	start := p.Start
	if m, err := match.ParseID(start.ID()); err != nil || m.Start != start || start.First != match.Ask || !start.Level.Perfect() {
		t.Fatalf("puzzle %s is %+v: %v", p.Key(), start, err)
	}
	rules := match.Start{Takes: start.Takes, LastWins: start.LastWins}
	if known[rules].known == nil {
		known[rules] = newSolver(start)
	}
	s := known[rules]
	answer = match.GoFirst
	if s.safe(start.Sizes) {
		answer = match.GoSecond
	}
	if !wins(t, start, answer, func(m match.Match) match.Move {
		var sizes match.Sizes
		copy(sizes[:], m.Now().Sizes())
		return s.winningMove(sizes)
	}) {
		t.Errorf("puzzle %s cannot be won", p.Key())
	}
	for name, choose := range map[string]func(match.Match) match.Move{
		"the most":  func(m match.Match) match.Move { return slices.MaxFunc(m.Now().LegalMoves(), byTake) },
		"the least": func(m match.Match) match.Move { return slices.MinFunc(m.Now().LegalMoves(), byTake) },
	} {
		if wins(t, start, match.GoFirst, choose) || wins(t, start, match.GoSecond, choose) {
			t.Errorf("puzzle %s is won by always taking %s", p.Key(), name)
		}
	}
	return answer
}

func TestEveryRungCanBeWonButNotCarelessly(t *testing.T) {
	known, seconds := solvers{}, map[int]int{}
	for i, p := range Ladder() {
		if known.prove(t, p) == match.GoSecond {
			seconds[i/PerStage]++
		}
		if found, err := Find(p.Key()); err != nil || found != p || yieldsToHabit(p.Start) || p.Secret() == nil {
			t.Errorf("puzzle %d: %+v, %v", i+1, found, err)
		}
	}
	if len(seconds) != len(stages) {
		t.Errorf("in some stage it is always right to start: %v", seconds)
	}
}

func TestAHabitThatWinsIsNoticed(t *testing.T) {
	for _, id := range []string{"sticks-9-t135-w-x-a-1", "sticks-4-t134-w-x-a-1", "rows-11-w-x-a-1"} {
		if m, _ := match.ParseID(id); !yieldsToHabit(m.Start) {
			t.Errorf("%s needs no thought", id)
		}
	}
}

func TestTenYearsCanBeWonAndGetHarderThroughEachWeek(t *testing.T) {
	t.Parallel()
	first, _ := host.ParseDate("2026-12-28")
	known, seconds, yesterday := solvers{}, 0, 0
	const days = 3660
	for date := first; date < first+days; date++ {
		p := Daily(date)
		if known.prove(t, p) == match.GoSecond {
			seconds++
		}
		today := odds(p.Start)
		if date.Time().Weekday() != time.Monday && today <= yesterday {
			t.Errorf("%v has odds of %d, after %d", date, today, yesterday)
		}
		yesterday = today
	}
	if seconds < days/4 || seconds > days/2 {
		t.Errorf("it is right to go second on %d days of %d", seconds, days)
	}
}

// People share these puzzles and keep their results. Lines may be added to the file, and never changed.
func TestPuzzlesNeverChange(t *testing.T) {
	for line := range strings.Lines(testrig.Read(t, "testdata/pinned.txt")) {
		key, _, _ := strings.Cut(line, " ")
		p, err := Find(key)
		if err != nil {
			t.Fatal(err)
		}
		m := match.New(p.Start)
		for !m.Now().Over() {
			m, _ = m.Play(m.Now().WinningMoves()[0])
			m = m.Reply()
		}
		if got := fmt.Sprintln(key, m.FullID()); got != line {
			t.Errorf("got %swant %s", got, line)
		}
	}
}

func TestFindRefusesWhatIsNoPuzzle(t *testing.T) {
	for _, key := range []string{"", "0", "31", "-1", "2027-02-30", "daily"} {
		if _, err := Find(key); err == nil {
			t.Errorf("%q is a puzzle", key)
		}
	}
}
