//go:build linux

package main

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	liveRegion = `document.querySelector("[aria-live]").textContent`
	pageText   = `document.body.innerText`
)

func TestBrowserByKeyboard(t *testing.T) {
	b := newTab(t)
	b.resize(1024, 768, 1, false) // room for the whole border
	b.inject(`window.keys = []; addEventListener("keydown", e => keys.push(e), true)`)
	s := b.open("pile=7&max=3&seed=1", 3)
	b.resize(320, 240, 1, false) // quicker to draw without a GPU
	s.scale = 1
	s.keys("122\n3\n").shows("YOU WIN")
	s.matchesZxshot("start --pile 7 --max 3\ntype 12\nsettle\nclick 2\nsettle\nclick 3")
	rig.InOrder(t, b.eval(liveRegion), "1 for Sticks", "Take 1 to 3", "You took 2. 5 sticks left.", "Computer took 1. 4 sticks left.", "YOU WIN")

	const ctrl = 2
	b.eval("keys.length = 0")
	for _, key := range []input.DispatchKeyEventParams{{Key: "F12"}, {Key: "Tab"}, {Key: "u", Modifiers: ctrl}, {Key: "F5"}} {
		key.Type = "rawKeyDown"
		call(b, input.DispatchKeyEvent, key)
	}
	b.await("keys.map(e => e.defaultPrevented)", "false,false,false,false")
	s.after() // Ctrl+U was not Undo
}

func TestBrowserOnAPhone(t *testing.T) {
	b := newTab(t)
	b.resize(360, 640, 2, true)
	s := b.open("pile=5&first=you&seed=1", 2).taps("Help", "Keys", "Back", "Custom game")
	var taps []host.Event
	for range 20 { // instant, and as fast as they can be sent
		taps = append(taps, s.tapOnly("Pile up"))
	}
	s.after(taps...).shows("25").taps("Back", "Stones", "Hard")

	for _, step := range []struct {
		kind input.DispatchTouchEventType
		at   []*input.TouchPoint
	}{ // a pinch over the buttons
		{"touchStart", []*input.TouchPoint{{X: 170, Y: 350}, {X: 190, Y: 350}}},
		{"touchMove", []*input.TouchPoint{{X: 60, Y: 200}, {X: 300, Y: 500}}},
		{"touchEnd", []*input.TouchPoint{}},
	} {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: step.kind, TouchPoints: step.at})
	}
	b.resize(640, 360, 2, true)
	s.scale = 3
	s.after().taps("Hint", "3", "1").shows("Sorry, you lost").taps("Review", "Next", "Play on")
	b.await(`[visualViewport.scale, scrollX, scrollY, document.querySelectorAll("input, textarea, [contenteditable]").length]`, "1,0,0,0")
}

func TestBrowserIsCrispAtEveryRatio(t *testing.T) {
	for _, c := range []struct {
		ratio             float64
		upright, sideways int
	}{{1, 1, 1}, {1.25, 1, 2}, {3, 4, 5}} { // the phone's test has 2
		t.Run(fmt.Sprint(c.ratio), func(t *testing.T) {
			b := newTab(t)
			b.resize(360, 640, c.ratio, true)
			s := b.open("", c.upright)
			b.resize(640, 360, c.ratio, true)
			s.scale = c.sideways
			s.after().taps("Scores")
			b.resize(400, 300, 2, true) // as zooming does
			s.scale = 3
			s.after().taps("Back")
		})
	}
}

func TestBrowserResumesAfterAReload(t *testing.T) {
	b := newTab(t)
	const link = "id=sticks-12-3-l-x-y-5"
	saved := b.open(link, 2).keys("1\n2\nu").saved
	t.Log("milliseconds to the first frame:", b.eval(`Math.round(performance.getEntriesByName("first frame")[0].startTime)`))
	b.do(chromedp.Reload())
	s := sit(t, b, 2, link, host.Env{Browser: true, Saved: saved, Bookmark: "board"}).shows("9 sticks left")

	_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission,
		browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: "granted"})
	if err != nil {
		t.Fatal(err)
	}
	s.keys("r").shows("5 sticks left").taps("Menu")
	s.after(s.tapOnly("+ Moves"), host.Event{Kind: host.Notice, Text: "Link copied."})
	b.await("navigator.clipboard.readText()", b.url+"?id=STICKS-12-3-L-X-Y-5-1222")
	s.tapOnly("Fullscreen")
	b.await("document.fullscreenElement === document.documentElement", "true")
}

func TestBrowserWithTroubleInStorage(t *testing.T) {
	for name, c := range map[string]struct{ script, notice, check, want string }{
		"blocked": {
			`Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }})`,
			"Playing on without saving: this browser's storage is blocked or full.", liveRegion + `.split("without saving").length`, "2",
		},
		"damaged": {
			`localStorage["zxnim.save"] = "{oops"`,
			"The save was damaged: it is not a zxnim save: invalid character 'o' looking for beginning of object key string. It is kept as zxnim.save.damaged-1.", `localStorage["zxnim.save.damaged-1"]`, "{oops",
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.inject(c.script)
			b.visit("?seed=1")
			s := &seat{t: t, device: b, twin: twin(t, "", host.Env{Browser: true}), scale: 2}
			s.after(host.Event{Kind: host.Notice, Text: c.notice}).keys("12")
			b.await(c.check, c.want)
		})
	}
}

