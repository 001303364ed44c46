package engine_test

import (
	"math"
	"testing"

	"github.com/zxnim/zxnim/engine"
)

// solve searches every line of play, with no knowledge of the formula.
// wins[n] is whether the player who faces n pieces can force a win.
func solve(pile int, rules engine.Rules) (wins []bool) {
	wins = make([]bool, pile+1)
	wins[0] = !rules.LastWins
	for left := 1; left <= pile; left++ {
		for n := 1; n <= rules.Max && n <= left; n++ {
			wins[left] = wins[left] || !wins[left-n]
		}
	}
	return wins
}

func TestExpertAgreesWithBruteForce(t *testing.T) {
	for _, lastWins := range []bool{false, true} {
		for most := 1; most <= 20; most++ {
			rules := engine.Rules{Max: most, LastWins: lastWins}
			wins := solve(200, rules)
			for left := 1; left <= 200; left++ {
				p := position(t, left, rules)
				n := engine.Expert.Choose(p, 0)
				take(t, p, n)
				if wins[left] && wins[left-n] || !wins[left] && n != 1 {
					t.Fatalf("%+v: Expert takes %d", p, n)
				}
				if _, won := p.WinningTake(); won != wins[left] {
					t.Fatalf("%+v: won is %v", p, won)
				}
				for n := 1; n <= p.Limit(); n++ {
					if got := p.IsMistake(n); got != (wins[left] && wins[left-n]) {
						t.Fatalf("%+v: IsMistake(%d) is %v", p, n, got)
					}
				}
				if s := p.Split(); s.Last+s.Groups*s.Size+s.Spare != left || s.Size != most+1 {
					t.Fatalf("%+v splits as %+v", p, s)
				}
			}
		}
	}
}

func TestHugeGames(t *testing.T) {
	for lastWins, want := range map[bool]int{false: math.MaxInt - 1, true: math.MaxInt} {
		p := position(t, math.MaxInt, engine.Rules{Max: math.MaxInt, LastWins: lastWins})
		if got := engine.Expert.Choose(p, 0); got != want {
			t.Errorf("LastWins %v: Expert takes %d, want %d", lastWins, got, want)
		}
		take(t, p, engine.Easy.Choose(p, 1))
	}
}

func TestNoviceSeesTheEnd(t *testing.T) {
	for _, c := range []struct {
		left     int
		lastWins bool
		want     int
	}{{1, false, 1}, {2, false, 1}, {5, false, 4}, {1, true, 1}, {5, true, 5}} {
		p := position(t, c.left, engine.Rules{Max: 5, LastWins: c.lastWins})
		for seed := range uint64(50) {
			if got := engine.Novice.Choose(p, seed); got != c.want {
				t.Fatalf("%+v: takes %d", c, got)
			}
		}
	}
}

func TestRandomMovesAreUniform(t *testing.T) {
	for _, c := range []struct {
		level       engine.Level
		left, limit int
	}{{engine.Easy, 20, 5}, {engine.Easy, 3, 3}, {engine.Novice, 6, 5}} {
		p := position(t, c.left, engine.Rules{Max: 5})
		checkUniform(t, 1, c.limit, func(seed uint64) int { return c.level.Choose(p, seed) })
	}
}

func TestSuccessiveMovesAreIndependent(t *testing.T) {
	first := position(t, 30, engine.Rules{Max: 3})
	second := take(t, first, 1)
	checkUniform(t, 4, 12, func(seed uint64) int {
		return 3*engine.Easy.Choose(first, seed) + engine.Easy.Choose(second, seed)
	})
}
