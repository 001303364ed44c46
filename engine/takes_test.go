package engine_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/engine"
)

// everySet returns the numbers of all 256 take sets.
func everySet() [][]int {
	sets := [][]int{{1}}
	for n := 2; n <= engine.LargestTake; n++ {
		for _, set := range sets {
			sets = append(sets, append(slices.Clone(set), n))
		}
	}
	return sets
}

func takeSet(t *testing.T, numbers ...int) engine.Takes {
	t.Helper()
	takes, err := engine.NewTakes(numbers...)
	if err != nil {
		t.Fatal(err)
	}
	return takes
}

func TestABadSetIsRefusedWithTheReason(t *testing.T) {
	for want, numbers := range map[string][]int{"must hold 1": {2, 3}, "hold 1, so": nil, "not 10": {1, 10}, "not 0": {0, 1}, "not -1": {-1}, "3 is in the set twice": {1, 3, 3}} {
		if _, err := engine.NewTakes(numbers...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", numbers, err, want)
		}
	}
	if _, err := engine.NewPosition(5, engine.Rules{Max: 3, Takes: takeSet(t, 1)}, engine.PlayerOne); err == nil {
		t.Error("a maximum went with a set")
	}
}

func TestOnlyTheSetsNumbersCanBeTaken(t *testing.T) {
	takes := takeSet(t, 9, 1, 4)
	one, _ := engine.NewPosition(8, engine.Rules{Takes: takes}, engine.PlayerOne)
	several, _ := engine.NewPiles([]int{8, 1}, false, engine.PlayerOne)
	for take, want := range map[int]error{0: engine.ErrTooFew, 1: nil, 2: engine.ErrNotInSet, 4: nil, 9: engine.ErrOverPile, math.MaxInt: engine.ErrNotInSet} {
		_, ofOne := one.Take(take)
		_, ofSeveral := several.WithTakes(takes).Take(engine.Move{Take: take})
		if !errors.Is(ofOne, want) || !errors.Is(ofSeveral, want) {
			t.Errorf("taking %d: got %v and %v, want %v", take, ofOne, ofSeveral, want)
		}
	}
	if one.Limit() != 4 || takes.String() != "1,4,9" {
		t.Errorf("with %v the limit is %d", takes, one.Limit())
	}
}

// The search knows only the rules. It goes far past every period.
func TestOnePileAgreesWithASearchForEverySet(t *testing.T) {
	for _, set := range everySet() {
		for _, lastWins := range []bool{false, true} {
			takes := takeSet(t, set...)
			pattern, safe := takes.Pattern(lastWins), []bool{lastWins}
			for n := 1; n <= 600; n++ {
				want := slices.DeleteFunc(slices.Clone(set), func(take int) bool { return take > n || !safe[n-take] })
				safe = append(safe, len(want) == 0)
				p, _ := engine.NewPosition(n, engine.Rules{Takes: takes, LastWins: lastWins}, engine.PlayerOne)
				if !slices.Equal(p.WinningTakes(), want) || takes.Safe(n, lastWins) != safe[n] {
					t.Fatalf("%v from %d, last wins %v: got %v, want %v", set, n, lastWins, p.WinningTakes(), want)
				}
			}
			checkPattern(t, pattern, safe)
			const huge = math.MaxInt
			if takes.Safe(huge, lastWins) != slices.Contains(pattern.Remainders, huge%pattern.Period) {
				t.Errorf("%v: the largest pile breaks the pattern", set)
			}
		}
	}
}

// checkPattern requires a pattern to be true, to begin as early as it can, and to have no shorter period.
func checkPattern(t *testing.T, p engine.Pattern, safe []bool) {
	t.Helper()
	for n := max(p.From-1, 0); n < len(safe); n++ {
		if follows := safe[n] == slices.Contains(p.Remainders, n%p.Period); follows != (n >= p.From) {
			t.Fatalf("%+v is wrong about %d", p, n)
		}
	}
	for period := 1; period < p.Period; period++ {
		if slices.Equal(safe[300:len(safe)-period], safe[300+period:]) {
			t.Fatalf("%+v repeats every %d", p, period)
		}
	}
}

