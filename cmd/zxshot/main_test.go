package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

const scripts = "testdata/scripts"

// zxshot runs the program in this process.
func zxshot(args ...string) (code int, stdout, stderr string) { return pipe("", args...) }

// pipe is zxshot with some standard input.
func pipe(stdin string, args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	root := rootCommand()
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	root.SetErr(&errs)
	return cli.Execute(context.Background(), root, args), out.String(), errs.String()
}

// produce runs the program, and returns the file that it wrote with that name.
func produce(t testing.TB, name string, args ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if code, _, stderr := zxshot(append(args, "-o", path)...); code != cli.Success {
		t.Fatal(stderr)
	}
	return []byte(testrig.Read(t, path))
}

// frames returns each whole picture of a GIF, and how long it shows.
func frames(t *testing.T, data []byte) (pictures []*image.RGBA, delays []int) {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	canvas := image.NewRGBA(film.Image[0].Rect)
	for _, part := range film.Image {
		draw.Draw(canvas, part.Rect, part, part.Rect.Min, draw.Src)
		pictures = append(pictures, testrig.RGBA(canvas))
	}
	return pictures, film.Delay
}

func TestTakeWritesOneScreenInEveryFormat(t *testing.T) {
	args := []string{"take", "--game", "STONES", "--level", "hard", "--pile", "11"}
	frame, err := screen.ReadSCR(bytes.NewReader(produce(t, "a.scr", args...)))
	if err != nil {
		t.Fatal(err)
	}
	frame.Border = screen.Black
	if !testrig.SamePixels(testrig.DecodePNG(t, produce(t, "a.PNG", args...)), frame) {
		t.Error("the PNG is not the .scr")
	}
	large := testrig.DecodePNG(t, produce(t, "a.png", append(args, "--scale", "3")...))
	for i := range 960 * 720 {
		if x, y := i%960, i/960; large.At(x, y) != frame.At(x/3, y/3) {
			t.Fatalf("at scale 3, pixel (%d,%d) differs", x, y)
		}
	}
	testrig.Contains(t, string(produce(t, "a.txt", args...)), "9 stones left", "I took 2")
}

func TestAGIFEndsWithTheScreenFlashing(t *testing.T) {
	args := []string{"take", "--id", "sticks-2-2-l-x-y-1-2"}
	frame, _ := screen.ReadSCR(bytes.NewReader(produce(t, "a.scr", args...)))
	pictures, _ := frames(t, produce(t, "a.gif", args...))
	for _, swapped := range []bool{false, true} {
		frame.Border, frame.Swapped = screen.Black, swapped
		if !slices.ContainsFunc(pictures[len(pictures)-2:], func(p *image.RGBA) bool { return testrig.SamePixels(p, frame) }) {
			t.Errorf("the GIF does not end with the screen, swapped %v", swapped)
		}
	}
}

func TestOptionsReplaceTheScripts(t *testing.T) {
	script := testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "start --game sticks --level easy --pile 5 --max 2")
	testrig.Contains(t, string(produce(t, "a.txt", "take", "--script", script, "--pile", "7")), "7 sticks left", "Take 1 or 2.")
}

func TestAWAVLastsAsLongAsTheRun(t *testing.T) {
	script := testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "start --id sticks-9-3-l-x-y-1\ntype 1\nkey enter\nwait 498")
	file := produce(t, "a.wav", "take", "--script", script)
	pcm := make([]int16, (len(file)-44)/2)
	if _, err := binary.Decode(file[44:], binary.LittleEndian, pcm); err != nil || len(pcm) != 10*sound.SampleRate || slices.Max(pcm) < 1000 {
		t.Errorf("%d samples, up to %d: %v", len(pcm), slices.Max(pcm), err)
	}
}

func TestTakeWorksInAPipe(t *testing.T) {
	const script = "\uFEFFstart --game sticks --level easy --pile 5\r\n"
	path := testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), script)
	for format, flags := range map[string][]string{"png": nil, "txt": {"--format", "TXT"}, "gif": {"--format=.gif"}} {
		code, stdout, stderr := pipe(script, append([]string{"take", "--script", "-", "-o", "-"}, flags...)...)
		if code != cli.Success || stderr != "" || stdout != string(produce(t, "a."+format, "take", "--script", path)) {
			t.Errorf("%s: exit %d, with %d bytes and %q", format, code, len(stdout), stderr)
		}
	}
}

