//go:build !js

package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/window/store"
)

// home gives the test a folder of its own, and returns the path of the save in it.
func home(t *testing.T) string {
	t.Setenv("MY_TOY_HOME", t.TempDir())
	return filepath.Join(os.Getenv("MY_TOY_HOME"), "save.json")
}

func file() store.File { return store.AppFile("My toy") }

func open(m store.Medium) (*store.Store, string) {
	s := store.Open(m, testrig.Toy().CheckSaved)
	return s, string(s.Saved())
}

func increment(stored []byte) []byte {
	n, _ := strconv.Atoi(string(stored))
	return strconv.AppendInt(nil, int64(n+1), 10)
}

// count saves one more, and returns what the player is told.
func count(s *store.Store) string {
	s.Change(increment)
	s.Flush()
	return told(s)
}

func told(s *store.Store) (text string) {
	for _, n := range s.Notices() {
		text += n.Text + n.Path
	}
	return text
}

func TestDamageIsSetAsideWithItsCause(t *testing.T) {
	path := home(t)
	for i, damaged := range []string{"earlier damage", ""} {
		testrig.Write(t, path, damaged)
		s, saved := open(file())
		aside := path + ".damaged-" + strconv.Itoa(i+1)
		testrig.Contains(t, told(s), "it is not a number", "kept as "+filepath.Base(aside), aside)
		if notice := count(s); saved != "" || notice != "" || testrig.Read(t, aside) != damaged || testrig.Read(t, path) != "1" {
			t.Errorf("%q: loaded %q, with notice %q", damaged, saved, notice)
		}
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	path := testrig.Write(t, home(t), "newer")
	s, _ := open(file())
	testrig.Contains(t, told(s), "newer version")
	if notice := count(s); notice != "" || testrig.Read(t, path) != "newer" {
		t.Errorf("notice %q, file %q", notice, testrig.Read(t, path))
	}
}

func TestWhatWasLoadedOutlivesTheFile(t *testing.T) {
	for name, spoil := range map[string]func(path string) error{
		"emptied": func(path string) error { return os.Truncate(path, 0) }, "removed": os.Remove,
	} {
		path := testrig.Write(t, home(t), "7")
		s, _ := open(file())
		for _, want := range []string{"7", "8"} { // on quitting, and on the next change
			if err := spoil(path); err != nil {
				t.Fatal(err)
			}
			s.Look()
			if want == "8" {
				count(s)
			}
			s.Flush()
			if s.HasNews() || testrig.Read(t, path) != want {
				t.Errorf("%s: the file holds %q, want %s", name, testrig.Read(t, path), want)
			}
		}
	}
}

type fullDisk struct {
	store.File
	full *bool
}

func (d fullDisk) Write(data []byte) error {
	if *d.full {
		return errors.New("no space left on device")
	}
	return d.File.Write(data)
}

func TestEachSpellOfAFullDiskIsToldOnceAndLosesNothing(t *testing.T) {
	path, full := home(t), false
	s, _ := open(fullDisk{file(), &full})
	for _, want := range []string{"2", "4"} {
		full = true
		if first, second := count(s), count(s); !strings.Contains(first, "no space left") || second != "" {
			t.Errorf("notices %q and %q", first, second)
		}
		full = false
		s.Flush()
		if testrig.Read(t, path) != want {
			t.Errorf("saved %q, want %s", testrig.Read(t, path), want)
		}
	}
}

func TestEachChangeIsMadeOnceWhileSavesFail(t *testing.T) {
	for name, stored := range map[string]string{"a full disk": "0", "a newer save": "newer"} {
		path, full, calls := testrig.Write(t, home(t), stored), true, 0
		s, _ := open(fullDisk{file(), &full})
		for range 100 {
			s.Change(func(stored []byte) []byte {
				calls++
				return increment(stored)
			})
			s.Flush()
			s.Look()
			s.News()
		}
		if calls != 100 {
			t.Errorf("with %s, 100 changes were made %d times", name, calls)
		}
		testrig.Write(t, path, "1000")
		full = false
		s.Flush()
		if news := s.News(); testrig.Read(t, path) != "1100" || string(news) != "1100" {
			t.Errorf("after %s, saved %q and told of %q", name, testrig.Read(t, path), news)
		}
	}
}

func TestAProgramThatNeverSavesLeavesNoFolder(t *testing.T) {
	t.Setenv("ZXNIM_HOME", t.TempDir())
	s, _ := open(store.ProgramTape("game.bas"))
	s.Flush()
	if left, err := os.ReadDir(os.Getenv("ZXNIM_HOME")); len(left) > 0 || err != nil {
		t.Errorf("it left %v, with %v", left, err)
	}
}

func TestAHomeThatCannotBeMade(t *testing.T) {
	t.Setenv("MY_TOY_HOME", filepath.Join(testrig.Write(t, home(t), "a file"), "below"))
	s, _ := open(file())
	if notices := told(s) + count(s); strings.Count(notices, "without saving") != 1 {
		t.Errorf("notices %q", notices)
	}
}

func TestAWindowHearsOnlyOfAnothersChanges(t *testing.T) {
	home(t)
	a, _ := open(file())
	b, _ := open(file())
	news := func(s *store.Store) string {
		if !s.HasNews() {
			return ""
		}
		return string(s.News())
	}
	count(a)
	count(b)
	first := news(a) + "," + news(b)
	count(a)
	b.Look()
	if got := first + " " + news(a) + "," + news(b) + " " + news(b); got != ",2 3,3 " {
		t.Errorf("the news was %q", got)
	}
}

func TestWindowsThatWriteAtOnceKeepEachOthersChanges(t *testing.T) {
	path := home(t)
	var windows sync.WaitGroup
	for range 2 {
		s, _ := open(file())
		windows.Go(func() {
			for range 5 {
				count(s)
			}
		})
	}
	windows.Wait()
	if testrig.Read(t, path) != "10" {
		t.Errorf("saved %q", testrig.Read(t, path))
	}
}