// A position is a number of four digits, one for each row, so a move leads to a smaller number.
func TestFourRowsOfNineAgreeWithASearchForEverySet(t *testing.T) {
	t.Parallel()
	places := []int{1000, 100, 10, 1}
	for i, set := range everySet() {
		takes := takeSet(t, set...)
		for _, lastWins := range []bool{false, true} {
			safe := [10000]bool{lastWins}
			var want []engine.Move
			for n := 1; n < len(safe); n++ {
				sizes := []int{n / 1000, n / 100 % 10, n / 10 % 10, n % 10}
				want = want[:0]
				for pile, size := range sizes {
					for _, take := range set {
						if take <= size && safe[n-take*places[pile]] {
							want = append(want, engine.Move{Pile: pile, Take: take})
						}
					}
				}
				safe[n] = len(want) == 0
				if i%51 != 0 && !slices.IsSorted(sizes) { // a few sets show that the order does not matter
					continue
				}
				p, _ := engine.NewPiles(sizes, lastWins, engine.PlayerOne)
				if got := p.WithTakes(takes).WinningMoves(); !slices.Equal(got, want) {
					t.Fatalf("%v from %v, last wins %v: got %v, want %v", set, sizes, lastWins, got, want)
				}
			}
		}
	}
}

func TestLongRowsAgreeWithASearch(t *testing.T) {
	const longest = 36
	for _, set := range [][]int{{1, 3, 4}, {1, 6, 9}, {1, 4, 7, 8}, {1, 2, 5, 6, 9}} {
		for _, lastWins := range []bool{false, true} {
			safe := map[[3]int]bool{{}: lastWins}
			for n := 1; n < longest*longest*longest/4; n++ {
				sizes := [3]int{n / longest / longest, n / longest % longest, n % longest}
				wins := 0
				for pile := range sizes {
					for _, take := range set {
						after := sizes
						after[pile] -= take
						if safe[after] {
							wins++
						}
					}
				}
				safe[sizes] = wins == 0
				p, _ := engine.NewPiles(sizes[:], lastWins, engine.PlayerOne)
				if got := p.WithTakes(takeSet(t, set...)).WinningMoves(); len(got) != wins {
					t.Fatalf("%v from %v, last wins %v: got %v, want %d moves", set, sizes, lastWins, got, wins)
				}
			}
		}
	}
}

func TestEveryLevelKeepsToTheSetAndExpertNeverErrs(t *testing.T) {
	for seed, set := range everySet() {
		takes, lastWins := takeSet(t, set...), seed%3 == 0
		for _, level := range []engine.Level{engine.Easy, engine.Novice, engine.Expert} {
			one, err := engine.NewPosition(30, engine.Rules{Takes: takes, LastWins: lastWins}, engine.PlayerOne)
			for err == nil && !one.Over() {
				take := level.Choose(one, uint64(seed))
				perfect := level == engine.Expert || level == engine.Novice && one.Left() <= slices.Max(set)
				if perfect && one.IsMistake(take) {
					t.Fatalf("%v took %d from %d with %v", level, take, one.Left(), set)
				}
				one, err = one.Take(take)
			}
			several, _ := engine.NewPiles([]int{9, 4, 7}, lastWins, engine.PlayerOne)
			for several = several.WithTakes(takes); err == nil && !several.Over(); {
				move := level.ChooseMove(several, uint64(seed))
				if level == engine.Expert && several.IsMistake(move) {
					t.Fatalf("Expert made %v in %v with %v", move, several.Sizes(), set)
				}
				several, err = several.Take(move)
			}
			if err != nil {
				t.Fatalf("%v with %v: %v", level, set, err)
			}
		}
	}
}