func TestNoOutputReplacesAnInput(t *testing.T) {
	t.Chdir(t.TempDir())
	pixels := strings.Repeat("x", 6144)
	testrig.Write(t, "s.txt", "wait 1")
	testrig.Write(t, "a.scr", pixels)
	testrig.Write(t, "a.bas", "10 CLS")
	testrig.Write(t, "rom.scr", strings.Repeat("x", 16384))
	if err := os.Link("s.txt", "same.txt"); err != nil {
		t.Skip("no links here:", err)
	}
	for _, line := range []string{
		"take --script s.txt -o s.txt", "take --script s.txt -o ./same.txt", "convert a.scr -o a.scr", "convert a.scr --format scr -o .",
		"take a.bas --rom rom.scr -o rom.scr",
	} {
		if code, _, stderr := zxshot(strings.Fields(line)...); code == cli.Success || !strings.Contains(stderr, "also an input") {
			t.Errorf("zxshot %s: exit %d, with %q", line, code, stderr)
		}
	}
	if testrig.Read(t, "same.txt")+testrig.Read(t, "s.txt") != "wait 1wait 1" || testrig.Read(t, "a.scr") != pixels {
		t.Error("an input has changed")
	}
}

func TestFailuresExplainThemselvesAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	testrig.Write(t, "kept.png", "kept")
	testrig.Write(t, "fails.zxs", "\nexpect nonsense")
	testrig.Write(t, "long.zxs", "wait 30001")
	testrig.Write(t, "cuts.zxs", strings.Repeat("start\nwait 1\nstart --id sticks-9-3-l-x-y-1\nwait 1\n", 99)+"expect nonsense")
	testrig.Write(t, "plus.scr", strings.Repeat("x", 6976))
	for line, want := range map[string]struct {
		code int
		text string
	}{
		"":                                     {2, "take, check or convert"},
		"tak":                                  {2, "take"},
		"take":                                 {2, "-o FILE"},
		"take -o a.jpg":                        {2, ".png, .scr, .txt, .gif, .wav"},
		"take -o a.png --scale 17":             {2, `scale cannot be "17": use a whole number from 1 to 16`},
		"take -o a.png --level hardest":        {2, "easy, novice, expert, hard or human"},
		"take --id sticks-9-3-l-x-y-1 --max 2": {2, "cannot be used with max"},
		"take -o nowhere/a.png":                {1, "cannot write nowhere/a.png"},
		"take -o kept.png --script fails.zxs":  {1, "fails.zxs:2: expected"},
		"take -o kept.png --script none.zxs":   {1, "none.zxs"},
		"take -o a.gif --script long.zxs":      {1, "long.zxs:1: the script runs past the limit of 30000 ticks"},
		"take -o - --format gif --scale 16 --script cuts.zxs": {1, "the GIF is over the limit of a billion pixels"},
		"take fails.zxs -o a.png":                             {2, "--script"},
		"check":                                               {2, "at least one script"},
		"check fails.zxs":                                     {1, "1 failure"},
		"convert -o a.png":                                    {2, "a tape or a snapshot"},
		"convert plus.scr -o kept.png":                        {1, "plus.scr: 6976 bytes is a ULAplus screen"},
		"take -o - --format jpg":                              {2, "use one of png, scr, txt, gif, wav"},
		"take -o a.bas --format txt":                          {2, "the name says .bas"},
		"convert a.scr -o a.TZX --format scr":                 {2, "the name says .tzx"},
		"take -o a.png --format gif":                          {2, "the name says .png"},
		"take -o - --script fails.zxs --format wav":           {1, "fails.zxs:2"},
		"convert - -o -":                                      {1, "standard input: the file is empty"},
		"convert plus.scr plus.scr -o a.png":                  {2, "-o FOLDER"},
		"convert plus.scr plus.scr -o -":                      {2, "-o FOLDER"},
		"convert plus.scr --border 8":                         {2, "from 0 to 7"},
	} {
		if code, stdout, stderr := zxshot(strings.Fields(line)...); code != want.code || stdout != "" || !strings.Contains(stderr, want.text) {
			t.Errorf("zxshot %s: exit %d, with %q and %q", line, code, stdout, stderr)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 5 || testrig.Read(t, "kept.png") != "kept" {
		t.Errorf("the folder holds %v", entries)
	}
}
