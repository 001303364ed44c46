package main

import (
	"flag"
	"image"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

const docs = "../../docs/"

var update = flag.Bool("update", false, "redraw the pictures in docs that are out of date")

// keepCurrent compares a picture in the docs with what it should now be.
func keepCurrent(t *testing.T, name string, want []byte, same func(a, b []byte) bool) {
	t.Helper()
	path := docs + "pictures/" + name
	if old, err := os.ReadFile(path); err == nil && same(old, want) {
		return
	}
	if !*update {
		t.Fatalf("%s is out of date: run go test ./cmd/zxshot -run Docs -update, and look at it", name)
	}
	testrig.Write(t, path, string(want))
}

func samePNG(t *testing.T) func(a, b []byte) bool {
	return func(a, b []byte) bool { return testrig.SamePixels(testrig.DecodePNG(t, a), testrig.DecodePNG(t, b)) }
}

func TestDocsAnimation(t *testing.T) {
	film := produce(t, "demo.gif", "take", "--script", docs+"pictures/demo.zxs", "--scale", "2")
	keepCurrent(t, "demo.gif", film, func(a, b []byte) bool {
		aPictures, aDelays := frames(t, a)
		bPictures, bDelays := frames(t, b)
		return slices.Equal(aDelays, bDelays) &&
			slices.EqualFunc(aPictures, bPictures, func(a, b *image.RGBA) bool { return slices.Equal(a.Pix, b.Pix) })
	})
}

func TestDocsScenes(t *testing.T) {
	const across = 3
	snaps := strings.Fields(`
		title/title      sticks/level          sticks/taking
		stones/rolled    stones/stones-clicked stones/frog-reaches
		rows/level       rows/chosen           rows/hint
		hint/groups      custom/second-turn    sticks/win
		stones/loss      review/mistake        lesson/spare
		puzzles/map-later takes/hint           undo/menu
		custom/changed   title/rules           title/scores-empty`)
	tile := image.Pt(screen.FrameWidth, screen.FrameHeight)
	sheet := image.NewRGBA(image.Rect(0, 0, across*tile.X, len(snaps)/across*tile.Y))
	for i, snap := range snaps {
		golden := testrig.DecodePNG(t, []byte(testrig.Read(t, scripts+"/"+strings.Replace(snap, "/", ".golden/", 1)+".png")))
		draw.Draw(sheet, golden.Rect.Add(image.Pt(i%across*tile.X, i/across*tile.Y)), golden, image.Point{}, draw.Src)
	}
	keepCurrent(t, "scenes.png", picture.Encode(sheet), samePNG(t))
}

func TestDocsTower(t *testing.T) {
	built := produce(t, "tower.png", "convert", docs+"tower/testdata/TestASteadyHandTopsOut.golden/building.scr", "--border", "0", "--scale", "2")
	keepCurrent(t, "tower.png", built, samePNG(t))
}

// runProgram runs the Go program in a page of the docs, and returns the folder that it ran in.
func runProgram(t *testing.T, page string) (dir string) {
	t.Helper()
	source := regexp.MustCompile("(?s)```go\n(package main.*?)```").FindStringSubmatch(testrig.Read(t, docs+page))
	if source == nil {
		t.Fatal("no program in", page)
	}
	dir = t.TempDir()
	program := filepath.Join(dir, "program.exe")
	if err := testrig.Build(program, testrig.Write(t, filepath.Join(dir, "main.go"), source[1])); err != nil {
		t.Fatal(err)
	}
	run := exec.Command(program)
	run.Dir = dir
	if out, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return dir
}

func TestDocsPrograms(t *testing.T) {
	dir := runProgram(t, "basic.md")
	keepCurrent(t, "basic.png", []byte(testrig.Read(t, filepath.Join(dir, "basic.png"))), samePNG(t))

	dir = runProgram(t, "libraries.md")
	testrig.DecodePNG(t, []byte(testrig.Read(t, filepath.Join(dir, "hello.png"))))
	testrig.Contains(t, testrig.Read(t, filepath.Join(dir, "hello.wav"))[:12], "RIFF", "WAVE")
}

func TestDocsListing(t *testing.T) {
	page := testrig.Read(t, docs+"listings.md")
	block := func(language string) string {
		_, rest, _ := strings.Cut(page, "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	inFolderWith(t, map[string]string{
		"guess.bas": block("basic"), "win.zxs": block("zxs"), "slip/guess.bas": strings.Replace(block("basic"), "99)", "99", 1),
	})
	if code, _, stderr := zxshot("check", "--update", "win.zxs"); code != 0 {
		t.Error(stderr)
	}
	t.Chdir("slip")
	_, _, stderr := zxshot("take", "guess.bas", "-o", "a.png")
	testrig.Contains(t, page, "```\n"+stderr+"```")
}

func TestDocsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(docs + "*.md")
	for _, page := range append(pages, docs+"../README.md") {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(testrig.Read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
