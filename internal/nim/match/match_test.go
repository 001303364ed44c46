package match_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/testrig"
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
		"rows-23-l-x-a-1-yb1a2":    {"YB1A2", "Y", ""},
		"rows-23-l-x-a-1-cb1":      {"CB1", ""},
		"stones-7-3-l-h-y-1-11311": {"11311", "1131", "11", ""},
	} {
		m := parse(t, id)
		for _, want := range stops[1:] {
			m, _ = m.Undo()
			if m.Moves("") != want {
				t.Fatalf("%s: undone to %q, want %q", id, m.Moves(""), want)
			}
		}
		if _, ok := m.Undo(); ok {
			t.Errorf("%s: undone past the first turn", id)
		}
		for i := len(stops) - 2; i >= 0; i-- {
			m, _ = m.Redo()
			if m.Moves("") != stops[i] {
				t.Fatalf("%s: redone to %q, want %q", id, m.Moves(""), stops[i])
			}
		}
		if _, ok := m.Redo(); ok {
			t.Errorf("%s: redone past the end", id)
		}
	}
}

func TestANewMoveForgetsUndoneOnes(t *testing.T) {
	m, _ := parse(t, "stones-11-3-l-h-y-1-1122").Undo()
	m, err := m.Play(match.Move{Take: 1})
	if _, redo := m.Redo(); err != nil || redo || m.Reply().Moves("") != "1113" {
		t.Errorf("moves %q, redo %v, error %v", m.Reply().Moves(""), redo, err)
	}
}

