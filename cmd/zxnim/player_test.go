//go:build linux

package main

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// JavaScript that reads the page.
const (
	hasStarted = `document.querySelector("canvas") !== null`
	liveRegion = `document.querySelector("[aria-live]").textContent`
	alertText  = `document.querySelector("[role=alert]").textContent`
	statusText = `document.getElementById("status").innerText`
	transcript = `[...document.querySelectorAll("#transcript p")].map(p => p.textContent).join("|")`
	focusName  = `document.activeElement.getAttribute("aria-label")`
)

// button is JavaScript for the real button with a name, or else for one whose name ends in it.
func button(name string) string {
	return fmt.Sprintf(`((all, name) => all.find(b => b.ariaLabel === name) ?? all.find(b => b.ariaLabel?.endsWith(" " + name)))
		([...document.querySelectorAll("button")], %q)`, name)
}

// webPage is a page in any browser.
type webPage interface {
	eval(expression string) string
	keys(text string)
	tap(x, y float64)
	// settle returns once the page has stopped asking for frames.
	settle()
}

// box is a rectangle of a page, in CSS pixels.
type box struct{ X, Y, Width, Height float64 }

func (b box) middle() (x, y float64) { return b.X + b.Width/2, b.Y + b.Height/2 }

func boxOf(t testing.TB, p webPage, element string) (b box) {
	t.Helper()
	if got := p.eval("JSON.stringify(" + element + ".getBoundingClientRect())"); json.Unmarshal([]byte(got), &b) != nil {
		t.Fatalf("%s: %s", element, got)
	}
	return b
}

// player plays Nim in a page and in a twin of its core alike, and compares them after each input.
type player struct {
	t     testing.TB
	page  webPage
	twin  *host.Runner
	saved []byte
	said  []string
	link  []string
}

// runs numbers the twins, as a page draws a number for each run.
var runs atomic.Uint32

// play starts a twin with a link's arguments, and checks that the page shows the same.
func play(t testing.TB, p webPage, env host.Env, args ...string) *player {
	t.Helper()
	start, err := host.NewEnv(args, 1)
	if err != nil {
		t.Fatal(err)
	}
	start.Browser, start.Saved, start.Bookmark, start.Settings = true, env.Saved, env.Bookmark, env.Settings
	start.Settings.Date = dateIn(t, p)
	start.RunID = runs.Add(1)
	twin, err := host.Start(scenes.App(), start)
	if err != nil {
		t.Fatal(err)
	}
	return (&player{t: t, page: p, twin: twin, saved: env.Saved}).after(host.Event{})
}

func dateIn(t testing.TB, p webPage) host.Date {
	t.Helper()
	date, err := host.ParseDate(p.eval(`new Date().toLocaleDateString("sv")`)) // as the Swedes write it
	if err != nil {
		t.Fatal(err)
	}
	return date
}

// reopened returns the player of a page that has been reloaded or returned to.
func (p *player) reopened(saved []byte, args ...string) *player {
	p.t.Helper()
	return play(p.t, p.page, host.Env{Saved: saved, Bookmark: p.twin.Program().(host.Bookmarker).Bookmark()}, args...)
}

// after gives the twin events, lets both settle, and waits for the canvas to show the twin's frame.
func (p *player) after(events ...host.Event) *player {
	p.t.Helper()
	for len(events) > 0 || !p.twin.Settled() {
		var e host.Event
		if len(events) > 0 {
			e, events = events[0], events[1:]
		}
		out := p.twin.Tick(e)
		if out.Save != nil {
			p.saved = out.Save(p.saved)
		}
		if out.Say != "" {
			p.said = append(p.said, out.Say)
		}
		if out.Request == host.CopyLink {
			p.link = out.Link
		}
	}
	testrig.Await(p.t, func() error {
		p.page.settle()
		if canvas := p.canvas(); !enlarges(canvas, p.frame(false)) && !enlarges(canvas, p.frame(true)) {
			return errors.New("the canvas does not show:\n" + p.text() + "The page has said: " + p.page.eval(liveRegion))
		}
		return nil
	})
	return p
}

func (p *player) text() string { return p.twin.Program().Screen().Text() }

func (p *player) frame(swapped bool) *screen.Frame {
	frame := p.twin.Program().Screen().Frame()
	frame.Swapped, frame.Borderless = swapped, true
	return frame
}

func (p *player) canvas() *image.RGBA {
	p.t.Helper()
	url := p.page.eval(`document.querySelector("canvas").toDataURL()`)
	png, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(url, "data:image/png;base64,"))
	if err != nil {
		p.t.Fatal(url)
	}
	return testrig.DecodePNG(p.t, png)
}

// enlarges reports whether an image is a frame at some whole scale, in every pixel.
func enlarges(img *image.RGBA, frame *screen.Frame) bool {
	want, scale := image.NewRGBA(frame.Bounds()), img.Rect.Dx()/frame.Bounds().Dx()
	frame.Render(want)
	same := scale > 0 && img.Rect.Size() == want.Rect.Size().Mul(scale)
	for y := 0; same && y < img.Rect.Dy(); y++ {
		for x := 0; same && x < img.Rect.Dx(); x++ {
			same = img.RGBAAt(img.Rect.Min.X+x, img.Rect.Min.Y+y) == want.RGBAAt(x/scale, y/scale)
		}
	}
	return same
}

// types presses keys, of which "\n" is Enter.
func (p *player) types(text string) *player {
	p.t.Helper()
	for _, char := range text {
		p.page.keys(string(char))
		key := host.Key(char)
		if char == '\n' {
			key = host.Enter
		}
		p.after(host.Event{Kind: host.Press, Key: key})
	}
	return p
}

// find returns the event that presses a control, and JavaScript for its button.
func (p *player) find(control string) (host.Event, string) {
	p.t.Helper()
	e, ok := p.twin.Find(control)
	if !ok || e.Text == "" {
		p.t.Fatalf("no %q among %v", control, p.twin.Controls())
	}
	return e, button(e.Text)
}

// taps taps the real button of each control, wherever the page has put it.
func (p *player) taps(controls ...string) *player {
	p.t.Helper()
	for _, control := range controls {
		e, element := p.find(control)
		p.page.tap(boxOf(p.t, p.page, element).middle())
		p.after(e)
	}
	return p
}

// presses presses buttons as assistive technology does.
func (p *player) presses(controls ...string) *player {
	p.t.Helper()
	for _, control := range controls {
		e, element := p.find(control)
		p.page.eval(element + ".click()")
		p.after(e)
	}
	return p
}

func (p *player) shows(text string) *player {
	p.t.Helper()
	testrig.Contains(p.t, p.text(), text)
	return p
}
