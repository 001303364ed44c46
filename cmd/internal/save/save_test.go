package save_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
)

func game(t *testing.T, id string) *save.Game {
	t.Helper()
	m, err := match.ParseID(id)
	if err != nil {
		t.Fatal(err)
	}
	return &save.Game{Match: m}
}

func win(t *testing.T) save.Change {
	return save.Change{Game: game(t, "sticks-2-2-l-x-y-1-11"), Finished: true}
}

func content(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// Every later release must pass this test unchanged.
func TestVersion1OpensWhole(t *testing.T) {
	want := save.State{
		Muted:   true,
		Game:    &save.Game{Match: game(t, "stones-11-3-l-h-y-7-1122").Seek(2), Helped: true, Counted: true},
		Unaided: save.Scores{match.Expert: {Wins: 3, Losses: 9, Streak: 1, Best: 2}},
		Helped:  save.Scores{match.Easy: {Wins: 4, Streak: 4, Best: 4}},
	}
	sample := content("testdata/version-1.json")
	edited := "\uFEFF " + strings.NewReplacer(",", " ,\r\n", "expert", "Expert", "muted", "MUTED").Replace(sample)
	for _, text := range []string{sample, edited, string(want.Encode())} {
		if got, err := save.Decode([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestScores(t *testing.T) {
	loss := save.Change{Game: game(t, "sticks-2-2-l-x-y-1-2"), Finished: true}
	helped := win(t)
	helped.Game.Helped = true
	people := save.Change{Game: game(t, "sticks-2-2-l-p-y-1-11"), Finished: true}
	var s save.State
	for _, c := range []save.Change{win(t), win(t), loss, helped, win(t), people, {Game: loss.Game}} {
		s = s.Apply(c)
	}
	if s.Unaided != (save.Scores{match.Expert: {Wins: 3, Losses: 1, Streak: 1, Best: 2}}) ||
		s.Helped != (save.Scores{match.Expert: {Wins: 1, Streak: 1, Best: 1}}) {
		t.Errorf("got %+v", s)
	}
}

func TestDamageIsRefused(t *testing.T) {
	for _, damaged := range []string{
		"", "{", "null", `{"muted":true}`, `{"version":1,"mute":true}`, `{"version":1}{}`,
		`{"version":1,"game":{"id":"sticks-9-3-l-x-y-1-4"}}`, `{"version":1,"game":{"id":"sticks-9-3-l-x-y-1-2","undone":2}}`,
		`{"version":1,"helped":{"human":{}}}`, `{"version":1,"helped":{"easy":{"wins":-1}}}`,
		`{"version":1}` + strings.Repeat(" ", 1<<16),
	} {
		if _, err := save.Decode([]byte(damaged)); err == nil || errors.Is(err, save.ErrNewer) {
			t.Errorf("%.60q: got %v", damaged, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(content("testdata/version-1.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		state, _ := save.Decode(data)
		if again, err := save.Decode(state.Encode()); err != nil || !bytes.Equal(again.Encode(), state.Encode()) {
			t.Errorf("%q does not survive saving: %v", data, err)
		}
	})
}
