package screentest_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/gif"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
	"github.com/zxnim/zxnim/sound"
)

// TestUser is a user's test, which goTest runs in a process of its own.
func TestUser(t *testing.T) {
	keys, inside := os.LookupEnv("USER_TYPES")
	if !inside {
		t.Skip("other tests run it")
	}
	screentest.Scripts(t, testrig.Toy(), "testdata")
	t.Run("from Go?", func(t *testing.T) {
		run := screentest.Start(t, testrig.Toy())
		run.Type(keys)
		run.Snap("Typed")
		run.Expect("Page 1")
	})
}

func goTest(t *testing.T, self string, wantPass bool, update, keys string, parts ...string) {
	t.Helper()
	command := exec.Command(self, "-test.run=^TestUser$", "-test.v")
	command.Env = append(os.Environ(), "ZXSHOT_UPDATE="+update, "USER_TYPES="+keys)
	out, err := command.CombinedOutput()
	testrig.Contains(t, string(out), parts...)
	if (err == nil) != wantPass || bytes.Contains(out, []byte("unused")) {
		t.Fatalf("%v:\n%s", err, out)
	}
}

func TestGoldensAreMadeCheckedAndUpdated(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	testrig.Write(t, "testdata/notes.txt", "")
	goTest(t, self, false, "", "+", "testdata: found no .zxs script")

	testrig.Write(t, "testdata/count.zxs", "click More\nsnap one")
	testrig.Write(t, "testdata/deep/restless.zxs", "start --restless\nhold a\nwait 9\nrelease a\nsnap end")
	goTest(t, self, false, "0", "+", "FAIL: TestUser/count", "FAIL: TestUser/deep/restless", "make it with ZXSHOT_UPDATE=1 go test")
	goTest(t, self, true, "1", "+", "one.png: updated", "typed.png: updated")
	goTest(t, self, true, "", "+", "PASS: TestUser/count", "PASS: TestUser/from_Go?")

	testrig.Write(t, "testdata/count.zxs", "type ++\nsnap one")
	goTest(t, self, false, "", "++", `count.zxs:2: snap one: it differs`, `row 0, column 6: "2", was "1"`,
		"PASS: TestUser/deep/restless", "snap typed: it differs", "TestUser.from_Go_.golden", "typed.diff.png")

	goTest(t, self, false, "true", "n", "PASS: TestUser/count", `expected "Page 1"`)
	goTest(t, self, true, "", "+") // the test that failed has updated nothing
}

func TestGoAndAScriptGiveTheSameBytes(t *testing.T) {
	fromGo := screentest.Start(t, testrig.Toy(), "--restless", "--seed", "7")
	fromGo.Type("f+")
	fromGo.Key(host.Enter, 'n')
	fromGo.Hold(host.Left)
	fromGo.Wait(20)
	fromGo.Release(host.Left)
	fromGo.Click("more")
	fromGo.ClickAt(23, 31)
	fromGo.Expect("count 2 page 2 seed 7")

	scripted := screentest.Start(t, testrig.Toy())
	scripted.Play(testrig.Write(t, t.TempDir()+"/s.zxs",
		"start --restless --seed 7\ntype f+\nkey enter\nkey n\nhold left\nwait 20\nrelease left\nclick More\nclick 23 31\nsnap end"))
	if !bytes.Equal(fromGo.PNG(2), scripted.PNG(2)) || !bytes.Equal(fromGo.GIF(1), scripted.GIF(1)) || !bytes.Equal(fromGo.WAV(), scripted.WAV()) {
		t.Error("the two runs differ")
	}
	film, err := gif.DecodeAll(bytes.NewReader(fromGo.GIF(1)))
	if err != nil || len(film.Image) != 28 || !testrig.SamePixels(testrig.DecodePNG(t, fromGo.PNG(1)), fromGo.Screen().Frame()) {
		t.Errorf("the GIF does not have a frame for each tick, or the PNG is not the screen: %v", err)
	}
}

