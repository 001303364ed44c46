package host_test

import (
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/host"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
)

func start(t *testing.T, query string) (*host.Host, *save.Store) {
	t.Helper()
	t.Setenv("ZXNIM_HOME", t.TempDir())
	options, err := setup.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	store := save.NewStore(save.UserFile())
	return host.New(game.New(game.Config{Options: options}), store, host.Services{}), store
}

func TestABurstOfKeysIsPlayedInOrderAndSaved(t *testing.T) {
	h, store := start(t, "id=sticks-12-3-l-x-y-1")
	for _, digit := range "13" {
		h.Push(game.Event{Kind: game.Char, Char: digit})
		h.Push(game.Event{Kind: game.Enter})
	}
	for range 4 {
		h.Tick()
	}
	if state, _ := store.Load(); state.Game.Moves() != "1231" {
		t.Errorf("saved the moves %q", state.Game.Moves())
	}
}

// A window draws only when the frame changes.
func TestOnlyFlashChangesASettledFrame(t *testing.T) {
	for query, want := range map[string]int{"": 0, "id=sticks-12-3-l-x-y-1": 0, "id=sticks-2-2-l-x-y-1-2": 4} {
		h, _ := start(t, query)
		for !h.Game.Settled() {
			h.Tick()
		}
		changes := 0
		for range 64 {
			before := h.Frame()
			if h.Tick(); h.Frame() != before {
				changes++
			}
		}
		if changes != want {
			t.Errorf("%q: %d changes, want %d", query, changes, want)
		}
	}
}
