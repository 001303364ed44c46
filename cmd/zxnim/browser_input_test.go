//go:build linux

package main

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/screen/host"
)

// saw checks what the typist has been given since its start, or since the last check.
func (b *tab) saw(events ...string) {
	b.t.Helper()
	b.settle()
	b.expect(`(lines => [lines.slice(window.checked ?? 1).join("|"), window.checked = lines.length][0])(`+transcript+`.split("|"))`,
		strings.Join(events, "|"))
}

func (b *tab) key(kind input.DispatchKeyEventType, key input.DispatchKeyEventParams) {
	key.Type = kind
	call(b, input.DispatchKeyEvent, key)
}

func TestBrowserKeys(t *testing.T) {
	const alt, ctrl, shift = 1, 2, 8
	b := newTab(t, typistSite).inject(`window.keys = []; addEventListener("keydown", e => keys.push(e), true)`).open("")
	for _, key := range []input.DispatchKeyEventParams{
		{Key: "F12"}, {Key: "F5"}, {Key: "u", Code: "KeyU", Modifiers: ctrl}, {Key: "d", Code: "KeyD", Modifiers: alt}, {Key: "Tab"},
	} {
		b.key("rawKeyDown", key)
	}
	b.expect("keys.map(e => e.defaultPrevented)", "false,false,false,false,false")
	b.saw()

	for _, key := range []input.DispatchKeyEventParams{
		{Key: "!", Code: "Digit1", Modifiers: shift},
		{Key: "é", Code: "Digit2"},
		{Key: "г", Code: "KeyU"},
		{Key: "ArrowLeft", Code: "Numpad4"},
		{Key: "ArrowLeft", Code: "Numpad4", AutoRepeat: new(true)},
		{Key: "г", Code: "KeyU", AutoRepeat: new(true)},
	} {
		b.key("rawKeyDown", key)
	}
	b.saw("press ! true", "press 2 true", "press u true", "press left true", "press left true")
	b.key("keyUp", input.DispatchKeyEventParams{Key: "1", Code: "Digit1"}) // Shift came up first
	b.saw("release !")
	b.eval(`dispatchEvent(new Event("blur"))`)
	b.saw("release 2", "release u", "release left")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: "F8"})
	b.saw("muted true on 2027-01-01")

	// Text is typed as the layout has it, such as the quote on AZERTY's 3.
	b.keys("t")
	b.saw("press t true", "release t")
	b.eval("canvas.focus()")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: `"`, Code: "Digit3"})
	b.keys("\n")
	b.saw(`entered ["]`, "release enter")

	// It says nothing itself, so its text is read.
	b.await(liveRegion, "release !")
}

func TestBrowserButtonsByKeyboard(t *testing.T) {
	b := newTab(t, typistSite).open("?pages")
	b.keys("\t\t\t")
	b.expect(focusName, "Page 0")
	b.keys("\n")
	b.saw("click Page 0")
	b.expect(focusName+" + document.activeElement.ariaPressed", "Page 1true")
	b.keys("  ") // with no time between them
	b.saw("click Page 1", "click Page 2")

	b.keys("\t")
	b.expect(focusName, "left")
	b.keys("\t\t\n")
	b.saw("press z false")

	// After any other key, Enter is the program's again.
	b.keys("1")
	b.settle()
	b.keys("\n")
	b.saw("press 1 true", "release 1", "press enter true", "release enter")
}

func TestBrowserDropsTheSecondHalfOfADouble(t *testing.T) {
	b := newTab(t, typistSite).open("?pages")
	x, y := boxOf(t, b, button("Page 0")).middle()
	b.tap(x, y)
	b.tap(x, y)
	b.saw("click Page 0")
	b.expect(focusName, "Typist & Co")

	// A control that changes under a pointer that is down is not pressed.
	b.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	b.eval(button("Next") + ".click()")
	b.saw("click Next")
	b.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	b.saw()

	b.resize(360, 640, 1, true).open("?pages&word")
	x, y = boxOf(t, b, button("Next")).middle()
	b.tap(x, y)
	b.eval("clock.pass(450)")
	b.tap(x+8, y)
	b.saw("click Next")
	b.eval("clock.pass(500)")
	b.tap(x, y)
	b.saw("click Next")
}

func TestBrowserInAFrame(t *testing.T) {
	b := newTab(t, typistSite)
	b.host.first(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/lesson.html") {
			return false
		}
		_, _ = w.Write([]byte(`<!doctype html><link rel="icon" href="data:,"><input id="answer"><script>answer.focus()</script>
			<iframe src="./?word=framed" width="400" height="300"></iframe>`))
		return true
	})
	b.visit("lesson.html")
	inFrame := func(expression string) string { return "frames[0].eval(`" + expression + "`)" }
	b.await(inFrame(transcript), "--word=framed")
	b.keys("a")
	b.expect("answer.value", "a")

	b.tap(boxOf(t, b, `document.querySelector("iframe")`).middle())
	b.keys("x")
	b.await(inFrame("(clock.settle(), "+transcript+")"), "|click|press x true")
	b.expect("answer.value", "a")
}

