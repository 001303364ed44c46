package window

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

// picture presses F9, and returns the picture that is saved.
func (e *etch) picture() image.Image {
	e.t.Helper()
	const f9 = 75
	e.Keys(f9, -f9)
	testrig.AwaitText(e.t, e.stderr, ".png\n")
	path := regexp.MustCompile(`Etch: Picture saved as (.*etch-.*)`).FindStringSubmatch(e.stderr())[1]
	return testrig.DecodePNG(e.t, []byte(testrig.Read(e.t, path)))
}

func TestASecondProgramIsPlayedRecordedAndTested(t *testing.T) {
	t.Parallel()
	e := launchEtch(t, testrig.StartXvfb(t))
	e.Click(red)
	e.Keys(testrig.KeyRight)
	testrig.AwaitText(t, func() string { return strings.Join(e.events(), ",") }, `click "Red",right,right`) // it repeats
	e.Keys(-testrig.KeyRight, testrig.KeyEnter, -testrig.KeyEnter)
	testrig.AwaitText(t, func() string { return strings.Join(e.events(), ",") }, "enter")
	picture := e.picture()
	e.Resize(700, 500)
	e.shows(picture, 2)
	flashed := screen.Frame{Border: screen.Green, Swapped: true}
	e.Type("s")
	testrig.Await(t, func() error {
		saved, err := os.ReadFile(filepath.Join(e.Dir, "save.json"))
		copy(flashed.Memory[:], saved)
		return err
	})
	e.shows(&flashed, 2)
	e.shows(picture, 2)
	e.Type("\x1b")
	if err := e.Wait(); err != nil {
		t.Fatal(err, e.stderr())
	}
	testrig.InOrder(t, e.read("run.zxs"), "hold right\nwait ", "release right\n", "snap end\n")

	if err := goInModule("test", "-c", "-ldflags=-s", "-vet=off", "./pad"); err != nil {
		t.Fatal(err)
	}
	goTest := func(update string) (string, error) {
		test := exec.Command(filepath.Join(module, "pad.test"))
		test.Dir, test.Env = e.Dir, append(os.Environ(), "ZXSHOT_UPDATE="+update, "CI=")
		out, err := test.CombinedOutput()
		return string(out), err
	}
	testrig.Write(t, filepath.Join(e.Dir, "testdata/run.zxs"), e.read("run.zxs"))
	for _, update := range []string{"1", ""} {
		if out, err := goTest(update); err != nil {
			t.Fatal(out)
		}
	}
	const golden = "testdata/run.golden/end"
	memory := []byte(e.read(golden + ".scr"))
	if string(memory) != e.read("save.json") || !testrig.SamePixels(testrig.DecodePNG(t, []byte(e.read(golden+".png"))), picture) {
		t.Error("the recording does not replay to the screen that was played")
	}

	memory[3000] ^= 1
	testrig.Write(t, filepath.Join(e.Dir, golden+".scr"), string(memory))
	if out, err := goTest(""); err == nil || !strings.Contains(out, "FAIL: TestScreens/run") {
		t.Errorf("with a spoiled golden: %v\n%s", err, out)
	}
}

func TestThePictureIsCrispAndIsRepainted(t *testing.T) {
	t.Parallel()
	x := testrig.StartXvfb(t)
	for _, dpi := range []string{"120", "144"} {
		x.SetResources("Xft.dpi: " + dpi + "\n")
		e := launchEtch(t, x)
		if width, _ := strconv.Atoi(dpi); e.Screenshot().Rect.Dx() != width*320/96 {
			t.Errorf("at %s dpi the window is %v", dpi, e.Screenshot().Rect)
		}
		picture := e.picture()
		for size, scale := range map[[2]uint32]int{{1004, 782}: 3, {641, 481}: 2, {639, 479}: 2} {
			e.Resize(size[0], size[1])
			e.shows(picture, scale)
		}
		e.Resize(320, 240)
		e.shows(picture, 1)
		e.Smudge()
		e.shows(picture, 1)
		if err := errors.Join(e.Process.Signal(os.Interrupt), e.Wait()); err != nil {
			t.Errorf("after an interrupt: %v", err)
		}
	}
}

func TestMainSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	x, cookies := startGuardedXvfb(t)
	for _, c := range []struct {
		args, env string
		code      int
		want      string
	}{
		{"--help", "", 0, "Etch: Draw with the arrow keys.\n"},
		{"--scale 17", "", 2, `Etch: scale cannot be "17"`},
		{"--seed x", "", 2, `seed cannot be "x"`},
		{"--mute --colour", "DISPLAY=" + x.Name + " " + cookies, 2, `Etch: did not expect "--colour"`},
		{"--record run.zxs", "", 1, "cannot open a window: there is no display\n"},
		{"", "WAYLAND_DISPLAY=wayland-0", 1, "this Wayland session has no XWayland"},
		{"", "DISPLAY=" + x.Name + " XAUTHORITY=" + os.DevNull, 1, "or has refused this user"},
		{"", "WAYLAND_DISPLAY=wayland-0 DISPLAY=" + x.Name + " XAUTHORITY=" + os.DevNull, 1, "or has refused this user"},
	} {
		command := etchCommand(t, strings.Fields(c.args)...)
		command.Env = append(command.Env, strings.Fields(c.env)...)
		out, _ := command.CombinedOutput()
		left, _ := os.ReadDir(command.Dir)
		testrig.Contains(t, string(out), c.want)
		if command.ProcessState.ExitCode() != c.code || len(left) > 0 {
			t.Errorf("%s: %v, leaving %v", c.args, command.ProcessState, left)
		}
	}
}
