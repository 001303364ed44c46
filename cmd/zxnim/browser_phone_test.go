//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/link"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const theCanvas = `document.querySelector("canvas")`

func TestBrowserOnAPhone(t *testing.T) {
	b := newTab(t, nimSite).resize(360, 640, 2, true)
	p := b.playID("STICKS-30-9-L-X-Y-1")
	b.keysInSight(44)

	// A pinch presses nothing, and a thumb on the border blocks nothing.
	_, element := p.find("3")
	x, y := boxOf(t, b, element).middle()
	b.fingers("touchStart", finger(0, x, y), finger(1, x+10, y))
	b.fingers("touchMove", finger(0, x, y), finger(1, x+10, y-200))
	b.fingers("touchEnd")
	p.after()
	b.expect(`[visualViewport.scale, scrollX, scrollY]`, "1,0,0")

	take, _ := p.find("3")
	cell := boxOf(t, b, theCanvas).Width / screen.Cols
	tip := finger(1, (float64(take.Col)+0.5)*cell, boxOf(t, b, theCanvas).Y+(float64(take.Row)+0.5)*cell)
	b.fingers("touchStart", finger(0, 3, 3))
	b.fingers("touchStart", finger(0, 3, 3), tip)
	b.fingers("touchEnd", tip)
	p.after(take)
	b.fingers("touchEnd")

	p = play(t, b.open("?id="+shortGame), host.Env{Saved: p.saved, Settings: host.Settings{Touch: true}}, "--id="+shortGame)
	p.win(func(count string) { p.taps(count) })
}

func TestBrowserSetsACustomGameFromAPhonesCase(t *testing.T) {
	b := newTab(t, nimSite).resize(360, 640, 2, true)
	p := play(t, b.open("?seed=1"), host.Env{Settings: host.Settings{Touch: true}}, "--seed=1")
	b.keysInSight(44)
	p.taps("Custom game")
	b.keysInSight(44)
	for _, name := range []string{"Next value", "Line below", "Previous value"} {
		press, _ := p.twin.Find(name)
		b.tap(boxOf(t, b, button(name)).middle())
		p.after(press)
	}
	p.taps("Start").shows("23 sticks left").shows("Take 1 to 3.")
}

func TestBrowserFillsThePageAndStaysSharp(t *testing.T) {
	b := newTab(t, nimSite)
	p := b.playID(shortGame)
	for _, c := range []struct {
		width, height int64
		ratio         float64
		phone         bool
		scale         float64
	}{
		{1024, 768, 1, false, 3}, {800, 600, 1.25, false, 3}, {700, 500, 1.5, false, 3},
		{360, 640, 2, true, 2.8125}, {412, 700, 2.625, true, 4}, {640, 360, 2, true, 3.75}, {844, 330, 3, true, 5},
	} {
		b.resize(c.width, c.height, c.ratio, c.phone)
		testrig.Await(t, func() error {
			at := boxOf(t, b, theCanvas)
			device := func(length float64) int { return int(math.Round(length * c.ratio)) }
			area := image.Rect(device(at.X), device(at.Y), device(at.X+at.Width), device(at.Y+at.Height))
			shot := b.screenshot()
			if area.Dx() != int(c.scale*screen.Width) || area.Dy() != int(c.scale*screen.Height) || !area.In(shot.Rect) {
				return fmt.Errorf("%v: the picture is at %v", c, area)
			}
			frame := p.twin.Program().Screen().Frame()
			if border := shot.RGBAAt(0, 0); area.Min != (image.Point{}) && border != frame.At(0, 0) {
				return fmt.Errorf("%v: the border is %v", c, border)
			}
			shown := shot.SubImage(area).(*image.RGBA)
			err := sharp(shown, p.frame(false), c.scale)
			if err != nil && sharp(shown, p.frame(true), c.scale) != nil {
				return fmt.Errorf("%v: %w", c, err)
			}
			return nil
		})
	}
}

// sharp checks every device pixel that lies wholly inside one of the frame's. At a whole scale all
// do, and must be exact. At another, the browser may round a colour.
func sharp(shown *image.RGBA, frame *screen.Frame, scale float64) error {
	want := testrig.RGBA(frame)
	near := func(a, b uint8) bool { return a == b || scale != math.Trunc(scale) && max(a, b)-min(a, b) <= 16 }
	for y := range shown.Rect.Dy() {
		for x := range shown.Rect.Dx() {
			from := image.Pt(int(float64(x)/scale), int(float64(y)/scale))
			inside := float64(x+1) <= float64(from.X+1)*scale && float64(y+1) <= float64(from.Y+1)*scale
			got, ink := shown.RGBAAt(shown.Rect.Min.X+x, shown.Rect.Min.Y+y), want.RGBAAt(from.X, from.Y)
			if same := near(got.R, ink.R) && near(got.G, ink.G) && near(got.B, ink.B); inside && !same {
				return fmt.Errorf("the pixel at %d,%d is %v, not %v", x, y, got, ink)
			}
		}
	}
	return nil
}

