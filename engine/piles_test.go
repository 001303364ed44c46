package engine_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/engine"
)

func piles(t testing.TB, lastWins bool, sizes ...int) engine.Piles {
	p, err := engine.NewPiles(sizes, lastWins, engine.PlayerOne)
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
	return p
}

func play(t *testing.T, p engine.Piles, m engine.Move) engine.Piles {
	t.Helper()
	next, err := p.Take(m)
	if err != nil {
		t.Fatalf("%v: %v", p.Sizes(), err)
	}
	return next
}

func TestBadPilesAreRefused(t *testing.T) {
	for _, sizes := range [][]int{nil, {0}, {0, 0}, {3, -1}} {
		if _, err := engine.NewPiles(sizes, false, engine.PlayerOne); err == nil {
			t.Errorf("%v is accepted", sizes)
		}
	}
	if _, err := engine.NewPiles([]int{1}, false, 2); err == nil {
		t.Error("a third player is accepted")
	}
}

func TestIllegalMovesLeaveThePiles(t *testing.T) {
	p := piles(t, false, 3, 0)
	for m, want := range map[engine.Move]error{
		{Pile: -1, Take: 1}: engine.ErrNoPile,
		{Pile: 2, Take: 1}:  engine.ErrNoPile,
		{Pile: 0, Take: 0}:  engine.ErrTooFew,
		{Pile: 0, Take: 4}:  engine.ErrOverPile,
		{Pile: 1, Take: 1}:  engine.ErrOverPile,
	} {
		if got, err := p.Take(m); got != p || !errors.Is(err, want) {
			t.Errorf("%+v gives %v, %v", m, got.Sizes(), err)
		}
	}
	var over engine.Piles
	if _, err := over.Take(engine.Move{Take: 1}); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("after the end: %v", err)
	}
	if m := engine.Easy.ChooseMove(over, 0); m != (engine.Move{}) || over.WinningMoves() != nil {
		t.Errorf("after the end, Easy plays %+v and %v win", m, over.WinningMoves())
	}
}

func TestPilesShareNothing(t *testing.T) {
	sizes := []int{3, 5}
	p := piles(t, false, sizes...)
	sizes[0], p.Sizes()[1] = 9, 9
	next := play(t, p, engine.Move{Pile: 1, Take: 2})
	if p != piles(t, false, 3, 5) || !slices.Equal(next.Sizes(), []int{3, 3}) || next.Turn() != engine.PlayerTwo {
		t.Errorf("%v is followed by %v for %v", p.Sizes(), next.Sizes(), next.Turn())
	}
}

func TestTheLastOfSeveralPilesDecides(t *testing.T) {
	for lastWins, want := range map[bool]engine.Player{false: engine.PlayerTwo, true: engine.PlayerOne} {
		p := piles(t, lastWins, 0, 2)
		if _, over := p.Winner(); over {
			t.Error("there is a winner before the end")
		}
		if got, over := play(t, p, engine.Move{Pile: 1, Take: 2}).Winner(); !over || got != want {
			t.Errorf("LastWins %v: the winner is %v, %v", lastWins, got, over)
		}
	}
}

// Four rows of 0 to 9 are the digits of a number, so every move leads to a
// smaller number, and one pass upwards searches every line of play.
var place = [4]int{1000, 100, 10, 1}

type outcome struct {
	winning []engine.Move
	wins    bool
	length  int // the moves left if the winner hurries and the loser delays
}

func search(lastWins bool) []outcome {
	all := make([]outcome, 10000)
	all[0].wins = !lastWins
	for n := 1; n < len(all); n++ {
		o, quickest := &all[n], math.MaxInt
		for pile, unit := range place {
			for take := 1; take <= n/unit%10; take++ {
				next := all[n-take*unit]
				o.length = max(o.length, next.length+1)
				if !next.wins {
					o.winning = append(o.winning, engine.Move{Pile: pile, Take: take})
					quickest = min(quickest, next.length+1)
				}
			}
		}
		if o.winning != nil {
			o.wins, o.length = true, quickest
		}
	}
	return all
}

