//go:build linux

package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/workbench"
)

// bench works the workbench in any browser.
type bench struct {
	t    testing.TB
	page webPage
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// await lets a stopped clock run until the value of JavaScript holds some text.
func (b *bench) await(expression, want string) *bench {
	b.t.Helper()
	awaitText(b.t, func() string { return b.page.eval("(window.clock?.pass(100), " + expression + ")") }, want)
	return b
}

// shows waits for an element to be on show with some text or value.
func (b *bench) shows(selector, want string) *bench {
	b.t.Helper()
	return b.await("(e => e.checkVisibility() ? e.value || e.textContent : '(hidden)')("+element(selector)+")", want)
}

func (b *bench) press(selector string) *bench {
	b.t.Helper()
	b.await(element(selector)+".checkVisibility() && ("+element(selector)+".scrollIntoView({block: 'nearest'}), true)", "true")
	b.page.tap(boxOf(b.t, b.page, element(selector)).middle())
	b.page.eval("window.clock?.pass(400)") // so that the next is no second tap
	return b
}

// inView waits until the whole of each element is within the page.
func (b *bench) inView(selectors ...string) *bench {
	b.t.Helper()
	for _, selector := range selectors {
		b.await(`(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight ? "in view" : "`+selector+`" + JSON.stringify(box))(`+element(selector)+`.getBoundingClientRect())`, "in view")
	}
	return b
}

func (b *bench) types(text string) *bench {
	b.page.keys(text)
	return b
}

func (b *bench) hasKeyboard(panel string) *bench {
	b.t.Helper()
	return b.await(`[...document.querySelectorAll(".has-keys")].filter(e => getComputedStyle(e).visibility === "visible").map(e => e.closest(".panel").id) + "."`, panel+".")
}

// keeps waits until the stored programs are these, each as its name and the end of its text.
func (b *bench) keeps(want ...string) *bench {
	b.t.Helper()
	return b.await(`"[" + Object.entries(localStorage).filter(([key]) => key.includes("workbench/1/")).map(([, item]) => JSON.parse(item))
		.map(p => p.name + ":" + p.text.trim().slice(-4)).sort().join(" ") + "]"`, fmt.Sprint(want))
}

// drops drops a file, whose content is JavaScript.
func (b *bench) drops(name, content string) *bench {
	b.page.eval(fmt.Sprintf(`(d => (d.items.add(new File([%s], %q)), document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: d, bubbles: true}))))(new DataTransfer)`, content, name))
	return b
}

// watchDownloads has window.downloaded be the name and the text of the latest, in place of a file.
const watchDownloads = `{
	const blobs = new Map(), make = URL.createObjectURL;
	URL.createObjectURL = (blob) => { const url = make(blob); blobs.set(url, blob); return url; };
	HTMLAnchorElement.prototype.click = async function () { window.downloaded = this.download + ":" + await blobs.get(this.href).text(); };
}`

const handedIn = "<b>Ada</b>"

// writeAndShare starts from an empty profile, and returns a link to edit.
func (b *bench) writeAndShare() (link string) {
	b.t.Helper()
	b.shows("#name", "Hello").press("#text").types("\n80 REM").press("#show-programs").press("#new").press("#text").hasKeyboard("editor")
	b.page.eval(`document.execCommand("undo")`) // which must not reach back into the other program
	b.await(`"[" + `+element("#text")+`.value + "]"`, "[]")
	b.types("10 let a=6\n20 if a then print \"<i>:\";a*").shows("#advice", "Line 20").shows("#help", "PRINT").shows(".mistaken .keyword", "if")
	b.press("#run").shows("#state", "Not run").hasKeyboard("editor").press("#text")
	b.types("b").shows("#advice", "(hidden)")
	b.press("#run").shows("#state", "2 Variable not found, 20:2").shows("#rows .failed mark", `print "<i>:";a*b`).hasKeyboard("spectrum")

	row := boxOf(b.t, b.page, element("#rows .failed"))
	b.page.tap(row.X+row.Width-80, row.Y+row.Height-8)
	b.hasKeyboard("editor").types("\n15 let b=1").shows("#rows .line:nth-child(3)", "15")
	b.page.tap(row.X+14, row.Y+row.Height/2)
	b.press("#run").shows("#state", "Paused at 20:1").shows("#rows .paused mark", "if a then").shows("#variables", "a6b1")
	b.press("#command").types("let b=7\n").shows("#variables", "a6b7")
	b.press("#step").shows("#state", "Paused at 20:2").press("#pause").shows("#state", "0 OK, 20:2")
	b.await(transcript, "<i>:42").await(element("#rows .stop")+".dataset.share", "%")

	b.page.eval(element("#name") + ".select()")
	b.page.eval(element("#name") + ".focus()")
	b.types(handedIn).press("#show-share").shows("#edit-link", ".end")
	return b.page.eval(element("#edit-link") + ".value")
}

func (b *bench) receives() {
	b.t.Helper()
	b.shows("#name", handedIn).shows("#text", "10 let a=6\n20 if a then print \"<i>:\";a*b\n15 let b=1").keeps(handedIn + ": b=1")
	b.press("#run").await(transcript, "<i>:6").press("#show-programs").shows("#yours", handedIn)
	b.await(`document.querySelectorAll("#bench i, #yours b b").length + "."`, "0.")
}

func linkTo(purpose string, p workbench.Program) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_ = json.NewEncoder(w).Encode(p)
	_ = w.Close()
	return "?workbench#" + purpose + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes()) + ".end"
}

