package main

import (
	"cmp"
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

// block returns a page's first block of code in a language.
func block(page, language string) string {
	_, rest, _ := strings.Cut(page, "```"+language+"\n")
	text, _, _ := strings.Cut(rest, "```")
	return text
}

func TestDocsListing(t *testing.T) {
	page := testrig.Read(t, docs+"listings.md")
	listing := block(page, "basic")
	inFolderWith(t, map[string]string{
		"guess.bas": listing, "win.zxs": block(page, "zxs"), "mistyped/guess.bas": strings.Replace(listing, "99)", "99", 1),
	})
	if code, _, stderr := zxshot("check", "--update", "win.zxs"); code != 0 {
		t.Error(stderr)
	}
	t.Chdir("mistyped")
	_, _, stderr := zxshot("take", "guess.bas", "-o", "a.png")
	testrig.Contains(t, page, "```\n"+stderr+"```")
}

func TestDocsMachineCode(t *testing.T) {
	page, dir := testrig.Read(t, docs+"machine-code.md"), t.TempDir()
	source := testrig.Write(t, filepath.Join(dir, "sails.asm"), block(page, "asm"))
	loader := testrig.Write(t, filepath.Join(dir, "loader.bas"), block(page, "basic"))
	code, tape := filepath.Join(dir, "sails.bin"), filepath.Join(dir, "sails.tap")
	if out, err := exec.Command(testrig.Need(t, "pasmo"), source, code).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if exit, _, stderr := zxshot("convert", loader, code+"@32768", "-o", tape); exit != 0 {
		t.Fatal(stderr)
	}
	keepCurrent(t, "sails.png", produce(t, "sails.png", "take", tape, "--scale", "2"), samePNG(t))
}

// The page's script is given its goldens, and then fails because it makes another move.
func TestDocsFailedTest(t *testing.T) {
	page, dir := testrig.Read(t, docs+"screenshots.md"), t.TempDir()
	script := testrig.Write(t, filepath.Join(dir, "first-move.zxs"), block(page, "zxs"))
	if code, _, stderr := zxshot("check", "--update", script); code != 0 {
		t.Fatal(stderr)
	}
	testrig.Write(t, script, strings.NewReplacer("type 1", "type 2", "9 stones", "stones").Replace(block(page, "zxs")))
	if code, _, stderr := zxshot("check", script); code != 1 {
		t.Fatalf("exit %d: %s", code, stderr)
	}
	difference := testrig.Read(t, filepath.Join(dir, "first-move.golden", "after-first-move.diff.png"))
	keepCurrent(t, "failed.png", []byte(difference), samePNG(t))
}

// anchors returns those that GitHub gives to a page's headings.
func anchors(page string) (all []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)`).FindAllStringSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return all
}

func TestDocsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(docs + "*.md")
	for _, page := range append(pages, docs+"../README.md", docs+"../CHANGELOG.md") {
		for _, link := range regexp.MustCompile(`\]\(([^):]+)\)`).FindAllStringSubmatch(testrig.Read(t, page), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := filepath.Join(filepath.Dir(page), cmp.Or(file, filepath.Base(page)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(testrig.Read(t, target)), anchor) {
				t.Errorf("%s: no heading for %s", page, link[1])
			}
		}
	}
}
