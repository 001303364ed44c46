//go:build !js

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

var recorded = loop.Options{Record: "run.zxs"}

// replays ends the run, and checks that its script leads to the screen that it showed.
func (b *bench) replays() {
	b.t.Helper()
	b.mustStop()
	player := script.Player{App: testrig.Toy()}
	defer player.Close()
	s, err := script.Load(player.App, recorded.Record)
	if err == nil {
		err = player.Play(s)
	}
	if err != nil {
		b.t.Fatal(err)
	}
	if r, _ := player.Runner(); r.Frame().Memory != b.shown.Load().Frame.Memory {
		b.t.Errorf("the window showed\n%sand its recording\n%s", b.text(), r.Program().Screen().Text())
	}
}

// saveScript presses the key for that, and returns the path that the player is told.
func (b *bench) saveScript() string {
	b.tap(input.ScriptKey).pass(time.Second)
	_, path, _ := strings.Cut(strings.TrimSpace(b.log.String()), "toy: Script saved as ")
	return path
}

func TestAKeySavesTheRunSoFar(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		path := mustOpen(t, loop.Options{}).tap('n').pass(time.Second).saveScript()
		testrig.InOrder(t, testrig.Read(t, path), "# Recorded by zxnim.", "start ", `type "n"`, "snap end\n")
	})
}

func TestARecordingLoadsItsProgramFromWhereItLies(t *testing.T) {
	for file, want := range map[string][2]string{"src/my game.bas": {"../src/my game.bas", "src/my game.bas"}, loop.NoFile: {"", ""}} {
		inBubble(t, func(t *testing.T) {
			testrig.Write(t, "src/my game.bas", "10 STOP\n")
			record := testrig.Write(t, "tests/run.zxs", "")
			copied := mustOpen(t, loop.Options{Record: record, File: file}).saveScript()
			for i, path := range []string{record, copied} {
				if got := strings.Split(testrig.Read(t, path), "\n")[1]; got != "load "+strconv.Quote(want[i]) {
					t.Errorf("%s starts with %s, want %q", path, got, want[i])
				}
			}
		})
	}
}

func openListing(t *testing.T, text string, o loop.Options) *bench {
	t.Helper()
	o.File = testrig.Write(t, "toy.bas", text)
	app, err := basic.Load(o.File, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	b, err := open(t, app, o)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestARecordingFindsItsROMFromWhereItLies(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		rom := testrig.Write(t, "my roms/halts.rom", strings.Repeat("\x76", 16384))
		record := testrig.Write(t, "tests/run.zxs", "")
		copied := openListing(t, "10 STOP", loop.Options{Record: record, Args: []string{"--rom", rom}}).saveScript()
		for _, path := range []string{record, copied} {
			testrig.Contains(t, testrig.Read(t, path), "--rom=")
			if _, err := script.Load(host.App{}, path); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestARecordingReplaysAWarningThatWasOnShow(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := openListing(t, "10 FOR a=4e4 TO 40005: READ b: POKE a,b: NEXT a: RANDOMIZE USR 4e4: DATA 1,253,191,237,65,201", recorded)
		testrig.Contains(t, b.text(), "128K")
		b.replays()
	})
}

func refused(t *testing.T, path, why string) {
	t.Helper()
	before, _ := os.ReadFile(path)
	_, err := open(t, testrig.Toy(), loop.Options{Record: path})
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), why) || string(after) != string(before) {
		t.Errorf("%s: got %v, want %q and no change to\n%s", path, err, why, before)
	}
}

func TestARecordingReplacesOnlyOneThatNobodyHasEdited(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		first := mustOpen(t, recorded).tap('n').pass(time.Second)
		refused(t, "run.zxs", "another window is recording")
		refused(t, filepath.Join("missing", "run.zxs"), "cannot record to missing")
		crashed := testrig.Read(t, "run.zxs")
		first.mustStop()
		ended := testrig.Read(t, "run.zxs")

		for _, edited := range []string{
			"start\n", ended + "expect \"Page 2\"\n", "# Mine.\n" + ended, strings.Replace(ended, `"n"`, `"+"`, 1),
			strings.Replace(ended, "zxnim.", "me.", 1), strings.TrimSuffix(ended, "snap end\n"),
		} {
			refused(t, testrig.Write(t, "run.zxs", edited), "it has been edited, or is not a recording")
		}
		for _, untouched := range []string{"", ended, crashed, "\uFEFF" + strings.ReplaceAll(ended, "\n", "\r\n")} {
			testrig.Write(t, "run.zxs", untouched)
			mustOpen(t, recorded).replays()
		}
	})
}

func TestAnEditDuringTheRecordingIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		edit    func(text string) string
		renamed bool // as some editors save
	}{
		"longer":          {func(text string) string { return text + "snap mine\n" }, false},
		"of equal size":   {func(text string) string { return strings.Replace(text, `"n"`, `"x"`, 1) }, false},
		"saved by rename": {func(text string) string { return strings.Replace(text, `"n"`, `"x"`, 1) }, true},
	} {
		inBubble(t, func(t *testing.T) {
			reload := make(chan host.App)
			b := mustOpen(t, loop.Options{Record: "run.zxs", Reload: reload}).tap('n').pass(time.Second)
			edited := c.edit(testrig.Read(t, "run.zxs"))
			if !c.renamed {
				testrig.Write(t, "run.zxs", edited)
			} else if err := files.Write("run.zxs", []byte(edited)); err != nil {
				t.Skip(err) // Windows refuses
			}
			b.tap('+').pass(time.Second)
			reload <- testrig.Toy()
			b.pass(time.Second)
			err := b.stop()
			_, mine, _ := strings.Cut(edited, "\n")
			if got := testrig.Read(t, "run.zxs"); err == nil || !strings.Contains(got, mine) {
				t.Errorf("%s: got %v, and\n%s", name, err, got)
			}
			if told := strings.Count(b.log.String(), "Recording has stopped"); told != 1 {
				t.Errorf("%s: the player was told %q", name, b.log.String())
			}
		})
	}
}

func TestAnotherWindowsPlayDoesNotFillAnIdleRecording(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := mustOpen(t, recorded)
		for n := range 300 {
			testrig.Write(t, "save.json", strings.Repeat("0", 4000+n)+strconv.Itoa(n))
			b.pass(2 * lookEvery)
		}
		if size := len(testrig.Read(t, "run.zxs")); size > 80_000 || !b.shown.Load().Asleep {
			t.Errorf("the recording has %d bytes, and asleep is %v", size, b.shown.Load().Asleep)
		}
		b.in.Put(input.Event{Kind: input.Pointed, Cell: input.Cell{Row: 11, Col: 3}})
		testrig.Contains(t, b.pass(time.Second).text(), "Count 299")
		b.replays()
	})
}

func TestAFailingRecordingIsToldAtOnce(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		if _, err := os.Stat("/dev/full"); err == nil {
			_, err := open(t, testrig.Toy(), loop.Options{Record: "/dev/full"})
			testrig.Contains(t, fmt.Sprint(err), "no space left")
		}
		b := mustOpen(t, recorded)
		testrig.Write(t, "save.json", strings.Repeat("0", 1<<20)) // too much for a script to hold
		testrig.Contains(t, b.pass(2*lookEvery).log.String(), "Recording has stopped: a script holds only 1048576 bytes.")
		testrig.Contains(t, b.tap('n').pass(time.Second).text(), "Page 2")
		testrig.Contains(t, fmt.Sprint(b.stop()), "the recording is incomplete")
	})
}
