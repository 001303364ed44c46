package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/engine"
)

// checkUniform holds consecutive seeds, as people choose them, to a χ² test.
func checkUniform(t *testing.T, lo, hi int, draw func(seed uint64) int) {
	t.Helper()
	const each = 500
	counts := make([]float64, hi-lo+1)
	for seed := range uint64(each * len(counts)) {
		n := draw(seed)
		if n < lo || n > hi {
			t.Fatalf("seed %d drew %d, outside %d to %d", seed, n, lo, hi)
		}
		counts[n-lo]++
	}
	chi := 0.0
	for _, count := range counts {
		chi += (count - each) * (count - each) / each
	}
	freedom := float64(hi - lo)
	if slices.Contains(counts, 0) || chi > freedom+5*math.Sqrt(2*freedom) {
		t.Errorf("%d to %d is not uniform: χ² is %.1f for %v", lo, hi, chi, counts)
	}
}

func TestDealsAreUniform(t *testing.T) {
	checkUniform(t, 10, 30, func(seed uint64) int { return engine.Sticks.Deal(seed).Left() })
	checkUniform(t, 3, 8, func(seed uint64) int { return engine.Sticks.Deal(seed).Rules().Max })
	checkUniform(t, 10, 21, func(seed uint64) int { return engine.Stones.Deal(seed).Left() })
	checkUniform(t, 3, 3, func(seed uint64) int { return engine.Stones.Deal(seed).Rules().Max })
	starts := engine.Sticks.Starts()
	checkUniform(t, 0, 125, func(seed uint64) int { return slices.Index(starts, engine.Sticks.Deal(seed)) })
}

func TestTossIsFair(t *testing.T) {
	checkUniform(t, 1, 6, func(seed uint64) int { die, _ := engine.Toss(seed); return die })
	checkUniform(t, 0, 1, func(seed uint64) int { return int(engine.Stones.Deal(seed).Turn()) })
}

func TestTurnsAlternateAfterEitherToss(t *testing.T) {
	started := map[engine.Player]bool{}
	for seed := range uint64(20) {
		p := engine.Stones.Deal(seed)
		_, turn := engine.Toss(seed)
		started[turn] = true
		for ; !p.Over(); turn = turn.Other() {
			if p.Turn() != turn {
				t.Fatalf("seed %d: the wrong player moves in %+v", seed, p)
			}
			p = take(t, p, engine.Easy.Choose(p, seed))
		}
	}
	if len(started) != 2 {
		t.Errorf("only %v started", started)
	}
}

func TestTwentySticksStartsAreLost(t *testing.T) {
	starts := engine.Sticks.Starts()
	won := slices.DeleteFunc(slices.Clone(starts), func(p engine.Position) bool {
		_, won := p.WinningTake()
		return !won
	})
	if len(starts) != 126 || len(won) != 106 {
		t.Errorf("%d of %d starts are won, want 106 of 126", len(won), len(starts))
	}
}

// Scripts and game IDs store seeds, so these values may never change.
func TestSeedsKeepTheirMeaning(t *testing.T) {
	for seed, want := range map[uint64]string{
		0:              "18/3 stones 12 die 4 easy 3121131312",
		1:              "13/5 stones 13 die 3 easy 3343",
		1985:           "18/3 stones 12 die 3 easy 222113322",
		math.MaxUint32: "24/7 stones 21 die 1 easy 356514",
	} {
		p := engine.Sticks.Deal(seed)
		die, _ := engine.Toss(seed)
		got := fmt.Sprintf("%d/%d stones %d die %d easy ", p.Left(), p.Rules().Max, engine.Stones.Deal(seed).Left(), die)
		for !p.Over() {
			n := engine.Easy.Choose(p, seed)
			got += fmt.Sprint(n)
			p = take(t, p, n)
		}
		if got != want {
			t.Errorf("seed %d means %q, want %q", seed, got, want)
		}
	}
}
