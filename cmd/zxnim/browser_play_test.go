//go:build linux

package main

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// The player wins this game by taking 2 and then 3.
const shortGame = "STICKS-7-3-L-X-Y-1"

func (b *tab) playID(id string) *player {
	b.t.Helper()
	return play(b.t, b.open("?id="+id), host.Env{Settings: host.Settings{Touch: b.touch}}, "--id="+id)
}

// win plays shortGame to its end, with a function that makes a move.
func (p *player) win(take func(count string)) {
	p.t.Helper()
	take("2")
	p.shows("4 sticks left")
	take("3")
	p.find("Play again")
}

func TestBrowserPlaysByKeyboardAndThenSleeps(t *testing.T) {
	b := newTab(t, nimSite)
	p := b.playID(shortGame)
	p.win(func(count string) { p.types(count + "\n") })
	b.expect(liveRegion, "Loading 0%"+strings.Join(p.said, ""))

	// The result flashes, which needs a timer and no frames.
	b.expect("clock.pending()", "0 frames, 1 timers")
	swapped := enlarges(p.canvas(), p.frame(true))
	b.eval(fmt.Sprintf("clock.pass(%d)", 1000*screen.FlashTicks/screen.TicksPerSecond))
	if !p.frame(false).Flashes() || !enlarges(p.canvas(), p.frame(!swapped)) {
		t.Error("the result does not flash")
	}

	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	b.await("(clock.settle(), clock.pending())", "0 frames, 0 timers")
	p.after(host.Event{Kind: host.Adjust, Settings: host.Settings{Still: true, Date: dateIn(t, b)}})
	if !enlarges(p.canvas(), p.frame(false)) {
		t.Error("FLASH has stopped in its second phase")
	}
}

func TestBrowserRunsNoFramesWhileHidden(t *testing.T) {
	b := newTab(t, nimSite)
	p := b.playID(shortGame).types("2")
	b.keys("\n")
	b.expect("clock.pending()", "1 frames, 0 timers")
	const hide = `(Object.defineProperty(document, "hidden", {value: %t, configurable: true}), document.dispatchEvent(new Event("visibilitychange")))`
	b.eval(fmt.Sprintf(hide, true))
	b.expect("(clock.pass(60_000), clock.pending())", "0 frames, 0 timers")
	b.eval(fmt.Sprintf(hide, false))
	b.expect("clock.pending()", "1 frames, 0 timers") // the move goes on from where it was
	p.after(host.Event{Kind: host.Press, Key: host.Enter})
}

func TestBrowserGivesEachControlAButton(t *testing.T) {
	b := newTab(t, nimSite)
	p := play(t, b.open("?seed=1&pile=7&level=expert&first=you"), host.Env{}, "--seed=1", "--pile=7", "--level=expert", "--first=you")
	for _, control := range []string{"Help", "Back", "Custom game", "Back", "Sticks", "Hint", "2", "Undo", "Menu"} {
		p.presses(control)
		controls := slices.DeleteFunc(slices.Clone(p.twin.Controls()), func(c host.Control) bool { return c.Minor })
		slices.SortStableFunc(controls, func(a, b host.Control) int { return min(b.Area.Dx(), 1) - min(a.Area.Dx(), 1) }) // those of the picture come first
		buttons := strings.Split(b.eval(`[...document.querySelectorAll("button")].filter(b => b.checkVisibility())
			.map(b => [b.ariaLabel, "disabled", b.ariaDisabled === "true", "pressed", b.ariaPressed === "true"].join(" ")).join("\n")`), "\n")
		if len(buttons) != len(controls) {
			t.Fatalf("after %s, the buttons are %q, for %v", control, buttons, controls)
		}
		for i, c := range controls {
			state := fmt.Sprint("disabled ", c.Disabled, " pressed ", c.Selected)
			testrig.Contains(t, strings.ToLower(buttons[i]), strings.ToLower(c.Name), state)
			if strings.ContainsFunc(c.Label, unicode.IsLetter) { // for voice control
				testrig.Contains(t, strings.ToLower(buttons[i]), strings.ToLower(c.Label))
			}
		}
	}
}

