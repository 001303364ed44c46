package golden

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const board = "start --seed 4\nsettle\nsnap dealt\ntype +++\nsnap board\n"

// made returns a folder with a script and fresh goldens, and the base of the last one's files.
func made(t *testing.T) (dir, base string) {
	t.Helper()
	dir = t.TempDir()
	testrig.Write(t, filepath.Join(dir, "game.zxs"), board)
	if failures, _ := check(dir, true); failures != "" {
		t.Fatal(failures)
	}
	return dir, filepath.Join(dir, "game.golden", "board")
}

func check(dir string, update bool) (failures, notes string) {
	_, failures, notes = checkAll(update, dir)
	return failures, notes
}

func checkAll(update bool, paths ...string) (totals Totals, failures, notes string) {
	var all Result
	totals = Checker{App: testrig.Toy(), Update: update, HowToUpdate: "--update"}.CheckAll(paths, func(r Result) {
		all.Failures, all.Notes = append(all.Failures, r.Failures...), append(all.Notes, r.Notes...)
	})
	return totals, strings.Join(all.Failures, "\n"), strings.Join(all.Notes, "\n")
}

func flip(offset int, bits byte) func(string) string {
	return func(file string) string {
		data := []byte(file)
		data[offset] ^= bits
		return string(data)
	}
}

func replace(old, with string) func(string) string {
	return func(file string) string { return strings.Replace(file, old, with, 1) }
}

func reencode(t *testing.T, file string, change bool) string {
	img := testrig.DecodePNG(t, []byte(file))
	if change {
		img.Set(7, 9, color.RGBA{B: 193, A: 255})
	}
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&out, img); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEveryKindOfChangeIsCaught(t *testing.T) {
	const attr = 6144 + 12*32 + 5 // a blank cell, where no colour of INK shows
	for _, c := range []struct {
		ext    string
		change func(file string) string
		want   string
	}{
		{memoryExt, flip(2048+4*32+5, 1), "row 12, column 5: 1 pixel changed"},
		{memoryExt, flip(attr, 6), "row 12, column 5: INK black, was yellow"},
		{memoryExt, flip(attr, 2<<3), "row 12, column 5: PAPER white, was cyan"},
		{memoryExt, flip(attr, 64), "row 12, column 5: BRIGHT off, was on"},
		{memoryExt, flip(attr, 128), "row 12, column 5: FLASH off, was on"},
		{notesExt, replace("border 7", "border 2"), "BORDER white, was red"},
		{notesExt, replace("beep 28 12620", "beep 28 12628"), "tone 1: BEEP of 28 cycles at 277.3 Hz (period 12620), was"},
		{notesExt, replace("beep 28", "beep 11"), "was BEEP of 11 cycles"},
		{notesExt, replace("beep 28 12620\n", ""), "3 tones, was 2"},
		{notesExt, replace("beep 28 12620", "pause 3"), "was PAUSE 3"},
		{pictureExt, func(file string) string { return reencode(t, file, true) }, "1 pixel changed, the first at x 7, y 9"},
	} {
		dir, base := made(t)
		good := testrig.Read(t, base+c.ext)
		testrig.Write(t, base+c.ext, c.change(good))
		failures, _ := check(dir, false)
		testrig.Contains(t, failures, "game.zxs:5: snap board", c.want, base+diffExt)
		if size := testrig.DecodePNG(t, []byte(testrig.Read(t, base+diffExt))).Rect.Size(); size.X < 3*screen.FrameWidth {
			t.Errorf("the picture of the difference is %v", size)
		}

		failures, notes := check(dir, true)
		if _, err := os.Stat(base + diffExt); failures != "" || notes != base+c.ext+": updated" || testrig.Read(t, base+c.ext) != good || err == nil {
			t.Errorf("%s: updating gave failures %q and notes %q", c.want, failures, notes)
		}
	}
}

func TestChangedTextIsListedFirst(t *testing.T) {
	dir, _ := made(t)
	base := filepath.Join(dir, "game.golden", "dealt")
	testrig.Write(t, base+memoryExt, "\x55"+testrig.Read(t, base+memoryExt)[1:6144]+strings.Repeat("\x39", 768))
	testrig.Write(t, filepath.Join(dir, "game.zxs"), strings.Replace(board, "--seed 4", "--seed 5", 1))
	failures, _ := check(dir, false)
	testrig.InOrder(t, failures, "its golden\n  "+`row 2, column 5: "5", was "4"`, "pixels changed", "more cells", "accept it with --update")
}