func TestBrowserShowsABadParameterAsText(t *testing.T) {
	b := newTab(t)
	const markup = "<img src=x onerror=alert(1)>"
	b.visit("?game=stones&pile=" + url.QueryEscape(markup))
	b.await(pageText, `pile cannot be "`+markup+`"`)
	b.await(liveRegion, "Title screen")
	rig.Await(t, func() error {
		if foot := b.screenshot().RGBAAt(0, 470); foot.B != 192 {
			return fmt.Errorf("under the message, the border is %v", foot)
		}
		return nil
	})
	b.key('\x1b')
	sit(t, b, 2, "", host.Env{})
}

// listen notes when the page sends sound to its speaker.
const listen = `
	const connect = AudioNode.prototype.connect;
	window.heard = 0;
	AudioNode.prototype.connect = function (to) {
		window.audio = this.context;
		const meter = this.context.createScriptProcessor(16384, 1, 1);
		meter.onaudioprocess = e => heard += e.inputBuffer.getChannelData(0).filter(v => Math.abs(v) > 0.02).length / audio.sampleRate;
		connect.call(meter, to);
		connect.call(this, meter);
		return connect.call(this, to);
	}`

func TestBrowserSoundStartsAtTheFirstGesture(t *testing.T) {
	b := newTab(t)
	b.inject(listen)
	s := b.open("game=stones&level=hard&first=computer&seed=1", 2) // a deal and a move go by unheard
	if got := b.eval("[audio.state, heard]"); got != "suspended,0" {
		t.Errorf("before a gesture: %s", got)
	}
	b.key('\b') // which makes no sound of its own
	b.await("audio.currentTime > 1.5", "true")
	if got := b.eval("heard"); got != "0" {
		t.Errorf("a backlog of %s seconds was played", got)
	}
	rig.Await(t, func() error {
		if s.keys("x"); b.eval("heard > 0.1") != "true" {
			return errors.New("the double BEEP is not heard")
		}
		return nil
	})
}

func TestBrowserHonoursReducedMotion(t *testing.T) {
	b := newTab(t)
	s := b.open("id=sticks-2-2-l-x-y-1-2", 2)
	swapped := s.screen().Frame()
	swapped.Swapped = true
	rig.Await(t, func() error { return s.differs(swapped) })

	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	s.keys("u2")
	b.key('\n')
	b.await(liveRegion+`.split("SUCKER").length`, "3")
	s.after(host.Event{Kind: host.Press, Key: host.Enter})
	b.eval(fmt.Sprintf("setTimeout(() => window.done = true, %d)", 4*screen.FlashTicks*1000/screen.TicksPerSecond))
	for b.eval("window.done") != "true" {
		if err := s.differs(s.screen().Frame()); err != nil {
			t.Fatal(err)
		}
	}
}

func isWasm(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, ".wasm") }

func TestBrowserShowsProgressAndThenAFailedDownload(t *testing.T) {
	b := newTab(t)
	cut := make(chan struct{})
	b.errorsWanted = true
	b.intercept = func(w http.ResponseWriter, r *http.Request) bool {
		if isWasm(r) {
			wasm := rig.Read(t, filepath.Join(siteFolder(t), filepath.Base(r.URL.Path)))
			_, _ = w.Write([]byte(wasm[:len(wasm)*405/1000]))
			select {
			case <-cut:
			case <-r.Context().Done():
			}
		}
		return isWasm(r)
	}
	b.visit("")
	b.await(pageText, "Loading 40%")
	b.await(`[document.querySelector("progress").value, document.images[0].naturalWidth]`, "40,256")
	close(cut)
	b.await(pageText, "could not be downloaded")
}

func TestBrowserWithoutWebGL2(t *testing.T) {
	b := newTab(t, "disable-3d-apis")
	b.visit("")
	b.await(pageText, "needs WebGL 2")
}

func TestBrowserWithoutJavaScript(t *testing.T) {
	b := newTab(t)
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit("")
	b.await(pageText, "needs JavaScript")
}

func TestBrowserWithTheLastReleasesPageInItsCache(t *testing.T) {
	b := newTab(t)
	var served atomic.Bool
	b.errorsWanted = true
	b.intercept = func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/class/nim/" || served.Swap(true) {
			return false
		}
		page := rig.Read(t, filepath.Join(siteFolder(t), "index.html"))
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = w.Write([]byte(regexp.MustCompile(`zxnim-\w+\.wasm`).ReplaceAllString(page, "zxnim-0000000000000000.wasm")))
		return true
	}
	b.open("", 2)
}
