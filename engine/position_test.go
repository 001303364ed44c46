package engine_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/zxnim/zxnim/engine"
)

func position(t *testing.T, pile int, rules engine.Rules) engine.Position {
	t.Helper()
	p, err := engine.NewPosition(pile, rules, engine.PlayerOne)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func take(t *testing.T, p engine.Position, n int) engine.Position {
	t.Helper()
	next, err := p.Take(n)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestNewPositionRefusesNonsense(t *testing.T) {
	for _, c := range []struct {
		pile, max int
		first     engine.Player
	}{{0, 3, 0}, {-1, 3, 0}, {5, 0, 0}, {5, 3, 2}} {
		if _, err := engine.NewPosition(c.pile, engine.Rules{Max: c.max}, c.first); err == nil {
			t.Errorf("%+v was accepted", c)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	p := position(t, 2, engine.Rules{Max: 3})
	for _, c := range []struct {
		from engine.Position
		n    int
		want error
	}{
		{p, 0, engine.ErrTooFew},
		{p, -1, engine.ErrTooFew},
		{p, 4, engine.ErrOverMax},
		{p, 3, engine.ErrOverPile},
		{take(t, p, 2), 1, engine.ErrGameOver},
		{engine.Position{}, 1, engine.ErrGameOver},
	} {
		if got, err := c.from.Take(c.n); !errors.Is(err, c.want) || got != c.from {
			t.Errorf("%+v, take %d: got %+v, %v; want no change and %v", c.from, c.n, got, err, c.want)
		}
	}
}

func TestWinner(t *testing.T) {
	for lastWins, want := range map[bool]engine.Player{false: engine.PlayerTwo, true: engine.PlayerOne} {
		p := position(t, 2, engine.Rules{Max: 3, LastWins: lastWins})
		if _, over := p.Winner(); over {
			t.Error("a winner before any move")
		}
		if got, over := take(t, p, 2).Winner(); !over || got != want {
			t.Errorf("LastWins %v: winner %v, %v; want %v", lastWins, got, over, want)
		}
	}
}

func TestEnumsPrintTheirNames(t *testing.T) {
	got := fmt.Sprint(engine.PlayerOne, engine.PlayerTwo, engine.Player(2), engine.Easy, engine.Novice, engine.Expert,
		engine.Level(-1), engine.Sticks, engine.Stones, engine.Variant(7))
	if want := "PlayerOne PlayerTwo Player(2) Easy Novice Expert Level(-1) Sticks Stones Variant(7)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