func TestOnlyDecodedContentCounts(t *testing.T) {
	dir, base := made(t)
	testrig.Write(t, base+pictureExt, reencode(t, testrig.Read(t, base+pictureExt), false))
	testrig.Write(t, base+notesExt, "\uFEFF"+strings.ToUpper(strings.ReplaceAll(testrig.Read(t, base+notesExt), "\n", " \r\n\t")))
	for _, update := range []bool{false, true} {
		if failures, notes := check(dir, update); failures+notes != "" {
			t.Errorf("update %v: %s%s", update, failures, notes)
		}
	}
}

func TestMissingAndDamagedGoldensFail(t *testing.T) {
	for _, ext := range []string{memoryExt, notesExt, pictureExt} {
		dir, base := made(t)
		testrig.Write(t, base+ext, "damage")
		failures, _ := check(dir, false)
		testrig.Contains(t, failures, "damaged", base+ext)
		_ = os.Remove(base + ext)
		failures, _ = check(dir, false)
		testrig.Contains(t, failures, "missing", base+ext)
	}
	failures, _ := check(testrig.Write(t, filepath.Join(t.TempDir(), "new.zxs"), board), false)
	testrig.Contains(t, failures, "snap dealt: the golden", "is missing; make it with --update")
	failures, _ = check(t.TempDir(), true)
	testrig.Contains(t, failures, "found no .zxs script")
}

func TestUnusedGoldensAreReportedAndKept(t *testing.T) {
	dir, base := made(t)
	testrig.Write(t, filepath.Join(dir, "game.zxs"), strings.Replace(board, "snap board", "", 1))
	testrig.Write(t, filepath.Join(dir, "gone.golden", "a.scr"), "")
	_, notes := check(dir, true)
	testrig.Contains(t, notes, base+": unused golden", "gone.golden: unused goldens")
	testrig.Read(t, base+pictureExt)
}

func TestAScriptThatChecksNothingFails(t *testing.T) {
	for _, text := range []string{"", "# snap board", "type +++\nsettle"} {
		dir, _ := made(t)
		testrig.Write(t, filepath.Join(dir, "game.zxs"), text)
		for _, update := range []bool{false, true} {
			failures, _ := check(dir, update)
			testrig.Contains(t, failures, "game.zxs: it checks nothing")
		}
	}
}

func TestScriptsMayNotShareAGolden(t *testing.T) {
	dir, base := made(t)
	before := testrig.Read(t, base+memoryExt)
	failures, _ := check(testrig.Write(t, filepath.Join(dir, "GAME.txt"), "snap board"), true)
	testrig.Contains(t, failures, "GAME.txt:1: snap board: game.zxs and GAME.txt would share the golden")
	if testrig.Read(t, base+memoryExt) != before {
		t.Error("the golden has changed")
	}
}

func TestUpdateLeavesAloneWhatItShould(t *testing.T) {
	dir, base := made(t)
	before := testrig.Read(t, base+memoryExt)
	testrig.Write(t, filepath.Join(dir, "game.zxs"), "snap board\nexpect nonsense")
	if failures, _ := check(dir, true); failures == "" || testrig.Read(t, base+memoryExt) != before {
		t.Error("a failing script updated its goldens")
	}
	testrig.Write(t, filepath.Join(dir, "game.zxs"), "snap board")
	testrig.Write(t, base+notesExt, "zxshot golden 3\n")
	if failures, _ := check(dir, true); !strings.Contains(failures, "newer version") || testrig.Read(t, base+memoryExt) != before {
		t.Errorf("a newer golden: %s", failures)
	}
}

func TestUpdateIsAllOrNothing(t *testing.T) {
	for obstacle, place := range map[string]func(base string) error{
		"newer version": func(base string) error { return os.WriteFile(base+notesExt, []byte("zxshot golden 3\n"), 0) },
		"read-only":     func(base string) error { return os.Chmod(base+memoryExt, 0o444) },
		"a folder": func(base string) error {
			return errors.Join(os.Remove(base+pictureExt), os.Mkdir(base+pictureExt, 0o777))
		},
	} {
		dir, base := made(t)
		first := filepath.Join(dir, "game.golden", "dealt"+memoryExt)
		before := testrig.Read(t, first)
		testrig.Write(t, filepath.Join(dir, "game.zxs"), strings.Replace(board, "--seed 4", "--seed 5", 1))
		if err := place(base); err != nil {
			t.Fatal(err)
		}
		if failures, notes := check(dir, true); !strings.Contains(failures, obstacle) || notes != "" || testrig.Read(t, first) != before {
			t.Errorf("%s: failures %q, notes %q", obstacle, failures, notes)
		}
	}
}

