package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

const samples = "../../internal/spectrum/zxfile/testdata/"

func sampleFrame(t *testing.T, name string) *screen.Frame {
	return &screen.Frame{Memory: screen.Memory([]byte(testrig.Read(t, samples+name))), Border: screen.White}
}

func TestConvertMakesAGIFThatFlashes(t *testing.T) {
	frame := sampleFrame(t, "first.scr")
	frame.Memory[6144+40] = 0x87
	path := testrig.Write(t, filepath.Join(t.TempDir(), "a.scr"), string(frame.Memory[:]))
	if !testrig.SamePixels(testrig.DecodePNG(t, produce(t, "a.png", "convert", path)), frame) {
		t.Error("the PNG differs")
	}
	pictures, delays := frames(t, produce(t, "a.gif", "convert", path, "--border", "5"))
	if !slices.Equal(delays, []int{32, 32}) {
		t.Fatalf("delays %v", delays)
	}
	for i, picture := range pictures {
		frame.Border, frame.Swapped = screen.Cyan, i == 1
		if !testrig.SamePixels(picture, frame) {
			t.Errorf("frame %d differs", i)
		}
	}
}

func TestASnapshotKeepsItsBorderUnlessOneIsGiven(t *testing.T) {
	frame := sampleFrame(t, "second.scr")
	for border, flags := range map[screen.Color][]string{screen.Red: nil, screen.Black: {"--border", "0"}} {
		code, stdout, stderr := pipe(testrig.Read(t, samples+"shadow.szx"), append([]string{"convert", "-", "-o", "-"}, flags...)...)
		frame.Border = border
		if code != cli.Success || stderr != "" || !testrig.SamePixels(testrig.DecodePNG(t, []byte(stdout)), frame) {
			t.Errorf("no picture in %v: exit %d, with %q", border, code, stderr)
		}
	}
}

func TestAScreenOfATapeCanBeChosen(t *testing.T) {
	for flags, want := range map[string]struct{ stdout, stderr string }{
		"":           {testrig.Read(t, samples+"first.scr"), "--screen N. It has 2 screens:\n  1: block 4, \"title\"\n  2: block 5\n"},
		"--screen 2": {testrig.Read(t, samples+"second.scr"), ""},
		"--screen 3": {"", "there is no screen 3: it has 2 screens"},
	} {
		_, stdout, stderr := zxshot(strings.Fields("convert " + samples + "game.tzx --format scr -o - " + flags)...)
		if stdout != want.stdout || !strings.Contains(stderr, want.stderr) || want.stderr == "" && stderr != "" {
			t.Errorf("%q: %d bytes, with %q", flags, len(stdout), stderr)
		}
	}
}

func TestSeveralFilesGoIntoAFolderPastABadOne(t *testing.T) {
	first, second, shadow := testrig.Read(t, samples+"first.scr"), testrig.Read(t, samples+"second.scr"), testrig.Read(t, samples+"shadow.z80")
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"in/cut.z80": shadow[:3000], "in/game.scr": first, "in/game.z80": shadow, "in/own.z80": shadow, "in/._own.z80": "litter", "more/GAME.scr": second,
	} {
		testrig.Write(t, name, content)
	}
	code, _, stderr := zxshot("convert", "in/*", "more/GAME.scr", "--format", "scr", "-o", "new/out")
	testrig.InOrder(t, stderr, "cut.z80: the snapshot is cut short", "converted 4 of 5; 1 failed")
	if code != cli.Failure {
		t.Errorf("exit %d", code)
	}
	want := map[string]string{"game.scr.scr": first, "game.z80.scr": second, "own.scr": second, "GAME.scr-2.scr": second}
	entries, _ := os.ReadDir("new/out")
	for _, entry := range entries {
		if testrig.Read(t, "new/out/"+entry.Name()) != want[entry.Name()] {
			t.Errorf("%s is wrong", entry.Name())
		}
	}
	if len(entries) != len(want) {
		t.Errorf("the folder holds %v", entries)
	}
}

func BenchmarkConvert(b *testing.B) {
	for b.Loop() {
		produce(b, "a.png", "convert", samples+"first.scr")
	}
}
