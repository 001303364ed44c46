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
	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

const scripts = "testdata/scripts"

// zxshot runs the program in this process.
func zxshot(args ...string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	root := rootCommand()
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
	return []byte(rig.Read(t, path))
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
		pictures = append(pictures, rig.RGBA(canvas))
	}
	return pictures, film.Delay
}

func TestTakeWritesOneScreenInEveryFormat(t *testing.T) {
	args := []string{"take", "--game", "STONES", "--level", "hard", "--pile", "11"}
	frame, err := screen.ReadSCR(bytes.NewReader(produce(t, "a.scr", args...)))
	if err != nil {
		t.Fatal(err)
	}
	frame.Border = screen.Blue
	if !rig.SamePixels(rig.DecodePNG(t, produce(t, "a.PNG", args...)), frame) {
		t.Error("the PNG is not the .scr")
	}
	large := rig.DecodePNG(t, produce(t, "a.png", append(args, "--scale", "3")...))
	for i := range 960 * 720 {
		if x, y := i%960, i/960; large.At(x, y) != frame.At(x/3, y/3) {
			t.Fatalf("at scale 3, pixel (%d,%d) differs", x, y)
		}
	}
	rig.Contains(t, string(produce(t, "a.txt", args...)), "9 stones left", "STONES-11-3-L-H-C-1")
}

func TestAGIFEndsWithTheScreenFlashing(t *testing.T) {
	args := []string{"take", "--id", "sticks-2-2-l-x-y-1-2"}
	frame, _ := screen.ReadSCR(bytes.NewReader(produce(t, "a.scr", args...)))
	pictures, _ := frames(t, produce(t, "a.gif", args...))
	for _, swapped := range []bool{false, true} {
		frame.Border, frame.Swapped = screen.Blue, swapped
		if !slices.ContainsFunc(pictures[len(pictures)-2:], func(p *image.RGBA) bool { return rig.SamePixels(p, frame) }) {
			t.Errorf("the GIF does not end with the screen, swapped %v", swapped)
		}
	}
}

func TestOptionsReplaceTheScripts(t *testing.T) {
	script := rig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "start --game sticks --level easy --pile 5 --max 2")
	rig.Contains(t, string(produce(t, "a.txt", "take", "--script", script, "--pile", "7")), "STICKS-7-2-L-E-Y-1")
}

func TestWAVKeepsTheGamesTime(t *testing.T) {
	const tickSamples = sound.SampleRate / screen.TicksPerSecond
	script := rig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), "wait 10\nkey down\nwait 39\ntype x\nwait 49")
	file := produce(t, "a.wav", "take", "--script", script)
	pcm := make([]int16, (len(file)-44)/2)
	if _, err := binary.Decode(file[44:], binary.LittleEndian, pcm); err != nil || len(pcm) != 2*sound.SampleRate {
		t.Fatalf("%d samples, %v", len(pcm), err)
	}
	heard := ""
	for tick := range slices.Chunk(pcm, tickSamples) {
		heard += map[bool]string{true: "#", false: "."}[slices.Max(tick[tickSamples/4:]) > 1000]
	}
	// The title's tune is cut short by a blip, and then comes the double BEEP.
	if want := strings.Repeat("#", 11) + strings.Repeat(".", 39) + "#####...#####" + strings.Repeat(".", 37); heard != want {
		t.Errorf("heard %s\n want %s", heard, want)
	}
}

func TestConvert(t *testing.T) {
	const path = scripts + "/sticks.golden/win.scr"
	frame, _ := screen.ReadSCR(strings.NewReader(rig.Read(t, path)))
	if !rig.SamePixels(rig.DecodePNG(t, produce(t, "a.png", "convert", path)), frame) {
		t.Error("the PNG differs")
	}
	pictures, delays := frames(t, produce(t, "a.gif", "convert", path, "--border", "5"))
	if !slices.Equal(delays, []int{32, 32}) {
		t.Fatalf("delays %v", delays)
	}
	for i, picture := range pictures {
		if frame.Border, frame.Swapped = screen.Cyan, i == 1; !rig.SamePixels(picture, frame) {
			t.Errorf("frame %d differs", i)
		}
	}
}

func TestFailuresExplainThemselvesAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	rig.Write(t, "kept.png", "kept")
	rig.Write(t, "fails.zxs", "\nexpect nonsense")
	rig.Write(t, "long.zxs", "wait 30001")
	rig.Write(t, "plus.scr", strings.Repeat("x", 6976))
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
		"take fails.zxs -o a.png":              {2, "--script"},
		"check":                                {2, "at least one script"},
		"check fails.zxs":                      {1, "1 failure"},
		"convert -o a.png":                     {2, "a tape or a snapshot"},
		"convert plus.scr -o kept.png":         {1, "plus.scr: 6976 bytes is a ULAplus screen"},
		"convert plus.scr --border 8":          {2, "from 0 to 7"},
	} {
		if code, stdout, stderr := zxshot(strings.Fields(line)...); code != want.code || stdout != "" || !strings.Contains(stderr, want.text) {
			t.Errorf("zxshot %s: exit %d, with %q and %q", line, code, stdout, stderr)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 || rig.Read(t, "kept.png") != "kept" {
		t.Errorf("the folder holds %v", entries)
	}
}

func BenchmarkConvert(b *testing.B) {
	for b.Loop() {
		produce(b, "a.png", "convert", scripts+"/title.golden/title.scr")
	}
}