func TestWorkbenchFromNimToALinkInASecondProfile(t *testing.T) {
	pupil := newTabWithWorker(t, nimSite).resize(1366, 768, 1, false).open("")
	pupil.await("navigator.serviceWorker.controller?.state", "activated")
	teacher := pupil.stranger()
	teacher.open("?game=1985")
	(&bench{t, teacher}).await(button("Listing")+".click()", "undefined").shows("#name", "The Game of Sticks")
	teacher.eval("localStorage.clear()")

	pupil.errorsWanted.Store(true)
	pupil.host.first(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }) // offline
	pupil.keys("b")
	link := (&bench{t, pupil}).writeAndShare()
	pupil.run("location.reload()")
	(&bench{t, pupil}).shows("#name", handedIn).keeps(handedIn+": b=1", "Hello: REM")

	pupil.host.intercept.Store(nil)
	address, data, _ := strings.Cut(strings.TrimPrefix(link, pupil.host.url), "#")
	teacher.visit(address + "%23" + data[:30] + "%0D%0A%3E%20" + data[30:] + ").&utm_source=mail")
	(&bench{t, teacher}).receives()
}

func TestWorkbenchLosesNothing(t *testing.T) {
	first := newTab(t, nimSite).inject(watchDownloads).inject(`addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation())`)
	first.resize(1366, 768, 1, false).open(linkTo("edit", workbench.Program{Name: "A", Text: "1 REM a"}))
	b := &bench{t, first}
	atEnd := func(b *bench) *bench { return b.press("#text") }
	atEnd(b.keeps("A:EM a")).types("bcd").keeps("A:abcd")

	// A link, a file and an example each come as a program of their own, and only once.
	for range 2 {
		first.visit(linkTo("edit", workbench.Program{Name: "A", Text: "1 REM link"}))
		b.shows("#text", "link").shows("#notice", "The “A” that you had already is safe").drops("A.bas", `"1 REM file\r\n"`).shows("#text", "file")
		b.press("#show-programs").press("#examples button").shows("#name", "Hello").keeps("A 2:link", "A 3:file", "A:abcd", "Hello:XT c")
	}
	b.drops("cat.png", `"\x89PNG\0"`).shows("#notice", "cat.png").press("#dismiss")
	first.eval("window.confirm = () => true")
	for _, name := range []string{"Hello", "A 2", "A 3"} {
		first.eval(element("#show-programs") + ".click()")
		b.press(fmt.Sprintf("[aria-label='Delete %s']", name))
	}
	b.press("#yours button").keeps("A:abcd")

	// A second tab follows the first, and one that has missed a change makes a copy.
	second := &bench{t, first.sibling().resize(1366, 768, 1, false).open("?workbench")}
	atEnd(second.shows("#text", "abcd")).types("e")
	b.shows("#text", "abcde")
	first.eval("window.asleep = true")
	second.types("f").keeps("A:cdef")
	atEnd(b).types("X").shows("#notice", "Another tab").keeps("A 2:cdeX", "A:cdef")

	// Full storage is told at once, and the text can still be had.
	first.eval(`(() => { let fill = ""; for (let size = 1 << 22; size >= 1; size /= 2) try { localStorage.setItem("fill", fill + "x".repeat(size)); fill += "x".repeat(size); } catch {} })()`)
	b.types("Y").shows("#unkept", "“A 2” will be lost").press("#rescue").await("window.downloaded", "A 2.bas:1 REM abcdeXY")
	first.eval(`localStorage.removeItem("fill")`)
	atEnd(b).types("Z").shows("#unkept", "(hidden)").keeps("A 2:eXYZ", "A:cdef")
}

