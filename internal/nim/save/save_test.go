package save

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

func played(t *testing.T, id string) match.Match {
	t.Helper()
	m, err := match.ParseID(id)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func keep(game Game) Change { return Keep(game, game.Match) }

// Every later release must open these samples to the same meaning.
func TestEveryVersionOpensWhole(t *testing.T) {
	beaten, easy := Score{Wins: 3, Losses: 9, Streak: 1, Best: 2}, Score{Wins: 4, Streak: 4, Best: 4}
	threeGames := map[Line]Score{
		{OnePile, false, match.Expert}: {Wins: 1, Losses: 1, Best: 1}, {OnePile, true, match.Expert}: {Wins: 1, Streak: 1, Best: 1},
	}
	for file, want := range map[string]State{
		"version-1.json": {
			Muted: true,
			Games: []Game{{Match: played(t, "stones-11-3-l-h-y-7-1122").Seek(2), Key: "v1", Helped: true, Counted: true,
				Again: setup.Options{Game: "stones", Level: "hard", First: "you", Last: "loses", Pile: 11, Max: 3}}},
			Scores: map[Line]Score{{OnePile, false, match.Expert}: beaten, {OnePile, true, match.Easy}: easy},
		},
		"version-1-played.json": { // as the release wrote it, after three games and a move
			Muted: true,
			Games: []Game{{Match: played(t, "sticks-4-3-l-x-y-8-12").Seek(0), Key: "v1", Helped: true,
				Again: setup.Options{Game: "sticks", Level: "expert", First: "you", Last: "loses", Pile: 4, Max: 3}}},
			Scores: threeGames,
		},
		"version-2-played.json": {
			Games: []Game{{Match: played(t, "rows-357-l-n-a-1-yb1c1a1a1").Seek(3), Key: "1-1", Helped: true,
				Again: setup.Options{Game: "rows", Level: "novice"}}},
			Scores: threeGames, Lessons: map[Family]Lesson{OnePile: {2, 2}}, counted: []string{"0-1", "0-2", "0-3"},
		},
		"version-3.json": {
			Games: []Game{
				{Match: played(t, "sticks-4-t12-w-x-a-2-y11").Restart(), Key: "9f3a-3", Puzzle: "1", Again: setup.Options{Game: "sticks", Level: "expert"}},
				{Match: played(t, "rows-357-w-x-a-7-ya1b1").Seek(1), Key: "9f3a-2", Helped: true, Taught: true, Counted: true,
					Again: setup.Options{Game: "rows", Level: "expert", Piles: "random"}},
			},
			Scores: map[Line]Score{{Rows, true, match.Easy}: easy}, Lessons: map[Family]Lesson{Rows: {2, 5}},
			Puzzles: map[string]Progress{"1": {Losses: 2, Shown: true}, "2027-01-01": {Solved: true, Unaided: true, OnTime: true}},
			counted: []string{"9f3a-1"},
		},
		"version-3-played.json": {
			Games:  []Game{{Match: played(t, "sticks-4-t12-w-x-a-2-y"), Key: "4-1", Puzzle: "1", Helped: true, Again: setup.Like(puzzle.Ladder()[0].Start)}},
			Scores: map[Line]Score{{OnePile, false, match.Expert}: {Wins: 1, Streak: 1, Best: 1}}, Lessons: map[Family]Lesson{OnePile: {1, 1}},
			Puzzles: map[string]Progress{"1": {Shown: true}, "2027-01-04": {Solved: true, Unaided: true, OnTime: true}},
			counted: []string{"1-1", "2-1"},
		},
		"version-4.json": {
			Games:   []Game{{Match: played(t, "rows-357-l-n-a-1-yb1c1"), Key: "9f3a-1", Day: someDay, Again: setup.Options{Game: "rows", Level: "novice"}}},
			Lessons: map[Family]Lesson{Worths: {2, 4}}, Worths: map[string]int{"1,3,4": 9},
		},
		"version-2.json": {
			Muted: true,
			Games: []Game{{Match: played(t, "rows-357-w-x-a-7-ya1b1").Seek(1), Key: "9f3a-2", Helped: true, Counted: true,
				Again: setup.Options{Game: "rows", Level: "expert", Last: "wins", Piles: "random"}}},
			Scores:  map[Line]Score{{OnePile, false, match.Expert}: beaten, {Rows, true, match.Easy}: easy},
			Lessons: map[Family]Lesson{OnePile: {3, 3}, Rows: {5, 5}},
			counted: []string{"9f3a-1"},
		},
	} {
		sample := testrig.Read(t, "testdata/"+file)
		edited := "\uFEFF " + strings.NewReplacer(`,"`, " ,\r\n\"", "expert", "Expert", "muted", "MUTED", "rows", "ROWS").Replace(sample)
		for _, text := range []string{sample, edited, string(want.Encode())} {
			if got, err := Decode([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q: got %+v, %v", text, got, err)
			}
		}
	}
}

func TestAnOrdinaryDealOfVersion1IsFollowedByAFreshOne(t *testing.T) {
	s, err := Decode([]byte(`{"version":1,"game":{"id":"STICKS-13-5-L-E-Y-1"}}`))
	if err != nil || s.Games[0].Again.Pile != 0 || s.Games[0].Again.Level != match.Easy {
		t.Errorf("got %+v, %v", s.Games, err)
	}
}

func TestScores(t *testing.T) {
	const win, loss, hopeless = "sticks-2-2-l-x-y-1-11", "sticks-2-2-l-x-y-1-2", "sticks-4-2-l-x-y-1-121"
	var s State
	for i, id := range []string{win, win, loss, win, hopeless, win, "sticks-2-2-l-p-y-1-11", "sticks-9-2-l-x-y-1", "rows-12-l-x-a-1-ca1b2"} {
		change := keep(Game{Match: played(t, id), Key: fmt.Sprint(i)})
		s = change(change(s)) // as if two windows had finished it
	}
	s = keep(Game{Match: played(t, win), Key: "helped", Helped: true})(s)
	want := map[Line]Score{
		{OnePile, false, match.Expert}: {Wins: 4, Losses: 2, Streak: 2, Best: 2},
		{OnePile, true, match.Expert}:  {Wins: 1, Streak: 1, Best: 1},
		{Rows, false, match.Expert}:    {Losses: 1},
	}
	if !reflect.DeepEqual(s.Scores, want) {
		t.Errorf("got %+v", s.Scores)
	}
}

func TestTheStateStaysSmall(t *testing.T) {
	var s State
	for i := range 3 * countedKept {
		s = keep(Game{Match: played(t, "sticks-2-2-l-x-y-1-11"), Key: fmt.Sprint(i)})(s)
	}
	if len(s.counted) != countedKept || s.counted[countedKept-1] != s.Games[0].Key {
		t.Errorf("it keeps %q", s.counted)
	}
}

func TestTheOldestGamesGoAndTheUntouchedFirst(t *testing.T) {
	var s State
	added := 0
	add := func(id string, n int) {
		for range n {
			added++
			s = keep(Game{Match: played(t, id), Key: fmt.Sprint(added)})(s)
		}
	}
	oldest := func() string { return s.Games[len(s.Games)-1].Match.Moves("") }
	add("sticks-30-9-l-p-y-1-9", 1)
	add("sticks-30-9-l-x-c-1-1", 2*GamesKept)
	add("sticks-30-9-l-p-y-1-2", GamesKept-1)
	add("sticks-2-2-l-p-y-1-2", 2)
	if len(s.Unfinished()) != GamesKept || oldest() != "9" {
		t.Errorf("%d games are kept, the oldest with the moves %s", len(s.Unfinished()), oldest())
	}
	add("sticks-30-9-l-p-y-1-2", 1)
	if len(s.Games) != GamesKept || oldest() != "2" {
		t.Errorf("%d games are kept, the oldest with the moves %s", len(s.Games), oldest())
	}
}

func TestABadGameCostsOnlyItself(t *testing.T) {
	const good = `{"id":"sticks-9-3-l-x-y-1-2","again":"--pile"}`
	for bad, want := range map[string]string{
		`{"id":"sticks-9-3-l-x-y-1-4"}`: "cannot take 4", `{"id":"sticks-9-3-l-x-y-1-2","undone":2}`: "2 moves are undone",
		`{"id":7}`: "number", `{"di":""}`: "di", `[]`: "array",
	} {
		for format, games := range map[string]int{
			`{"version":1,"muted":true,"game":%s}`: 0, `{"version":2,"muted":true,"game":%s}`: 0,
			`{"version":3,"muted":true,"games":[%s,` + good + `]}`: 1,
		} {
			s, err := Decode(fmt.Appendf(nil, format, bad))
			if err != nil || !s.Muted || len(s.Games) != games || !strings.Contains(fmt.Sprint(s.Unreadable), want) {
				t.Errorf(format+": got %+v, %v", bad, s, err)
			}
		}
	}
}

func TestDamageIsRefusedWithItsCause(t *testing.T) {
	for damaged, want := range map[string]string{
		"": "empty", "{": "not a zxnim save", "null": "no version", `{"version":1}{}`: "not a zxnim save",
		`{"version":1,"mute":true}`: "mute", `{"version":2,"unaided":{}}`: "unaided", `{"version":1,"lessons":{}}`: "lessons",
		`{"version":1,"helped":{"human":{}}}`:          `no level "human"`,
		`{"version":1,"helped":{"easy":{"wins":-1}}}`:  "negative",
		`{"version":2,"scores":{"chess":{}}}`:          `no game "chess"`,
		`{"version":1}` + strings.Repeat(" ", maxSize): "over the limit",
	} {
		if _, err := Decode([]byte(damaged)); err == nil || errors.Is(err, host.ErrNewerSave) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", damaged, err, want)
		}
	}
	if _, err := Decode([]byte(`{"version":99,"game":["another","shape"]}`)); !errors.Is(err, host.ErrNewerSave) {
		t.Errorf("a later version: got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(testrig.Read(f, "testdata/version-1.json")))
	f.Add([]byte(testrig.Read(f, "testdata/version-2.json")))
	f.Add([]byte(testrig.Read(f, "testdata/version-3.json")))
	f.Add([]byte(testrig.Read(f, "testdata/version-4.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		state, _ := Decode(data)
		if again, err := Decode(state.Encode()); err != nil || !bytes.Equal(again.Encode(), state.Encode()) {
			t.Errorf("%q does not survive saving: %v", data, err)
		}
	})
}
