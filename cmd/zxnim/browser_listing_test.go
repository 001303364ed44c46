//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/internal/web/site/page"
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

// hasKeys checks how the names of the case's keys begin, once the program has had a few seconds.
func (b *tab) hasKeys(want string) {
	b.t.Helper()
	b.eval(settledText)
	if got := strings.Join(b.keyNames(), " "); !strings.HasPrefix(got, want) {
		b.t.Fatalf("the keys are %s, not %s", got, want)
	}
}

func TestBrowserPlaysAListingOnAPhone(t *testing.T) {
	const game = `10 IF INKEY$="p" OR INKEY$="o" OR INKEY$="a" OR INKEY$="q" THEN BEEP .01,0
20 PRINT AT 0,0;"Q ";IN 64510=190 OR IN 64510=254;" P ";IN 57342=190 OR IN 57342=254: GO TO 10`
	b := newTab(t, listingSite(game, site.Listing{Keys: "pqoa"})).inject(listen).resize(320, 454, 1, true).load()
	b.await(settledText, "Q 0 P 0")
	b.hasKeys("enter up left q up right o p down left a down right")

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
	x, y := boxOf(t, b, button("up right")).middle() // a corner of the cross holds both
	b.fingers("touchStart", finger(0, x, y))
	b.await(settledText, "Q 1 P 1")
	b.fingers("touchEnd")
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
	b.press("Enter")
	b.await(settledText, "Q 0 P 0")
	b.expect("document.activeElement.tagName", "CANVAS") // so the phone's own keyboard stays away
}

func TestBrowserOpensTheWholeKeyboardForInput(t *testing.T) {
	const game = `10 IF INKEY$=" " THEN GO TO 30
20 IF INKEY$<>"8" AND INKEY$<>"5" THEN GO TO 10
30 INPUT LINE a$: PRINT "[";a$;"]"`
	b := newTab(t, listingSite(game, site.Listing{})).resize(360, 640, 1, true).load()
	b.hasKeys("enter space 5 8")
	x, y := boxOf(t, b, button("space")).middle()
	b.eval(`void Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() })`)
	for range 8 { // the INPUT opens under a thumb that goes on firing
		b.fingers("touchStart", finger(0, x, y))
		b.eval("clock.pass(100)")
		b.fingers("touchEnd")
		b.eval("clock.pass(100)")
	}
	b.hasKeys("1 2 3 4 5 6 7 8 9 0 q w e r t y")
	b.press("4", "Symbol Shift", "£", "Caps Shift", "Z", "z", "Enter")
	b.await(settledText, "[4£Zz]")
	b.hasKeys("enter space 5 8")
}

// ports shows the joystick and three half rows of keys. X clears what it prints at the start.
const ports = `10 DEF FN k(p)=191-IN p: PRINT "Started"
20 PRINT AT 2,0;"stick ";IN 31;" 6-0 ";FN k(61438);" caps ";FN k(65278);" symbol ";FN k(32766);" end ": IF INKEY$="x" THEN CLS
30 GO TO 20`

func TestBrowserRemembersThePlayersJoystick(t *testing.T) {
	b := newTab(t, listingSite(ports, site.Listing{Keys: "x"})).resize(640, 360, 1, true).load()
	holds := func(want string, names ...string) {
		t.Helper()
		var points []*input.TouchPoint
		for i, name := range names {
			x, y := boxOf(t, b, button(name)).middle()
			points = append(points, finger(float64(i), x, y))
		}
		b.fingers("touchStart", points...)
		b.await(settledText, want)
		b.fingers("touchEnd")
		b.await(settledText, "stick 0 6-0 0 caps 0 symbol 0")
	}
	b.hasKeys("enter x")
	b.press("Joysticks", "Kempston")
	holds("stick 17 ", "right", "space")
	b.press("Joysticks", "Sinclair")
	holds("6-0 17 ", "6", "0")
	b.load()
	picture := boxOf(t, b, theCanvas)
	if steer, fire := boxOf(t, b, button("7")), boxOf(t, b, button("0")); steer.X > picture.X || fire.X < picture.X+picture.Width {
		t.Errorf("one thumb has %v and the other %v, around %v", steer, fire, picture)
	}

	b.press("Keyboard")
	holds("caps 1 symbol 0", "Caps Shift")
	holds("caps 0 symbol 2", "Symbol Shift")
	b.press("x")
	b.expect(settledText+`.includes("Started")`, "false")
	b.press("Restart", "Start again")
	b.await(settledText, "Started")
}

func TestBrowserHoldsTheShiftsOfARealKeyboard(t *testing.T) {
	const alt = 1
	b := newTab(t, listingSite(ports, site.Listing{})).load()
	for want, keys := range map[string][]input.DispatchKeyEventParams{
		"caps 1 symbol 0": {{Key: "Shift", Code: "ShiftLeft"}},
		"caps 0 symbol 2": {{Key: "Control", Code: "ControlRight"}},
		"caps 0 symbol 6": {{Key: "Alt", Code: "AltLeft"}, {Key: "m", Code: "KeyM", Modifiers: alt}},
	} {
		for _, key := range keys {
			b.key("rawKeyDown", key)
		}
		b.await(settledText, want)
		for _, key := range keys {
			b.key("keyUp", key)
		}
		b.await(settledText, "caps 0 symbol 0")
	}
	b.keys("x")
	b.expect(settledText+`.includes("Started")`, "false")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: "F5", Code: "F5"})
	b.await(settledText, "Started")
}

func TestBrowserShowsALoadingScreenForTwoSecondsOrUntilAKey(t *testing.T) {
	source, err := listing.Open("game.bas", []byte(`10 LOAD "" SCREEN$`))
	if err != nil {
		t.Fatal(err)
	}
	cover := tape.File{Header: tape.Header{Kind: tape.Code, Length: 6912, Param1: 16384}, Data: make([]byte, 6912)}
	b := newTab(t, listingSite(string(tape.TAP(append(source.Tape, cover.Blocks()...))), site.Listing{}))
	for i, end := range []func(){func() { b.eval("clock.pass(100)") }, func() { b.keys("k") }} {
		b.visit(fmt.Sprint("?", i))
		b.await("location.search + loading.className", fmt.Sprint("?", i, "running loaded"))
		b.eval("clock.pass(1900)")
		b.expect("loading.hidden", "false")
		end()
		b.await(hasStarted, "true")
	}
}

func TestBrowserRunsTheROMThatItsSiteCarries(t *testing.T) {
	const redBorder = "\x3E\x02\xD3\xFE\x76" // LD A,2; OUT (254),A; HALT
	b := newTab(t, listingSite("10 BORDER 1", site.Listing{ROM: []byte(redBorder + strings.Repeat("\x00", 16384-len(redBorder)))}))
	b.load().await("(clock.pass(100), border.style.background)", "rgb(192, 0, 0)")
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