func TestBrowserOffersKeysAndAKeyboardOnAPhone(t *testing.T) {
	b := newTab(t, typistSite).resize(640, 300, 2, true).open("")
	x, y := boxOf(t, b, button("left")).middle()
	b.fingers("touchStart", finger(0, x, y))
	b.await(transcript, "press left true")
	b.expect(transcript+`.includes("release")`, "false")
	b.fingers("touchEnd")
	b.await(transcript, "press left true|release left")

	// A phone's keyboard sends text and not keys, and changes its mind.
	const typing = `[document.activeElement.tagName, document.activeElement.inputMode]`
	b.keys("t")
	b.expect(typing, "INPUT,text")
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "Thw", SelectionStart: 3, SelectionEnd: 3})
	call(b, input.InsertText, input.InsertTextParams{Text: "The & co’s"})
	b.keys("!!\b\n")
	b.settle()
	b.await(transcript, "entered [The & co's!]")
	b.expect(typing, "CANVAS,")

	// A tap on the picture brings back a keyboard that was put away.
	b.keys("n")
	b.settle()
	b.eval("document.activeElement.blur()")
	b.tap(boxOf(t, b, theCanvas).middle())
	b.await(typing, "INPUT,decimal")
	b.tap(boxOf(t, b, button("Minus")).middle())
	b.keys("12")
	b.settle()
	b.tap(boxOf(t, b, button("Enter")).middle())
	b.settle()
	b.await(transcript, "entered [-12]")
}

// caseKey is a key of the phone's case.
type caseKey struct {
	Name string
	Box  box
}

// keysInSight returns the keys of the case, in the order in which they are seen. It checks that
// each is of some height, and that all of it can be touched without covering the picture.
func (b *tab) keysInSight(height float64) (keys []caseKey) {
	b.t.Helper()
	b.expect(`[...document.querySelectorAll("#keys button")].filter(key => {
		const {left, right, top, bottom} = key.getBoundingClientRect(), picture = canvas.getBoundingClientRect();
		const touched = (x, y) => document.elementFromPoint(x, y) === key;
		return !touched(left + 2, top + 2) || !touched(right - 2, bottom - 2) || left < picture.right && right > picture.left && top < picture.bottom;
	}).map(key => key.ariaLabel)`, "")
	listed := b.eval(`JSON.stringify([...document.querySelectorAll("#keys button")].map(key => ({name: key.ariaLabel, box: key.getBoundingClientRect()})))`)
	if err := json.Unmarshal([]byte(listed), &keys); err != nil || len(keys) == 0 {
		b.t.Fatal(listed, err)
	}
	for _, key := range keys {
		if key.Box.Height < height {
			b.t.Errorf("%v is too small", key)
		}
	}
	slices.SortFunc(keys, func(a, b caseKey) int { return cmp.Or(cmp.Compare(a.Box.Y, b.Box.Y), cmp.Compare(a.Box.X, b.Box.X)) })
	return keys
}

func TestBrowserKeepsEveryKeyInSightAndInOrder(t *testing.T) {
	b := newTab(t, nimSite).resize(320, 454, 1, true)
	args := []string{"--game=rows", "--piles=9,9,9,9", "--level=easy", "--first=you", "--seed=1"}
	p := play(t, b.open(link.Query(args)), host.Env{Settings: host.Settings{Touch: true}}, args...)
	want := slices.DeleteFunc(slices.Clone(p.twin.Controls()), func(c host.Control) bool { return !c.Pad })
	slices.SortFunc(want, func(a, b host.Control) int { return cmp.Or(a.Area.Min.Y-b.Area.Min.Y, a.Area.Min.X-b.Area.Min.X) })
	for _, size := range [][2]int64{{320, 454}, {360, 640}, {640, 360}} {
		b.resizeCase(size[0], size[1])
		keys := b.keysInSight(44)
		if !slices.EqualFunc(keys, want, func(key caseKey, c host.Control) bool {
			return strings.Contains(key.Name, c.Name) && key.Box.Width >= 44
		}) {
			t.Errorf("%v: the keys are %v, for %v", size, keys, want)
		}
	}

	for _, key := range []string{"C", "1"} { // a third of a second apart
		_, element := p.find(key)
		b.tap(boxOf(t, b, element).middle())
		b.eval("clock.pass(333)")
		e, _ := p.find(key)
		p.twin.Tick(e)
	}
	p.after()
	b.expect(`[...document.querySelectorAll("#keys .primary")].map(key => key.textContent.toLowerCase())`, "take")
	p.taps("Take").shows("left")
}

// resizeCase turns or resizes a phone, and waits until the page has followed.
func (b *tab) resizeCase(width, height int64) {
	b.t.Helper()
	b.resize(width, height, 1, true).await(`(dispatchEvent(new Event("resize")), [innerWidth, innerHeight])`, fmt.Sprint(width, ",", height))
}

func TestBrowserKeeps1985sKeysInPlace(t *testing.T) {
	b := newTab(t, nimSite).resize(568, 320, 1, true).open("?game=1985&seed=1")
	tap := func(name string) { b.tap(boxOf(t, b, button(name)).middle()) }
	for _, size := range [][2]int64{{568, 320}, {360, 330}, {640, 480}} {
		b.resizeCase(size[0], size[1])
		before := b.keysInSight(44)
		tap("1")
		tap("Enter")
		for _, wait := range []string{"clock.pass(100)", "clock.settle()"} { // the computer's turn, and then the player's
			b.eval(wait)
			b.expect("document.activeElement.tagName", "CANVAS")
			if now := b.keysInSight(44); !slices.Equal(now, before) {
				t.Errorf("%v: the keys have moved from %v to %v", size, before, now)
			}
		}
	}
	tap("Keyboard")
	b.keys("1\n")
	b.settle()
	b.expect("document.activeElement.tagName", "INPUT")
	b.eval("history.back()")
	b.await(`(clock.settle(), `+button("Keyboard")+`)`, "undefined")
	b.expect("document.activeElement.tagName", "CANVAS")
}

func TestBrowserTakesATapThatHasNoSize(t *testing.T) {
	b := newTab(t, typistSite).resize(360, 640, 1, true)
	b.inject(`for (const side of ["width", "height"]) Object.defineProperty(PointerEvent.prototype, side, {value: 0})`).open("")
	b.tap(boxOf(t, b, theCanvas).middle())
	b.saw("click")
}