func TestWAVKeepsTheRunsTime(t *testing.T) {
	run := screentest.Start(t, testrig.Toy())
	run.Wait(3)
	run.Type("++") // each BEEP lasts five ticks, and the second waits for the first
	run.Wait(12)
	run.Type("+x")
	run.Restart(host.Env{})
	run.Wait(2)
	run.Type("+m")
	run.Wait(2)

	file := run.WAV()
	pcm := make([]int16, (len(file)-44)/2)
	var standard bytes.Buffer
	if _, err := binary.Decode(file[44:], binary.LittleEndian, pcm); err != nil || sound.WriteWAV(&standard, pcm) != nil || !bytes.Equal(file, standard.Bytes()) {
		t.Fatal("the file is not what WriteWAV makes of its samples")
	}
	heard := ""
	for tick := range slices.Chunk(pcm, sound.SampleRate/50) {
		heard += map[bool]string{true: "#", false: "."}[slices.Max(tick[len(tick)/4:]) > 1000]
	}
	if want := "...##########....##..#..."; heard != want {
		t.Errorf("heard %s\n want %s", heard, want)
	}
}

func TestWAVMixesEdgesWithTunes(t *testing.T) {
	samples := func(keys string) []int16 {
		run := screentest.Start(t, testrig.Toy())
		run.Type(keys)
		run.Wait(60)
		file := run.WAV()
		pcm := make([]int16, (len(file)-44)/2)
		if _, err := binary.Decode(file[44:], binary.LittleEndian, pcm); err != nil {
			t.Fatal(err)
		}
		return pcm
	}
	hum, beep, both := samples("ox"), samples("x+"), samples("o+")
	crossings := 0
	for i := 1; i < len(both); i++ {
		if both[i] != hum[i]+beep[i] {
			t.Fatalf("sample %d is %d, not %d + %d", i, both[i], hum[i], beep[i])
		}
		if hum[i-1] < 1000 && hum[i] >= 1000 {
			crossings++
		}
	}
	if math.Abs(float64(crossings)-testrig.ToyHz) > 3 {
		t.Errorf("a second of the hum has %d cycles", crossings)
	}
}

func TestSavedStateSurvivesARestart(t *testing.T) {
	run := screentest.Start(t, testrig.Toy())
	run.Restart(host.Env{Saved: []byte("40")})
	if out := run.Send(host.Event{Kind: host.Press, Key: '+'}); len(out.Tune) != 1 {
		t.Errorf("the tick played %v", out.Tune)
	}
	run.Restart(host.Env{Saved: run.Saved()})
	run.Settle()
	run.Expect("Count 41")
}

func TestMisuseNamesItsCause(t *testing.T) {
	for want, misuse := range map[string]func(*screentest.Run){
		`unknown option "--wrong"`: func(*screentest.Run) { screentest.Start(nil, testrig.Toy(), "--wrong") },
		"has no New function":      func(*screentest.Run) { screentest.Start(nil, host.App{}) },
		"use wait or until":        (*screentest.Run).Settle,
		`has ["More" "Next"]`:      func(r *screentest.Run) { r.Click("Less") },
		"rows are 0 to 23":         func(r *screentest.Run) { r.ClickAt(24, 0) },
		"no text to expect":        func(r *screentest.Run) { r.Expect(" ") },
		"needs a test":             func(r *screentest.Run) { r.Snap("a") },
		"scale cannot be 0":        func(r *screentest.Run) { r.PNG(0) },
		"no tick has passed":       func(r *screentest.Run) { r.GIF(1) },
		"none.zxs":                 func(r *screentest.Run) { r.Play("none.zxs") },
		"ten minutes":              func(r *screentest.Run) { r.Restart(host.Env{}); r.Wait(31_000); r.WAV() },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			misuse(screentest.Start(nil, testrig.Toy(), "--restless"))
		}()
	}
}