func TestUndoBringsNoTextFromAnotherProgram(t *testing.T) {
	for _, selector := range []string{"#text", "#name"} {
		t.Run(selector, func(t *testing.T) {
			page := newTab(t, nimSite).resize(1366, 768, 1, false).open(linkTo("edit", workbench.Program{Name: "A", Text: "1 REM a"}))
			b := &bench{t, page}
			b.shows("#text", "REM a").press(selector)
			page.eval(`(document.execCommand("selectAll"), document.execCommand("delete"))`)
			b.drops("B.bas", `"1 REM b"`).shows("#name", "B")
			page.eval(`document.execCommand("undo")`)
			page.expect(element("#name")+`.value + ":" + `+element("#text")+".value", "B:1 REM b")
		})
	}
}

func TestWorkbenchLinks(t *testing.T) {
	phone := newTab(t, nimSite).inject(watchDownloads).resize(360, 640, 2, true)
	b := &bench{t, phone}
	phone.open(linkTo("play", workbench.Program{Name: "Game", Text: `10 PRINT "played"`}))
	b.await(transcript, "played").shows("#text", "(hidden)").keeps().press("#edit").shows("#text", "played").keeps(`Game:yed"`)

	// Each run of this saves one more than it has loaded.
	counter := func(name string) string {
		return linkTo("play", workbench.Program{Name: "Game", Text: `10 DIM n(1): LOAD "n" DATA n(): LET n(1)=n(1)+1: SAVE "n" DATA n(): PRINT "` + name + `";n(1)`})
	}
	for _, want := range []string{"A1", "B1", "A2"} {
		phone.visit(counter(want[:1]))
		b.await(transcript, want)
	}

	sample := strings.TrimSpace(testrig.Read(t, "testdata/workbench/link-1.txt"))
	for link, want := range map[string]string{
		sample[:len(sample)-9]:                                               "cut short",
		sample[:40] + "AA" + sample[42:]:                                     "damaged",
		"?workbench#play.eJzLK83JAQAEXwG8.end":                               "damaged", // null
		linkTo("play", workbench.Program{Text: strings.Repeat(" ", 2<<20)}):  "too much",
		linkTo("play", workbench.Program{Text: strings.Repeat(" ", 12<<20)}): "too much",
		linkTo("edit", workbench.Program{Text: strings.Repeat("\n", 1<<18)}): "too long",
	} {
		phone.visit(link)
		b.shows("#notice", want).keeps(`Game:yed"`).press("#dismiss")
	}

	// The samples of what is stored and sent are the same program, so the link finds it there.
	phone.eval(fmt.Sprintf("localStorage.setItem(%q, %q)", sitePath+"workbench/1/1-2", testrig.Read(t, "testdata/workbench/program-1.json")))
	phone.visit(sample)
	b.shows("#name", "Sample").keeps(`Game:yed"`, "Sample:0000").press("#run").await(transcript, "£42")
	b.press("#turn").press("#show-share").press("#download-tape").await("window.downloaded", "Sample.tap:\x13")

	long, random := "# a secret\n", rand.New(rand.NewPCG(1, 2))
	for line := range 900 {
		long += fmt.Sprintln(line+1, "REM", random.Uint64())
	}
	b.drops("long.bas", fmt.Sprintf("%q", long)).shows("#name", "long").press("#show-share").shows("#too-long", "as a file").shows("#edit-link", "(hidden)")
	b.drops("short.bas", `"# a secret\n10 CLS"`).shows("#name", "short").press("#show-share").shows("#play-link", "#play.")
	phone.visit(strings.TrimPrefix(phone.eval(element("#play-link")+".value"), phone.host.url))
	b.press("#edit").await(`"[" + `+element("#text")+`.value`, "[10 CLS")
}

func TestALinkOpensWholeOrIsRefused(t *testing.T) {
	b := newTab(t, func(testing.TB) string { return "../.." })
	b.visit("cmd/zxnim/testdata/workbench/")
	b.await("location.pathname", "testdata")
	b.expect(`import("./links.js").then(links => links.check())`, "")
}