func TestBrowserKeepsAQuickTapOnAKeyThatHasJustBeenEnabled(t *testing.T) {
	b := newTab(t, typistSite).resize(640, 360, 1, true).open("?pages")
	b.tap(boxOf(t, b, button("Next")).middle())
	b.eval("clock.pass(333)")
	b.tap(boxOf(t, b, button("Prev")).middle())
	b.saw("click Next", "click Prev")
}

func TestBrowserDropsADoubleTapOnAKeyThatWasReplaced(t *testing.T) {
	b := newTab(t, nimSite).resize(360, 640, 1, true)
	p := play(t, b.open("?puzzle=3"), host.Env{Settings: host.Settings{Touch: true}}, "--puzzle=3").taps("Play")
	you, element := p.find("You")
	x, y := boxOf(t, b, element).middle()
	b.tap(x, y)
	b.eval("clock.pass(100), clock.pass(100)")
	b.expect(fmt.Sprintf("document.elementFromPoint(%v, %v).matches('#keys button')", x, y), "true")
	b.tap(x, y)
	p.after(you)
}

func TestBrowsersFocusIsWhereTheHighlightIs(t *testing.T) {
	b := newTab(t, nimSite)
	p := b.playID(shortGame)
	p.win(func(count string) { p.presses(count) })
	for _, c := range slices.Clone(p.twin.Controls()) {
		if !c.Minor {
			b.keys("\t")
			p.after(host.Event{Kind: host.Focus, Text: c.ID})
			for _, lit := range p.twin.Controls() {
				if lit.Focused && lit.ID != c.ID {
					t.Errorf("%s is highlighted while Tab is on %s", lit.Name, c.Name)
				}
			}
		}
	}

	// A new screen takes the focus to its own highlight.
	b.eval(button("Menu") + ".focus()")
	b.keys("\n")
	menu, _ := p.find("Menu")
	controls := p.after(menu).twin.Controls()
	b.await(focusName, controls[slices.IndexFunc(controls, func(c host.Control) bool { return c.Focused })].Name)
}

func TestBrowsersEditingKeysLeaveAnInputWhole(t *testing.T) {
	const ctrl = 2
	b := newTab(t, listingSite(`10 INPUT LINE a$: PRINT "[";a$;"]": GO TO 10`, site.Listing{})).open("")
	left := input.DispatchKeyEventParams{Key: "ArrowLeft", WindowsVirtualKeyCode: 37}
	home := input.DispatchKeyEventParams{Key: "Home", WindowsVirtualKeyCode: 36}
	for want, keys := range map[string][]input.DispatchKeyEventParams{
		"[abZcd]": {left, left, home},
		"[abcZd]": {left, home, {Key: "Delete", WindowsVirtualKeyCode: 46}},
		"[abcdZ]": {{Key: "a", Code: "KeyA", Modifiers: ctrl, WindowsVirtualKeyCode: 65}},
	} {
		b.keys("abcd")
		for _, key := range keys {
			b.key("rawKeyDown", key)
			b.key("keyUp", key)
			b.settle()
		}
		b.keys("Z\n")
		b.await(settledText, want)
	}
}

func TestBrowsersTabLeavesAnInputWhole(t *testing.T) {
	b := newTab(t, listingSite(`10 INPUT LINE a$: PRINT "[";a$;"]"`, site.Listing{})).open("")
	b.keys("abcd")
	b.eval("canvas.focus()")
	b.keys("\t") // which selects all that a field holds
	b.await("document.activeElement.tagName", "INPUT")
	b.keys("Z\n")
	b.await(settledText, "[abcdZ]")
}

func TestBrowserTypesNoKeyThatIsStillDownFromTheGame(t *testing.T) {
	b := newTab(t, listingSite("10 IF INKEY$=\"\" THEN GO TO 10\n20 INPUT LINE a$: PRINT \"[\";a$;\"]\"", site.Listing{})).load()
	fire := input.DispatchKeyEventParams{Key: "m", Code: "KeyM", Text: "m"}
	b.key("keyDown", fire)
	b.await("("+settledText+", document.activeElement.tagName)", "INPUT")
	fire.AutoRepeat = new(true)
	b.key("keyDown", fire)
	b.key("keyUp", fire)
	b.keys("Al\n")
	b.await(settledText, "[Al]")
}
