package match_test

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
)

func parse(t *testing.T, id string) match.Match {
	t.Helper()
	m, err := match.ParseID(id)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestUndoAndRedoMoveBetweenPeoplesTurns(t *testing.T) {
	for id, stops := range map[string][]string{
		"stones-7-3-l-h-y-1-1131":  {"1131", "11", ""},
		"stones-7-3-l-h-c-1-2131":  {"2131", "213", "2"},
		"stones-7-3-l-p-c-1-213":   {"213", "21", "2", ""},
		"stones-7-3-l-h-y-1-11311": {"11311", "1131", "11", ""},
	} {
		m := parse(t, id)
		for _, want := range stops[1:] {
			if m, _ = m.Undo(); m.Moves() != want {
				t.Fatalf("%s: undone to %q, want %q", id, m.Moves(), want)
			}
		}
		if _, ok := m.Undo(); ok {
			t.Errorf("%s: undone past the first turn", id)
		}
		for i := len(stops) - 2; i >= 0; i-- {
			if m, _ = m.Redo(); m.Moves() != stops[i] {
				t.Fatalf("%s: redone to %q, want %q", id, m.Moves(), stops[i])
			}
		}
		if _, ok := m.Redo(); ok {
			t.Errorf("%s: redone past the end", id)
		}
	}
}

func TestANewMoveForgetsUndoneOnes(t *testing.T) {
	m, _ := parse(t, "stones-11-3-l-h-y-1-1122").Undo()
	m, err := m.Play(1)
	if _, redo := m.Redo(); err != nil || redo || m.Reply().Moves() != "1113" {
		t.Errorf("moves %q, redo %v, error %v", m.Reply().Moves(), redo, err)
	}
}

// People keep IDs, so these may never change their meaning.
func TestIDsAreLiteral(t *testing.T) {
	for _, c := range []struct {
		id    string
		game  engine.Variant
		pile  int
		rules engine.Rules
		level match.Level
		first engine.Player
		seed  uint32
		moves string
	}{
		{"STICKS-22-5-L-X-Y-1985", engine.Sticks, 22, engine.Rules{Max: 5}, match.Expert, match.You, 1985, ""},
		{"STONES-30-9-W-P-C-4294967295", engine.Stones, 30, engine.Rules{Max: 9, LastWins: true}, match.Human, match.Opponent, 1<<32 - 1, ""},
		{"STONES-2-2-L-E-Y-0-11", engine.Stones, 2, engine.Rules{Max: 2}, match.Easy, match.You, 0, "11"},
		{"STICKS-9-3-L-N-Y-7-3", engine.Sticks, 9, engine.Rules{Max: 3}, match.Novice, match.You, 7, "3"},
		{"STICKS-9-3-L-H-Y-7", engine.Sticks, 9, engine.Rules{Max: 3}, match.Hard, match.You, 7, ""},
	} {
		position, _ := engine.NewPosition(c.pile, c.rules, c.first)
		want := match.Start{Game: c.game, Level: c.level, Position: position, Seed: c.seed}
		m := parse(t, " \t"+strings.ToLower(c.id)+"\r\n")
		if m.Start != want || m.Moves() != c.moves || m.FullID() != c.id || len(m.ID()) > 28 {
			t.Errorf("%s reads as %+v", c.id, m)
		}
	}
}

func TestAWrongIDNamesTheBadPart(t *testing.T) {
	for id, want := range map[string]string{
		"":                             `the game is ""`,
		"bricks-22-5-l-x-y-1":          `the game is "bricks"`,
		"sticks-31-5-l-x-y-1":          `the pile is "31"; it must be 2 to 30`,
		"sticks-22-1-l-x-y-1":          `the maximum is "1"`,
		"sticks-22-5-q-x-y-1":          `the last-one rule is "q"`,
		"sticks-22-5-l-z-y-1":          `the level is "z"`,
		"sticks-22-5-l-x-t-1":          `the first player is "t"`,
		"sticks-22-5-l-x-y-4294967296": `the seed is "4294967296"`,
		"sticks-22-5-l-x-y":            "the seed is missing",
		"sticks-22-5-l-x-y-1-16":       "move 2: cannot take 6",
		"sticks-2-5-l-x-y-1-111":       "move 3: cannot take 1: the game is over",
		"sticks-22-5-l-x-y-1-1a":       "move 2 is 'a'",
		"sticks-22-5-l-x-y-1-1-2":      `"2" is one part too many`,
		strings.Repeat("x", 201):       "at most 200",
	} {
		if _, err := match.ParseID(id); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", id, err, want)
		}
	}
}

func FuzzParseID(f *testing.F) {
	f.Add("STICKS-22-5-L-X-Y-1985-312")
	f.Fuzz(func(t *testing.T, id string) {
		if m, err := match.ParseID(id); err == nil && parse(t, m.FullID()) != m {
			t.Errorf("%q does not survive being written as %q", id, m.FullID())
		}
	})
}