// People keep IDs, so these may never change their meaning.
func TestIDsAreLiteral(t *testing.T) {
	for id, want := range map[string]struct {
		start match.Start
		moves string
	}{
		"STICKS-22-5-L-X-Y-1985":       {match.Start{Game: "sticks", Level: "expert", Sizes: match.Sizes{22}, Max: 5, First: "you", Seed: 1985}, ""},
		"STONES-30-9-W-P-C-4294967295": {match.Start{Game: "stones", Level: "human", Sizes: match.Sizes{30}, Max: 9, LastWins: true, First: "computer", Seed: 1<<32 - 1}, ""},
		"STONES-2-2-L-E-Y-0-11":        {match.Start{Game: "stones", Level: "easy", Sizes: match.Sizes{2}, Max: 2, First: "you"}, "1 1"},
		"STICKS-9-3-L-N-Y-7-3":         {match.Start{Game: "sticks", Level: "novice", Sizes: match.Sizes{9}, Max: 3, First: "you", Seed: 7}, "3"},
		"STICKS-9-3-L-H-A-7-C3":        {match.Start{Game: "sticks", Level: "hard", Sizes: match.Sizes{9}, Max: 3, First: "ask", Seed: 7}, "C 3"},
		"ROWS-1357-W-X-A-7-CC2D7":      {match.Start{Game: "rows", Level: "expert", Sizes: match.Sizes{1, 3, 5, 7}, LastWins: true, First: "ask", Seed: 7}, "C C2 D7"},
	} {
		m := parse(t, " \t"+strings.ToLower(id)+"\r\n")
		if m.Start != want.start || m.Moves(" ") != want.moves || m.FullID() != id || len(m.ID()) > 28 {
			t.Errorf("%s reads as %+v", id, m)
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
		"sticks-22-5-l-x-y-1-1a":       `move 2 is "A"`,
		"sticks-22-t34-l-x-y-1":        `the take set is "t34"; a set must hold 1`,
		"rows-357-t1x-l-x-y-1":         `"X" is not a whole number`,
		"sticks-22-t134-l-x-y-1-2":     "move 1: cannot take 2: it is not in the take set (1,3,4)",
		"rows-3-l-x-y-1":               `the list of rows is "3"`,
		"rows-305-l-x-y-1":             `the list of rows is "305"`,
		"rows-12345-l-x-y-1":           "2 to 4 digits",
		"rows-357":                     "is like ROWS-357",
		"rows-357-l-x-a-1-a1":          "it must say who starts",
		"rows-357-l-x-y-1-a1b":         `move 2 is "B"`,
		"rows-357-l-x-y-1-d1":          "no such pile",
		"rows-357-l-x-y-1-a4":          "move 1: cannot take 4",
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
	f.Add("ROWS-57-T134-L-X-A-1-YB4")
	f.Add("ROWS-1357-W-N-A-1985-CD7B2")
	f.Fuzz(func(t *testing.T, id string) {
		if m, err := match.ParseID(id); err == nil && !reflect.DeepEqual(parse(t, m.FullID()), m) {
			t.Errorf("%q does not survive being written as %q", id, m.FullID())
		}
	})
}

func TestRowMoves(t *testing.T) {
	for _, text := range []string{"b 3", "B3", "b,3", "2 3", " b , 3 ", "2,3", "b\t3"} {
		if m, ok := match.ParseRowMove(text); !ok || m != (match.Move{Pile: 1, Take: 3}) {
			t.Errorf("%q: got %v, %v", text, m, ok)
		}
	}
	for _, text := range []string{"", "b", "23", "3", "b 3 1", "b 2.5", "0 3", "bb3", "b,,3", "é3", "-1 3"} {
		if m, ok := match.ParseRowMove(text); ok {
			t.Errorf("%q reads as %v", text, m)
		}
	}
}

func FuzzParseRowMove(f *testing.F) {
	f.Add("b, 3")
	f.Fuzz(func(t *testing.T, text string) {
		if m, ok := match.ParseRowMove(text); ok && match.IsAnswer(m) {
			t.Errorf("%q reads as %v", text, m)
		}
	})
}

func TestDecided(t *testing.T) {
	for id, want := range map[string]bool{
		"sticks-9-3-l-x-y-1":     true,  // a lost start, against perfect play
		"sticks-9-3-l-e-y-1":     false, // against a guesser
		"sticks-10-3-l-x-y-1":    false,
		"sticks-4-3-l-e-y-1-3":   true, // the computer must take the last
		"sticks-5-3-l-n-y-1-31":  true, // you must
		"sticks-4-3-l-p-y-1-1":   false,
		"rows-123-l-x-a-1":       false,
		"rows-123-l-x-a-1-y":     true,
		"rows-112-l-e-y-1-c1a1":  true, // only single ones are left
		"rows-9999-w-e-y-1-a9b9": false,
		"stones-2-2-w-e-y-1-2":   true,
	} {
		if got := parse(t, id).Decided(); got != want {
			t.Errorf("%s: decided is %v", id, got)
		}
	}
}

func TestAHintHopesOnlyWhereThereIsHope(t *testing.T) {
	for id, want := range map[string]string{
		"sticks-13-3-l-e-y-1":    "No move wins against perfect play. Hope for a mistake.",
		"sticks-13-3-l-p-y-1":    "No move wins against perfect play. Hope for a mistake.",
		"sticks-13-3-l-x-y-1":    "No move wins against perfect play. Expert plays perfectly.",
		"rows-22-w-n-y-1":        "No move wins against perfect play.",
		"rows-111-l-p-y-1":       "No move wins against perfect play.",
		"sticks-2-3-l-e-c-1-1":   "No move wins: only the last one is left.",
		"sticks-22-5-l-x-y-1":    "Take 3. That leaves 19: 3 groups of 6 and the last.",
		"rows-125-l-x-y-1":       "Take 2 from C. That leaves every bundle with a partner.",
		"rows-114-l-x-y-1":       "Take 3 from C. That leaves 3 single ones: an odd number.",
		"rows-114-w-x-y-1":       "Take 4 from C. That leaves every bundle with a partner.",
		"sticks-12-t134-w-x-y-1": "Take 3. With 1, 3 or 4, leave 0 or 2 more than a multiple of 7.",
		"sticks-12-t134-l-x-y-1": "Take 4. With 1, 3 or 4, leave 1 or 3 more than a multiple of 7.",
		"sticks-9-t12-w-x-a-1":   "Go second. With 1 or 2, leave a multiple of 3.",
		"sticks-7-t14-w-x-y-1":   "No move wins. With 1 or 4, leave 0 or 2 more than a multiple of 5.",
		"sticks-4-t135-l-x-y-1":  "Take 1. With 1, 3 or 5, leave an odd number.",
		"sticks-13-t169-w-x-y-1": "Take 1. With 1, 6 or 9, leave 0, 2, 4 or 7; from 10 up, 2 or 4 more than a multiple of 5.",
		"sticks-4-t134-w-x-y-1":  "Take 4. With 1, 3 or 4, leave 0 or 2 more than a multiple of 7.",
		"rows-45-t134-w-x-y-1":   "Take 1 from B. That leaves two rows of equal worth.",
		"rows-558-t134-w-x-y-1":  "Take 1 from A. That leaves worths 2, 3 and 1: every bundle has a partner.",
		"rows-24-t134-l-x-y-1":   "Take 1 from B. That leaves worths 0 and 1: an odd number of 1s.",
		"rows-357-l-x-a-1":       "Go first. There is a winning move here.",
		"rows-1357-l-x-a-1":      "Go second. Whoever starts has no winning move.",
	} {
		if got, _, _ := parse(t, id).Hint(); got.String() != want {
			t.Errorf("%s: %q", id, got)
		}
	}
}

func TestEverySetsRulesFitALineAndItsIDReadsBack(t *testing.T) {
	for bits := range 256 {
		digits := "1"
		for n := 2; n <= 9; n++ {
			if bits>>(n-2)&1 == 1 {
				digits += strconv.Itoa(n)
			}
		}
		for _, pieces := range []string{"STONES-30", "ROWS-9999"} {
			id := pieces + "-T" + digits + "-L-X-A-4294967295"
			m := parse(t, id)
			if m.ID() != id || len(id) > 37 || len(m.RulesLine()) > match.RulesCols || match.JoinNumbers(m.Offered(), "") != digits {
				t.Errorf("%s reads back as %s, with the rules %q and the takes %v", id, m.ID(), m.RulesLine(), m.Offered())
			}
		}
	}
	for id, want := range map[string]string{
		"sticks-2-5-l-x-y-1": "Take 1 to 5. Last one loses.", "rows-35-w-x-y-1": "Take from a row. Last wins.",
		"rows-35-t14-l-x-y-1": "Take 1 or 4. Last one loses.", "sticks-9-t134-l-x-y-1": "Take 1, 3 or 4. Last loses.",
		"sticks-9-t1235689-w-x-y-1": "Take 1-3,5,6,8,9. Last wins.",
	} {
		if got := parse(t, id).RulesLine(); got != want {
			t.Errorf("%s: %q", id, got)
		}
	}
}

// Each line is a game that a release played, in which the person always took the least.
func TestReleasedIDsKeepTheirMeaning(t *testing.T) {
	for line := range strings.Lines(testrig.Read(t, "testdata/released-ids.txt")) {
		if line[0] == '#' {
			continue
		}
		want := parse(t, line)
		m := match.New(want.Start).Reply()
		for !m.Now().Over() {
			m, _ = m.Play(m.Now().LegalMoves()[0])
			m = m.Reply()
		}
		if m.FullID() != strings.TrimSpace(line) {
			t.Errorf("%s is played as %s", strings.TrimSpace(line), m.FullID())
		}
	}
}
