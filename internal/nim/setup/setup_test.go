package setup_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

func parse(args string) (setup.Options, error) {
	o, err := setup.Parse(strings.Fields(args))
	if err == nil {
		err = o.Check()
	}
	return o, err
}

func TestParse(t *testing.T) {
	for args, want := range map[string]string{
		"": "",
		"--Game STONES --level=Hard --first toss --last wins --pile 30 --max 2 --seed 0": "--game stones --level hard --first toss --last wins --pile 30 --max 2 --seed 0",
		"--classroom --id sticks-9-3-l-x-y-1-2":                                          "--id STICKS-9-3-L-X-Y-1-2 --classroom",
		"--piles 1-3-5-7 --classroom=0":                                                  "--piles 1,3,5,7",
		"--game rows --piles RANDOM --first ask":                                         "--game rows --first ask --piles random",
		"--puzzle 07 --classroom":                                                        "--puzzle 7 --classroom",
		"--puzzle Daily":                                                                 "--puzzle daily",
		"--puzzle=2027-01-31":                                                            "--puzzle 2027-01-31",
		"--takes 4,1,3 --game rows":                                                      "--game rows --takes 1,3,4",
		"--game 1985 --seed 65535":                                                       "--game 1985 --seed 65535",
	} {
		if o, err := parse(args); err != nil || strings.Join(o.Args(), " ") != want {
			t.Errorf("%q: got %q, %v", args, o.Args(), err)
		}
	}
}

func TestErrorsNameTheValueAndWhatIsAllowed(t *testing.T) {
	for args, want := range map[string]string{
		"stones":                           "start takes options",
		"--game chess":                     `game cannot be "chess": use sticks, stones, rows or 1985`,
		"--pile 31":                        `pile cannot be "31": use a whole number from 2 to 30`,
		"--pile":                           `pile cannot be ""`,
		"--max 2.5":                        `max cannot be "2.5"`,
		"--seed -1":                        "from 0 to 4294967295",
		"--pyle 3":                         `unknown option "pyle": use game, level`,
		"--classroom=maybe":                `classroom cannot be "maybe"`,
		"--id sticks-9-3-l-x-y-1 --seed 2": "cannot be used with seed",
		"--piles 3":                        `piles cannot be "3": use 2 to 4 sizes from 1 to 9`,
		"--piles 3,10":                     `piles cannot be "3,10"`,
		"--piles 3,-5":                     `piles cannot be "3,-5"`,
		"--piles 3,,5":                     `piles cannot be "3,,5"`,
		"--piles 1,2,3,4,5":                "2 to 4 sizes",
		"--puzzle 31":                      `puzzle cannot be "31": use 1 to 30, daily, or a date`,
		"--puzzle 2027-02-30":              `puzzle cannot be "2027-02-30"`,
		"--puzzle 3 --level easy":          "cannot be used with level",
		"--takes 2,3":                      "must hold 1, so that somebody always takes the last",
		"--takes 1,10":                     "from 1 to 9, not 10",
		"--takes 134":                      "not 134; use 1 and any of 2 to 9, like 1,3,4",
		"--takes 1-4":                      `"1-4" is not a whole number`,
		"--takes 1,3,3":                    "3 is in the set twice",
		"--takes":                          "must hold 1",
		"--takes 1,3 --max 3":              "cannot be used with max",
		"--game 1985 --takes 1,3":          "cannot be used with takes",
		"--game rows --max 3":              "cannot be used with max",
		"--game stones --piles 3,5":        "cannot be used with piles",
		"--pile 5 --piles 3,5":             "cannot be used with pile",
		"--game 1985 --level expert":       "cannot be used with level",
		"--game 1985 --classroom":          "cannot be used with classroom",
		"--game 1985 --seed 0":             "1 to 65535",
		"--game 1985 --seed 65536":         "1 to 65535",
	} {
		if _, err := parse(args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}

func TestOptionsReplaceOnlyTheirOwnDraws(t *testing.T) {
	for _, c := range []struct {
		args, id string
		die      int
	}{
		{"--game sticks", "STICKS-13-5-L-E-Y-1", 0},
		{"--game sticks --pile 2 --first ask", "STICKS-2-5-L-E-A-1", 0},
		{"--game sticks --max 9 --first toss", "STICKS-13-9-L-E-C-1", 3},
		{"--game stones", "STONES-13-3-L-E-C-1", 3},
		{"--game stones --first you --last wins", "STONES-13-3-W-E-Y-1", 0},
		{"--game sticks --takes 1,3,4", "STICKS-13-T134-L-E-Y-1", 0},
		{"--game rows --takes 1,4 --last wins", "ROWS-357-T14-W-E-A-1", 0},
		{"--game rows", "ROWS-357-L-E-A-1", 0},
		{"--game rows --piles 9,1 --first toss", "ROWS-91-L-E-C-1", 3},
	} {
		o, _ := parse(c.args + " --level easy")
		start, die := o.Deal(1)
		if again, _ := setup.Like(start).Deal(1); start.ID() != c.id || die != c.die || again != start {
			t.Errorf("%+v: dealt %s, die %d, and then %s", c, start.ID(), die, again.ID())
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("--game stones --pile=11 --seed 4")
	f.Add("--id sticks-9-3-l-x-y-1-2 --classroom")
	f.Add("--piles 1,3,5 --first ask")
	f.Add("--piles random --takes 1,3,4")
	f.Fuzz(func(t *testing.T, args string) {
		o, err := parse(args)
		if err != nil {
			return
		}
		if again, err := setup.Parse(o.Args()); err != nil || !slices.Equal(again.Args(), o.Args()) {
			t.Errorf("%q does not survive being written as %q", args, o.Args())
		}
		for _, o.Game = range []match.Game{match.Stones, match.Rows} {
			o.Level = match.Hard
			start, _ := o.Deal(1)
			if _, err := match.ParseID(start.ID()); err != nil {
				t.Errorf("%q dealt an impossible game: %v", args, err)
			}
		}
	})
}
