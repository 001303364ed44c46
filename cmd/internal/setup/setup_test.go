package setup_test

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
)

func TestQuery(t *testing.T) {
	for query, want := range map[string]string{
		"": "",
		"?Game=STONES&level=%20Hard+&first=toss&last=wins&pile=30&max=2&seed=0": "--game stones --level hard --first toss --last wins --pile 30 --max 2 --seed 0",
		"?id=sticks-9-3-l-x-y-1-2&fbclid=x&utm_source=y&":                       "--id STICKS-9-3-L-X-Y-1-2",
	} {
		if o, err := setup.ParseQuery(query); err != nil || strings.Join(o.Args(), " ") != want {
			t.Errorf("%q: got %q, %v", query, o.Args(), err)
		}
	}
}

func TestErrorsNameTheValueAndWhatIsAllowed(t *testing.T) {
	for query, want := range map[string]string{
		"game=chess":                   `game cannot be "chess": use sticks or stones`,
		"pile=31":                      `pile cannot be "31": use a whole number from 2 to 30`,
		"max=2.5":                      `max cannot be "2.5"`,
		"seed=-1":                      "from 0 to 4294967295",
		"level=%zz":                    `level cannot be "%zz"`,
		"pyle=3":                       `unknown option "pyle": use game, level`,
		"id=sticks-9-3-l-x-y-1&seed=2": "cannot be used with seed",
		strings.Repeat("&", 2001):      "over 2000 characters",
	} {
		if o, err := setup.ParseQuery(query); err == nil || !strings.Contains(err.Error(), want) || o != (setup.Options{}) {
			t.Errorf("%.40q: got %v, want %s", query, err, want)
		}
	}
}

func TestOptionsReplaceOnlyTheirOwnDraws(t *testing.T) {
	for _, c := range []struct {
		query string
		game  engine.Variant
		id    string
		die   int
	}{
		{"", engine.Sticks, "STICKS-13-5-L-E-Y-1", 0},
		{"pile=2", engine.Sticks, "STICKS-2-5-L-E-Y-1", 0},
		{"max=9&first=toss", engine.Sticks, "STICKS-13-9-L-E-C-1", 3},
		{"", engine.Stones, "STONES-13-3-L-E-C-1", 3},
		{"first=you&last=wins", engine.Stones, "STONES-13-3-W-E-Y-1", 0},
	} {
		o, _ := setup.ParseQuery(c.query)
		if start, die := o.Deal(c.game, match.Easy, 1); start.ID() != c.id || die != c.die {
			t.Errorf("%+v: dealt %s, die %d", c, start.ID(), die)
		}
	}
}

func FuzzParseQuery(f *testing.F) {
	f.Add("?game=stones&pile=11&seed=4")
	f.Add("id=sticks-9-3-l-x-y-1-2")
	f.Fuzz(func(t *testing.T, query string) {
		o, _ := setup.ParseQuery(query)
		start, _ := o.Deal(engine.Stones, match.Hard, 1)
		if _, err := match.ParseID(start.ID()); err != nil {
			t.Errorf("%q dealt an impossible game: %v", query, err)
		}
	})
}