func TestWorkbenchWithStorageForbidden(t *testing.T) {
	tab := newTab(t, nimSite).inject(`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new Error("forbidden"); } })`)
	b := &bench{t, tab.open("?workbench=tower")}
	b.shows("#unkept", "“Tower” will be lost").press("#run").shows("#state", "Running")
	b.drops("a.bas", `'10 PRINT "top row": PAUSE 0: SAVE "a"'`).shows("#name", "a").press("#run").shows("#state", "Waiting")
	tab.await(transcript, "top row") // which a notice would cover
	b.types("x").await(transcript, "without saving")
}

func TestWorkbenchFitsALaptopsPage(t *testing.T) {
	b := newTab(t, nimSite).open("?workbench=unknown") // which adds a notice
	for _, size := range [][2]int64{{1366, 768}, {1366, 625}, {1100, 700}, {1024, 600}} {
		b.resize(size[0], size[1], 1, false).await("innerWidth + ' ' + innerHeight", fmt.Sprint(size[0], size[1]))
		if inside := boxOf(t, b, element("#inside")); inside.Y+inside.Height > float64(size[1]) {
			t.Errorf("%v: the variables are at %v", size, inside)
		}
	}
}

func TestWorkbenchShowsAllOfALongReport(t *testing.T) {
	tab := newTab(t, nimSite).resize(1366, 625, 1, false).open("?workbench")
	b, state := &bench{t, tab}, element("#state")
	b.drops("far.bas", `"10 RANDOMIZE USR 1234"`).shows("#name", "far").press("#run").shows("#state", "needs a real ROM")
	if hidden := tab.eval(state + ".scrollHeight - " + state + ".clientHeight"); hidden != "0" {
		t.Errorf("%s pixels of the report are hidden", hidden)
	}
}

func TestAProgramKeepsItsMarksAndItsSpeed(t *testing.T) {
	tab := newTab(t, nimSite).resize(1366, 768, 1, false).open("?workbench=teach-it-nim")
	b, fast := &bench{t, tab}, element("#fast")+".ariaPressed"
	b.await(fast, "true").press("#show-share").shows("#edit-link", ".end")
	link := strings.TrimPrefix(tab.eval(element("#edit-link")+".value"), tab.host.url)
	tab.eval(element("#rows .line") + ".click()")
	tab.run("location.reload()")
	b.shows("#rows .stop", "10 GO TO").press("#run").shows("#state", "Paused at 10:1")
	b.press("#show-programs").press("#examples button").await(fast, "false").press("#run").shows("#state", "Waiting")

	tab.eval("localStorage.clear()")
	tab.visit(link)
	b.shows("#name", "Teach it Nim").press("#run")
	tab.eval("Array.from({length: 20}, () => clock.pass(100))")
	tab.await(transcript, "You won 0 of")
}

func TestWorkbenchOnAPhone(t *testing.T) {
	phone := newTab(t, nimSite).resize(360, 640, 1, true).open("?workbench")
	b := &bench{t, phone}
	doubleTap := func(selector string) *bench {
		x, y := boxOf(t, phone, element(selector)).middle()
		for range 2 {
			phone.tap(x, y)
			phone.eval("clock.pass(200)")
		}
		return b
	}
	// The first tap turns the page, which brings the Spectrum's keys, or Share, under the finger.
	doubleTap("#run").shows("#state", "Waiting for a key")
	phone.keys("A\n")
	b.await(transcript, "Hello, A!")
	doubleTap("#turn").shows("#turn", "View").shows("#share", "(hidden)")

	b.drops("Hello.bas", `"10 LET a=7: PRINT b"`).shows("#notice", "Hello 2")
	for _, size := range [][2]int64{{360, 640}, {640, 360}, {1366, 657}} {
		phone.resize(size[0], size[1], 1, true).eval("bench.scrollTo(0, 0)")
		b.inView("#run").press("#run").shows("#variables", "a7").inView("#state", "#picture", "#inside")
	}
	b.drops("keys.bas", `"10 INPUT a"`).shows("#name", "keys").press("#run").shows("#state", "Waiting").inView("#picture", "#keys")
}

func TestARefusedCommandStaysExplained(t *testing.T) {
	tab := newTab(t, nimSite).resize(1366, 768, 1, false).open(linkTo("edit", workbench.Program{Name: "A", Text: "10 GO TO 10"}))
	b := &bench{t, tab}
	b.shows("#name", "A").press("#command").types("pirnt 2")
	for range 2 { // with the Spectrum off, and then with it busy
		b.press("#direct button").shows("#state", "pirnt is not one").press("#run").shows("#state", "Running")
	}
}
