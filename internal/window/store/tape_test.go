//go:build !js

package store_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/window/store"
)

// newProgram gives the test a home of its own, and returns the path of a program elsewhere.
func newProgram(t *testing.T) string {
	t.Setenv("ZXNIM_HOME", t.TempDir())
	return files.Locate(testrig.Write(t, filepath.Join(t.TempDir(), "src", "game.bas"), "10 CLS"))
}

func openTape(program string) *store.Store {
	return store.Open(store.ProgramTape(program), deck.CheckSaved)
}

func codeFile(name string) tape.File {
	return tape.File{Header: tape.Header{Kind: tape.Code, Name: tape.Name(name), Length: 1}, Data: []byte{7}}
}

// save is a SAVE, and returns what the player is told.
func save(t *testing.T, s *store.Store, name string) string {
	var d deck.Deck
	if err := d.Save(codeFile(name)); err != nil {
		t.Fatal(err)
	}
	s.Change(d.TakeChanges())
	s.Flush()
	return told(s)
}

func names(saved []tape.File, err error) string {
	text := ""
	for _, f := range saved {
		text += string(f.Name[:])
	}
	if err != nil {
		return err.Error()
	}
	return strings.Join(strings.Fields(text), " ")
}

func holds(t *testing.T, s *store.Store, want string) {
	t.Helper()
	if got := names(deck.Files(s.Saved())); got != want {
		t.Errorf("the program has %q, want %q", got, want)
	}
}

func tapeHolds(t *testing.T, path, want string) {
	t.Helper()
	if got := names(deck.ReadTAP([]byte(testrig.Read(t, path)))); got != want {
		t.Errorf("%s has %q, want %q", path, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// moved renames a program's folder.
func moved(t *testing.T, program string) string {
	must(t, os.Rename(filepath.Dir(program), filepath.Dir(program)+"2"))
	return filepath.Join(filepath.Dir(program)+"2", filepath.Base(program))
}

func TestTwoWindowsShareATapeThatMovesWithItsFolder(t *testing.T) {
	program := newProgram(t)
	first, second := openTape(program), openTape(program)
	if notices := save(t, first, "a") + save(t, second, "b") + save(t, second, "c") + save(t, first, "b"); notices != "" {
		t.Error(notices)
	}
	tapeHolds(t, program+".saved.tap", "a c b")
	holds(t, openTape(moved(t, program)), "a c b")
}

func TestADeletedTapeStaysDeleted(t *testing.T) {
	program := newProgram(t)
	s := openTape(program)
	save(t, s, "a")
	must(t, os.Remove(program+".saved.tap"))
	s.Flush()
	holds(t, s, "")
	if _, err := os.Stat(program + ".saved.tap"); err == nil {
		t.Error("the tape has come back")
	}
}

func TestAFileThatIsNotOursIsLeftAlone(t *testing.T) {
	whole := string(deck.TAP([]tape.File{codeFile("x")}))
	for _, content := range []string{"notes", whole[:len(whole)-1], whole + whole} {
		program := newProgram(t)
		inTheWay := testrig.Write(t, program+".saved.tap", content)
		s := openTape(program)
		testrig.InOrder(t, told(s)+save(t, s, "a"), "game.bas.saved.tap is left alone", "zxnim's own folder", os.Getenv("ZXNIM_HOME"))
		if again := save(t, s, "b"); again != "" || testrig.Read(t, inTheWay) != content {
			t.Errorf("%q became %q, with %q", content, testrig.Read(t, inTheWay), again)
		}
		holds(t, openTape(program), "a b")

		must(t, os.Remove(inTheWay))
		openTape(program)
		tapeHolds(t, inTheWay, "a b")
		must(t, os.Remove(inTheWay))
		holds(t, openTape(program), "")
	}
}

func TestAReadOnlyTapeLosesNoSave(t *testing.T) {
	program := newProgram(t)
	save(t, openTape(program), "a")
	must(t, os.Chmod(program+".saved.tap", 0o444))
	if os.Geteuid() == 0 {
		must(t, os.RemoveAll(filepath.Dir(program))) // nothing is read-only to root
		save(t, openTape(program), "a")
	}
	testrig.Contains(t, save(t, openTape(program), "b"), "SAVE cannot write game.bas.saved.tap")
	holds(t, openTape(program), "a b")
}

func TestWhatRelease64383eeStoredIsBroughtOver(t *testing.T) {
	program, sample := newProgram(t), testrig.Read(t, "../../spectrum/deck/testdata/saved-1.json")
	sum := sha256.Sum256([]byte(program))
	for path, folder := range map[string]string{program: fmt.Sprintf("game-bas-%x", sum[:6]), "": "prompt"} {
		testrig.Write(t, filepath.Join(os.Getenv("ZXNIM_HOME"), "programs", folder, "save.json"), sample)
		if got := string(openTape(path).Saved()); got != sample {
			t.Errorf("%s has %s", folder, got)
		}
	}
	tapeHolds(t, store.PromptTapePath(), "best")
	tapeHolds(t, program+".saved.tap", "best")
	must(t, os.Remove(program+".saved.tap"))
	holds(t, openTape(program), "")
}

func TestADamagedPromptTapeIsSetAside(t *testing.T) {
	newProgram(t)
	testrig.Write(t, store.PromptTapePath(), "cut")
	s := openTape("")
	testrig.Contains(t, told(s)+save(t, s, "a"), "saved.tap.damaged-1")
	tapeHolds(t, store.PromptTapePath(), "a")
}
