package golden

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
)

const board = "start --id sticks-10-3-l-x-y-1\nsettle\nsnap dealt\ntype 9\nsnap board\n"

// made returns a folder with a script and fresh goldens, and the base of the last one's files.
func made(t *testing.T) (dir, base string) {
	t.Helper()
	dir = t.TempDir()
	rig.Write(t, filepath.Join(dir, "game.zxs"), board)
	if r := Check([]string{dir}, true); len(r.Failures) > 0 {
		t.Fatal(r.Failures)
	}
	return dir, filepath.Join(dir, "game.golden", "board")
}

func check(dir string, update bool) (failures, notes string) {
	r := Check([]string{dir}, update)
	return strings.Join(r.Failures, "\n"), strings.Join(r.Notes, "\n")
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
	img := rig.DecodePNG(t, []byte(file))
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
		{memoryExt, flip(attr, 6), "row 12, column 5: INK white, was blue"},
		{memoryExt, flip(attr, 2<<3), "row 12, column 5: PAPER black, was red"},
		{memoryExt, flip(attr, 64), "row 12, column 5: BRIGHT on, was off"},
		{memoryExt, flip(attr, 128), "row 12, column 5: FLASH off, was on"},
		{notesExt, replace("border 1", "border 2"), "BORDER blue, was red"},
		{notesExt, replace("beep 10 35708", "beep 10 35716"), "tone 1: BEEP of 10 cycles at 98.0 Hz (period 35708), was"},
		{notesExt, replace("beep 10", "beep 11"), "was BEEP of 11 cycles"},
		{notesExt, replace("pause 3\n", ""), "3 tones, was 2"},
		{pictureExt, func(file string) string { return reencode(t, file, true) }, "1 pixel changed, the first at x 7, y 9"},
	} {
		dir, base := made(t)
		good := rig.Read(t, base+c.ext)
		rig.Write(t, base+c.ext, c.change(good))
		failures, _ := check(dir, false)
		rig.Contains(t, failures, "game.zxs:5: snap board", c.want, base+diffExt)
		if size := rig.DecodePNG(t, []byte(rig.Read(t, base+diffExt))).Rect.Size(); size.X < 3*screen.FrameWidth {
			t.Errorf("the picture of the difference is %v", size)
		}

		failures, notes := check(dir, true)
		if _, err := os.Stat(base + diffExt); failures != "" || notes != base+c.ext+": updated" || rig.Read(t, base+c.ext) != good || err == nil {
			t.Errorf("%s: updating gave failures %q and notes %q", c.want, failures, notes)
		}
	}
}

func TestChangedTextIsListedFirst(t *testing.T) {
	dir, _ := made(t)
	rig.Write(t, filepath.Join(dir, "game.zxs"), strings.Replace(board, "sticks-10", "sticks-14", 1))
	failures, _ := check(dir, false)
	rig.InOrder(t, failures, "its golden\n  "+`row 11, column 2: "4", was "0"`, "pixels changed", "more cells")
}

func TestOnlyDecodedContentCounts(t *testing.T) {
	dir, base := made(t)
	rig.Write(t, base+pictureExt, reencode(t, rig.Read(t, base+pictureExt), false))
	rig.Write(t, base+notesExt, "\uFEFF"+strings.ToUpper(strings.ReplaceAll(rig.Read(t, base+notesExt), "\n", " \r\n\t")))
	for _, update := range []bool{false, true} {
		if failures, notes := check(dir, update); failures+notes != "" {
			t.Errorf("update %v: %s%s", update, failures, notes)
		}
	}
}

func TestMissingAndDamagedGoldensFail(t *testing.T) {
	for _, ext := range []string{memoryExt, notesExt, pictureExt} {
		dir, base := made(t)
		rig.Write(t, base+ext, "damage")
		failures, _ := check(dir, false)
		rig.Contains(t, failures, "damaged", base+ext)
		_ = os.Remove(base + ext)
		failures, _ = check(dir, false)
		rig.Contains(t, failures, "missing", base+ext)
	}
	failures, _ := check(rig.Write(t, filepath.Join(t.TempDir(), "new.zxs"), board), false)
	rig.Contains(t, failures, "snap dealt: the golden", "is missing; make it with --update")
	failures, _ = check(t.TempDir(), true)
	rig.Contains(t, failures, "found no .zxs script")
}

func TestUnusedGoldensAreReportedAndKept(t *testing.T) {
	dir, base := made(t)
	rig.Write(t, filepath.Join(dir, "game.zxs"), strings.Replace(board, "snap board", "", 1))
	rig.Write(t, filepath.Join(dir, "gone.golden", "a.scr"), "")
	rig.Write(t, filepath.Join(dir, "deeper", "IDLE.ZXS"), "wait 1")
	_, notes := check(dir, true)
	rig.Contains(t, notes, base+": unused golden", "gone.golden: unused goldens", "IDLE.ZXS: checks nothing")
	rig.Read(t, base+pictureExt)
}

func TestUpdateLeavesAloneWhatItShould(t *testing.T) {
	dir, base := made(t)
	before := rig.Read(t, base+memoryExt)
	rig.Write(t, filepath.Join(dir, "game.zxs"), "snap board\nexpect nonsense")
	if failures, _ := check(dir, true); failures == "" || rig.Read(t, base+memoryExt) != before {
		t.Error("a failing script updated its goldens")
	}
	rig.Write(t, filepath.Join(dir, "game.zxs"), "snap board")
	rig.Write(t, base+notesExt, "zxshot golden 2\n")
	if failures, _ := check(dir, true); !strings.Contains(failures, "newer version") || rig.Read(t, base+memoryExt) != before {
		t.Errorf("a newer golden: %s", failures)
	}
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
	f.Fuzz(func(t *testing.T, text string) {
		var first, second snapshot
		if first.parseNotes(text) != nil {
			return
		}
		if err := second.parseNotes(string(first.notes())); err != nil || fmt.Sprint(first.frame.Border, first.tones) != fmt.Sprint(second.frame.Border, second.tones) {
			t.Errorf("%q does not survive being written: %v", text, err)
		}
	})
}
