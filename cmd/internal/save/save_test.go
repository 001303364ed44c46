package save_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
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

// home gives the test a folder of its own, holding content as its save if there is any.
func home(t *testing.T, content ...string) (path string) {
	t.Setenv("ZXNIM_HOME", t.TempDir())
	path = filepath.Join(os.Getenv("ZXNIM_HOME"), "save.json")
	for _, text := range content {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return path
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

func TestDamagedSavesAreSetAside(t *testing.T) {
	for _, damaged := range []string{
		"", "{", "null", `{"muted":true}`, `{"version":1,"mute":true}`, `{"version":1}{}`,
		`{"version":1,"game":{"id":"sticks-9-3-l-x-y-1-4"}}`, `{"version":1,"game":{"id":"sticks-9-3-l-x-y-1-2","undone":2}}`,
		`{"version":1,"helped":{"human":{}}}`, `{"version":1,"helped":{"easy":{"wins":-1}}}`,
		`{"version":1}` + strings.Repeat(" ", 1<<16),
	} {
		path := home(t, "earlier damage")
		save.NewStore(save.UserFile()).Load()
		if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		store := save.NewStore(save.UserFile())
		if state, notice := store.Load(); state != (save.State{}) || !strings.Contains(notice, "save.json.damaged-2") {
			t.Errorf("%.60q: loaded %+v with notice %q", damaged, state, notice)
		}
		notice := store.Save(win(t))
		if notice != "" || content(path+".damaged-1") != "earlier damage" || content(path+".damaged-2") != damaged {
			t.Errorf("%.60q was not kept; notice %q", damaged, notice)
		}
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	const newer = `{"version":2,"game":["another","shape"]}`
	path := home(t, newer)
	store := save.NewStore(save.UserFile())
	if _, notice := store.Load(); !strings.Contains(notice, "newer version") {
		t.Errorf("notice %q", notice)
	}
	if notice := store.Save(win(t)); notice != "" || content(path) != newer {
		t.Errorf("notice %q, file %q", notice, content(path))
	}
}

type fullDisk struct {
	save.File
	full *bool
}

func (d fullDisk) Write(data []byte) error {
	if *d.full {
		return errors.New("no space left on device")
	}
	return d.File.Write(data)
}

func TestAFullDiskIsMentionedOnceAndLosesNoResult(t *testing.T) {
	home(t)
	full := true
	store := save.NewStore(fullDisk{save.UserFile(), &full})
	if first, second := store.Save(win(t)), store.Save(win(t)); !strings.Contains(first, "no space left") || second != "" {
		t.Errorf("notices %q and %q", first, second)
	}
	full = false
	store.Save(win(t))
	if state, _ := store.Load(); state.Unaided[match.Expert].Wins != 3 {
		t.Errorf("saved %+v", state)
	}
}

func TestAHomeThatCannotBeMade(t *testing.T) {
	t.Setenv("ZXNIM_HOME", filepath.Join(home(t, "a file"), "below"))
	store := save.NewStore(save.UserFile())
	_, notice := store.Load()
	if notice += store.Save(win(t)); strings.Count(notice, "without saving") != 1 {
		t.Errorf("notices %q", notice)
	}
}

func TestTwoWindowsKeepEachOthersResults(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("folders are not locked on", runtime.GOOS)
	}
	home(t)
	change := win(t)
	var windows sync.WaitGroup
	for range 2 {
		store := save.NewStore(save.UserFile())
		store.Load()
		windows.Go(func() {
			for range 5 {
				store.Save(change)
			}
		})
	}
	windows.Wait()
	if state, _ := save.NewStore(save.UserFile()).Load(); state.Unaided[match.Expert].Wins != 10 {
		t.Errorf("saved %+v", state)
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