func TestPilesAgreeWithBruteForce(t *testing.T) {
	for _, lastWins := range []bool{false, true} {
		all := search(lastWins)
		for n := 1; n < len(all); n++ {
			want, sizes := all[n], []int{n / 1000, n / 100 % 10, n / 10 % 10, n % 10}
			p := piles(t, lastWins, sizes...)
			if got := p.WinningMoves(); !slices.Equal(got, want.winning) {
				t.Fatalf("%v, LastWins %v: %v win, want %v", sizes, lastWins, got, want.winning)
			}
			for pile, size := range sizes {
				for take := 1; take <= size; take++ {
					if got := p.IsMistake(engine.Move{Pile: pile, Take: take}); got != (want.wins && all[n-take*place[pile]].wins) {
						t.Fatalf("%v, LastWins %v: IsMistake(%d from %d) is %v", sizes, lastWins, take, pile, got)
					}
				}
			}
			seed := uint64(n)
			expert, easy := engine.Expert.ChooseMove(p, seed), engine.Easy.ChooseMove(p, seed)
			play(t, p, expert)
			play(t, p, easy)
			next := all[n-expert.Take*place[expert.Pile]]
			if want.wins && next.wins || !want.wins && next.length+1 != want.length {
				t.Fatalf("%v, LastWins %v: Expert plays %+v", sizes, lastWins, expert)
			}
			novice := easy
			if len(slices.DeleteFunc(sizes, func(size int) bool { return size == 0 })) <= 2 {
				novice = expert
			}
			if got := engine.Novice.ChooseMove(p, seed); got != novice {
				t.Fatalf("%v: Novice plays %+v, want %+v", p.Sizes(), got, novice)
			}
		}
	}
}

func TestHugePiles(t *testing.T) {
	p := piles(t, false, math.MaxInt, math.MaxInt, math.MaxInt-1)
	want := []engine.Move{{Pile: 0, Take: math.MaxInt - 1}, {Pile: 1, Take: math.MaxInt - 1}, {Pile: 2, Take: math.MaxInt - 1}}
	if got := p.WinningMoves(); !slices.Equal(got, want) || p.Left() != math.MaxInt {
		t.Errorf("%v win, and %d are left", got, p.Left())
	}
	play(t, p, engine.Easy.ChooseMove(p, 1))
	if got := len(piles(t, true, slices.Repeat([]int{5}, 100_001)...).WinningMoves()); got != 100_001 {
		t.Errorf("%d moves win", got)
	}
}

func TestChoicesAmongPilesAreUniform(t *testing.T) {
	p := piles(t, false, 3, 5, 7)
	checkUniform(t, 0, 2, func(seed uint64) int { return engine.Expert.ChooseMove(p, seed).Pile })
	p = piles(t, false, 0, 3, 3, 3)
	checkUniform(t, 4, 12, func(seed uint64) int {
		m := engine.Easy.ChooseMove(p, seed)
		return 3*m.Pile + m.Take
	})
}

func TestDealtPilesAreWorthPlaying(t *testing.T) {
	lost, counts := 0, map[int]int{}
	for seed := range uint64(900) {
		p := engine.DealPiles(seed)
		sizes := p.Sizes()
		if p != piles(t, false, sizes...) || p.Left() < 10 || !slices.IsSorted(sizes) ||
			sizes[0] < 1 || slices.Max(sizes) > 9 || len(slices.Compact(sizes)) != p.Len() {
			t.Fatalf("seed %d deals %v", seed, p.Sizes())
		}
		counts[p.Len()]++
		if p.WinningMoves() == nil {
			lost++
		}
	}
	if lost < 250 || lost > 350 || len(counts) != 3 || counts[2]+counts[3]+counts[4] != 900 {
		t.Errorf("of 900 deals %d are lost, and the numbers of piles are %v", lost, counts)
	}
}

// Stored games depend on these draws.
func TestSeedsKeepTheirMeaningForPiles(t *testing.T) {
	for seed, want := range map[uint64]string{
		0:              "[1 2 6 9] b1 d3 b1 a1 c2 d2 c3 d4 c1",
		1:              "[2 9] a2 b8 b1",
		380810:         "[1 6 7] c6 b5 b1 c1 a1",
		math.MaxUint64: "[1 5 9] a1 c4 c4 b5 c1",
	} {
		p := engine.DealPiles(seed)
		got := fmt.Sprint(p.Sizes())
		for !p.Over() {
			m := [2]engine.Level{engine.Easy, engine.Expert}[p.Turn()].ChooseMove(p, seed)
			got += fmt.Sprintf(" %c%d", 'a'+m.Pile, m.Take)
			p = play(t, p, m)
		}
		if got != want {
			t.Errorf("seed %d plays %q, want %q", seed, got, want)
		}
	}
}

func BenchmarkWinningMoves(b *testing.B) {
	for _, n := range []int{1_001, 100_001} {
		p := piles(b, false, slices.Repeat([]int{5}, n)...)
		b.Run(fmt.Sprint(n, " piles"), func(b *testing.B) {
			for b.Loop() {
				p.WinningMoves()
			}
		})
	}
}