func TestBrowserReturnsEachTabToWhatItShowed(t *testing.T) {
	const idA, idB = "STICKS-12-3-L-X-Y-5", "STONES-13-5-W-P-Y-9"
	a := newTab(t, nimSite)
	inA := a.playID(idA).types("1\n")
	b := a.sibling()
	inB := play(t, b.open("?id="+idB), host.Env{Saved: inA.saved}, "--id="+idB).types("2\n")

	a.run("location.reload()")
	inA = inA.reopened(inB.saved, "--id="+idA).shows("9 sticks left").presses("Menu")

	// The same link again opens its own game, and Back returns to what was shown before.
	a.open("?id=" + idA)
	play(t, a, host.Env{Saved: inA.saved}, "--id="+idA).shows("as you left it")
	a.run(`history.go(history.state.level === "upper" ? -2 : -1)`) // past this visit's title
	a.await(liveRegion, "Restart")
	a.open("?id="+idA+"#").await(liveRegion, "as you left it") // as it was copied from the address bar

	// A reload on the title does not open the saved game.
	title := play(t, a.open("?seed=1"), host.Env{Saved: []byte(a.eval(`localStorage["zxnim.save"]`))}, "--seed=1")
	a.run("location.reload()")
	title.reopened(title.saved, "--seed=1").find("Custom game")
}

func TestBrowserReadsLinksAsTheyAreShared(t *testing.T) {
	b := newTab(t, nimSite).inject("localStorage.clear()")
	const markup = "<img src=x onerror=alert(1)>"
	for _, c := range []struct{ query, arg, alert string }{
		{"?id=" + shortGame + ".&igshid=abc&_ga=2.1", "--id=" + shortGame, ""},
		{"?classroom&pile=1", "--classroom", `This link has a mistake: pile cannot be "1": use a whole number from 2 to 30.`},
		{"?game=stones&leevl=hard", "--game=stones", ""},
		{"?game=stones&pile=" + url.QueryEscape(markup), "--seed=1",
			`This link has a mistake: pile cannot be "` + markup + `": use a whole number from 2 to 30.`},
	} {
		play(t, b.open(c.query), host.Env{}, c.arg)
		b.expect(alertText, c.alert)
	}
	b.keys("x")
	b.expect(alertText, "")
}

func TestBrowserOpensTheLastReleasesSave(t *testing.T) {
	b := newTab(t, nimSite)
	const saved = `{"version":1,"game":{"id":"STICKS-12-3-L-X-Y-5-12"},"unaided":{"expert":{"wins":2,"losses":1,"streak":1,"best":2}}}`
	b.inject(fmt.Sprintf(`localStorage["zxnim.save"] = %q`, saved)).open("")
	play(t, b, host.Env{Saved: []byte(saved)}).presses("Continue").shows("9 sticks left")
	b.expect("[document.title, Object.keys(localStorage)]", "Nim,zxnim.save")
}

func TestBrowserWithTroubleInStorage(t *testing.T) {
	for name, c := range map[string]struct{ script, notice, check, want string }{
		"blocked": {
			`Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }})`,
			"Playing on without saving: this browser's storage is blocked or full.", liveRegion + `.split("without saving").length`, "2",
		},
		"damaged": {
			`localStorage["zxnim.save"] = "{oops"`,
			"It is kept as zxnim.save.damaged-1.", `localStorage["zxnim.save.damaged-1"]`, "{oops",
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, nimSite).inject(c.script).open("?pile=1") // the first try to start is refused
			b.await(liveRegion, c.notice)
			b.keys("11")
			b.settle()
			b.await(liveRegion, "sticks")
			b.expect(c.check, c.want)
		})
	}
}

// watchTravel keeps in "travelling" whether a move through the history is under way.
const watchTravel = `window.travelling = false;
	addEventListener("popstate", () => travelling = false);
	for (const way of ["back", "forward"]) history[way] = () => (travelling = true, History.prototype[way].call(history))`

// back presses the browser's Back, and waits until the page has done moving about its history.
func (b *tab) back() {
	b.t.Helper()
	b.eval(`new Promise(done => (addEventListener("popstate", done, {once: true}), history.back()))`)
	b.await("(clock.settle(), travelling)", "false")
}

func TestBrowserBackGoesBackOneScreen(t *testing.T) {
	b := newTab(t, typistSite).inject(watchTravel).open("?pages")
	entries := b.eval("history.length + 1")
	for range 3 {
		b.eval(button("Next") + ".click()")
	}
	b.settle()
	b.run("location.reload()")
	for page := 2; page >= 0; page-- {
		b.back()
		b.saw(fmt.Sprint("back to ", page))
	}
	b.expect("history.length", entries)

	// A screen that is left in another way leaves no entry behind, so Back leaves the game.
	b.eval(button("Next") + ".click()")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: "Escape"})
	b.saw("click Next", "back to 0")
	b.await("travelling", "false")
	b.eval("history.back()")
	b.await("location.href", "about:blank")
}

func TestBrowserBackLeadsFromNimsHelpToItsTitle(t *testing.T) {
	b := newTab(t, nimSite).inject(watchTravel)
	p := b.playID(shortGame).presses("Menu", "Help")
	for range 3 {
		b.back()
		p.after(host.Event{Kind: host.Press, Key: host.Esc})
	}
	p.find("Custom game")
	b.expect("history.state.level", "lower")
}