func TestAGitLFSPointerIsNamed(t *testing.T) {
	for _, ext := range []string{memoryExt, notesExt, pictureExt} {
		dir, base := made(t)
		testrig.Write(t, base+ext, "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 6912\n")
		failures, _ := check(dir, false)
		testrig.Contains(t, failures, base+ext+": it is a Git LFS pointer")
	}
}

func TestNamesThatWindowsKeepsAreWarnedOf(t *testing.T) {
	failures, notes := check(testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "snap AUX\nsnap com1\nsnap com10\nsnap auxiliary"), false)
	testrig.InOrder(t, notes, "s.zxs:1: snap aux: warning: Windows", "s.zxs:2: snap com1")
	if strings.Count(notes, "warning") != 2 {
		t.Errorf("notes %q, failures %q", notes, failures)
	}
}

func TestAPauseIsKeptInTicksAndARestIsNot(t *testing.T) {
	var tune sound.Tune
	tune.Rest(100)
	if err := tune.Pause(3); err != nil {
		t.Fatal(err)
	}
	var heard Sounds
	heard.Hear(host.Output{Tune: tune})
	testrig.Contains(t, string((&snapshot{tones: heard.tones}).notes()), "border 0\npause 3\n")
}

type stopped struct{ host.Program }

func (stopped) Err() error { return errors.New("main.go:12: B Integer out of range") }

func TestAFailureSaysWhyTheProgramStopped(t *testing.T) {
	app := host.App{New: func(env host.Env) (host.Program, error) {
		toy, err := testrig.Toy().New(env)
		return stopped{toy}, err
	}}
	r := Checker{App: app}.Check(Found{Script: testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "wait 1\nsnap a\nexpect nonsense")})
	testrig.InOrder(t, strings.Join(r.Failures, "\n"), "snap a", "had stopped: main.go:12", "expected", "had stopped: main.go:12")
}

func TestAWreckIsNeverAGolden(t *testing.T) {
	app := basic.App("wreck", func(m *basic.Machine) {
		m.Print(screen.Text("Score 0"))
		m.Plot(300, 0)
	})
	path := testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "\nsettle\nexpect Score 0\nsnap a")
	r := Checker{App: app, Update: true}.Check(Found{Script: path})
	testrig.InOrder(t, strings.Join(r.Failures, "\n"), "s.zxs:2: the program stopped: golden_test.go:", "B Integer out of range")
	if _, err := os.Stat(stem(path) + folderExt); err == nil {
		t.Error("it made a golden")
	}
}

func TestAFailureNamesAFailedStatement(t *testing.T) {
	app := host.App{New: func(env host.Env) (host.Program, error) {
		toy, err := testrig.Toy().New(env)
		toy.Screen().Plot(999, 0)
		return toy, err
	}}
	r := Checker{App: app}.Check(Found{Script: testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "wait 1\nsnap a\nexpect nonsense")})
	testrig.InOrder(t, strings.Join(r.Failures, "\n"), "snap a", "its screen: B Integer out of range", "expected", "its screen: B Integer out of range")
}

// Every later release must read this.
func TestVersion1Notes(t *testing.T) {
	var s snapshot
	err := s.parseNotes("zxshot golden 1\nborder 5\nbeep 262 13372\npause 3\n")
	if err != nil || s.frame.Border != screen.Cyan || !slices.Equal(s.tones, []tone{{262, 13372}, {3, 0}}) {
		t.Errorf("border %v, tones %v, error %v", s.frame.Border, s.tones, err)
	}
}

func FuzzNotes(f *testing.F) {
	f.Add("zxshot golden 1\nborder 5\nbeep 262 13372\npause 3\n")
	f.Add("zxshot golden 2\nborder 5\nspeaker 2 4000 17\n")
	f.Fuzz(func(t *testing.T, text string) {
		var first, second snapshot
		if first.parseNotes(text) != nil {
			return
		}
		if err := second.parseNotes(string(first.notes())); err != nil || fmt.Sprint(first.frame.Border, first.tones, first.pulses.sum) != fmt.Sprint(second.frame.Border, second.tones, second.pulses.sum) {
			t.Errorf("%q does not survive being written: %v", text, err)
		}
	})
}
