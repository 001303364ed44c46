//go:build linux

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/screen/basic"
)

// settledText is the screen's text, once the program has had a few seconds.
const settledText = `(Array.from({length: 25}, () => clock.pass(100)), ` + transcript + `)`

// ownCode is the code of Nim's site, which also runs a listing.
func ownCode(t testing.TB) page.Code {
	t.Helper()
	file := func(pattern string) []byte {
		paths, _ := filepath.Glob(filepath.Join(nimSite(t), pattern))
		return []byte(testrig.Read(t, paths[0]))
	}
	return page.Code{Wasm: file("*.wasm"), Runtime: file("zxnim-????????????????.js"), Sources: os.DirFS("../../assets")}
}

// writeListing writes the site of a listing named game.bas to a folder, and returns that.
func writeListing(t testing.TB, dir, text string, l site.Listing) string {
	t.Helper()
	l.Path = testrig.Write(t, filepath.Join(t.TempDir(), "game.bas"), text)
	l.Load = basic.Load
	built, err := l.Site(ownCode(t), dir)
	if err == nil {
		err = built.Write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func listingSite(text string, l site.Listing) func(testing.TB) string {
	return func(t testing.TB) string { return writeListing(t, t.TempDir(), text, l) }
}

// load opens a program that need not settle.
func (b *tab) load() *tab {
	b.t.Helper()
	b.eval("window.left = true")
	b.visit("")
	b.await("!window.left && "+hasStarted, "true")
	return b
}

// press taps some buttons, with a moment for the program after each.
func (b *tab) press(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.tap(boxOf(b.t, b, button(name)).middle())
		b.eval("clock.pass(100), clock.pass(100)")
	}
}

func (b *tab) keyNames() (names []string) {
	for _, key := range b.keysInSight(32) {
		names = append(names, key.Name)
	}
	return names
}

func TestBrowserPlaysAListingOnAPhone(t *testing.T) {
	const game = `10 IF INKEY$="p" OR INKEY$="o" OR INKEY$="a" OR INKEY$="q" THEN BEEP .01,0
20 PRINT AT 0,0;"Q ";IN 64510=190 OR IN 64510=254;" P ";IN 57342=190 OR IN 57342=254: GO TO 10`
	b := newTab(t, listingSite(game, site.Listing{Keys: "pqoa"})).inject(listen).resize(320, 454, 1, true).load()
	b.await(settledText, "Q 0 P 0")
	if names := b.keyNames(); !slices.Equal(names, []string{"p", "q", "o", "a", "enter"}) {
		t.Errorf("the keys are %q", names)
	}

	// Two fingers hold two keys, and one may slide to another.
	qx, qy := boxOf(t, b, button("q")).middle()
	ox, oy := boxOf(t, b, button("o")).middle()
	px, py := boxOf(t, b, button("p")).middle()
	b.fingers("touchStart", finger(0, qx, qy), finger(1, ox, oy))
	b.await(settledText, "Q 1 P 0")
	b.fingers("touchMove", finger(0, qx, qy), finger(1, px, py))
	b.await(settledText, "Q 1 P 1")
	b.fingers("touchEnd")
	b.await(settledText, "Q 0 P 0")
	b.fingers("touchStart", finger(0, qx, qy))
	b.await("(clock.pass(100), heard.some(v => v > 1000))", "true")
	b.fingers("touchEnd")

	b.press("Keyboard")
	for _, size := range [][2]int64{{640, 360}, {320, 454}} {
		b.resizeCase(size[0], size[1])
		if names := b.keyNames(); len(names) != 46 {
			t.Errorf("%v: the keyboard is %q", size, names)
		}
	}
	b.press("Break")
	b.await(settledText, "BREAK")
	b.press("p", "r", "i", "n", "t", "Symbol", `"`, "£", "Symbol", "Caps", "Z", "Symbol", `"`, "Enter")
	b.await(settledText, "£Z|0 OK")
	testrig.Contains(t, b.eval(liveRegion), "£Z")
	b.expect("document.activeElement.tagName", "CANVAS") // so the phone's own keyboard stays away
}

func TestBrowserOpensTheWholeKeyboardForInput(t *testing.T) {
	const game = `10 IF INKEY$<>"8" AND INKEY$<>"5" THEN GO TO 10
20 INPUT "Age? ";a: PRINT "Next year ";a+1`
	b := newTab(t, listingSite(game, site.Listing{})).resize(360, 640, 1, true).load()
	hasKeys := func(want string) {
		t.Helper()
		b.eval(settledText)
		if got := strings.Join(b.keyNames(), " "); !strings.HasPrefix(got, want) {
			t.Fatalf("the keys are %s, not %s", got, want)
		}
	}
	hasKeys("8 5 enter")
	b.press("5")
	hasKeys("1 2 3 4 5 6 7 8 9 0 q w e r t y")
	b.press("4", "1", "Enter")
	hasKeys("8 5 enter")
	b.await(settledText, "Next year 42")
}

func TestBrowserKeepsTwoListingsApart(t *testing.T) {
	const game = `10 INPUT LINE a$: IF a$="" THEN LOAD "best" CODE 40000: PRINT "NAME has ";PEEK 40000: STOP
20 POKE 40000,VAL a$: SAVE "best" CODE 40000,1: PRINT "Saved"`
	scores := map[string]string{"a": "11", "b": "22"}
	b := newTabWithWorker(t, func(t testing.TB) string {
		dir := t.TempDir()
		for name := range scores {
			writeListing(t, filepath.Join(dir, name), strings.Replace(game, "NAME", name, 1), site.Listing{})
		}
		return dir
	})
	b.errorsWanted.Store(true)
	for name, score := range scores {
		b.open(name + "/").keys(score + "\n")
		b.await(settledText, "Saved")
		b.await("navigator.serviceWorker.controller?.state", "activated")
	}
	b.host.stop()
	for name, score := range scores {
		b.open(name + "/index.html").keys("\n")
		b.await(settledText, name+" has "+score)
	}
}

func TestBrowserRunsAListingAgainWhenItIsSaved(t *testing.T) {
	const mistaken = `10 PRINT "<b>one</b>" +`
	b := newTab(t, nimSite)
	server := program(t, "zxnim", "web", "game.bas", "--addr", "127.0.0.1:0", "--arrows", "qaop")
	path := testrig.Write(t, filepath.Join(server.Dir, "game.bas"), mistaken)
	stdout, stderr := logTo(t, &server.Stdout), logTo(t, &server.Stderr)
	testrig.Start(t, server)
	awaitText(t, stdout, "Ctrl+C")
	awaitText(t, stderr, "game.bas:1:")
	b.errorsWanted.Store(true)
	b.eval(`location = "` + regexp.MustCompile(`http://\S+`).FindString(stdout()) + `"`)
	b.await(statusText, mistaken)

	watching := func(expression string) string { return "(clock.repeat(), " + expression + ")" }
	testrig.Write(t, path, `10 PRINT "two": PAUSE 0: PRINT INKEY$`)
	b.await(watching(settledText), "two")
	b.eval(`dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowUp"}))`)
	b.await(settledText, "two|q")

	if err := os.Remove(path); err != nil { // as some editors do while they save
		t.Fatal(err)
	}
	b.await(watching(statusText), "no such file")
	testrig.Write(t, path, `10 PRINT "three"`)
	b.await(watching(settledText), "three")
}

// .ci/install-test has each way of installing write the site of a listing that prints this.
func TestAnInstalledZxnimsSite(t *testing.T) {
	dir := os.Getenv("ZXNIM_SITE")
	if dir == "" {
		t.Skip("set ZXNIM_SITE to the folder of a site")
	}
	newTab(t, func(testing.TB) string { return dir }).load().await(settledText, "six sevens are 42")
}
