//go:build linux

package main

import (
	"context"
	_ "embed"
	"fmt"
	"image"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/zxnim/zxnim/internal/testrig"
)

//go:embed testdata/clock.js
var stoppedClock string

// chromium is one headless browser for all the tests. It has no WebGL.
var chromium struct {
	start sync.Once
	ctx   context.Context
	stop  func()
	err   error
}

func startChromium(t testing.TB, flags ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func(), err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(needChromium(t)), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	ctx, _ = chromedp.NewContext(allocator)
	return ctx, stop, chromedp.Do(ctx)
}

// needChromium prefers the headless shell, which opens a tab in half the time, as it draws no window around it.
func needChromium(t testing.TB) string {
	return testrig.Need(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
}

func stopChromium() {
	if chromium.stop != nil {
		chromium.stop()
	}
}

// tab is a tab of Chromium. It fails the test on a console error or a request to another host.
type tab struct {
	t            testing.TB
	ctx          context.Context
	host         *webHost
	touch        bool
	errorsWanted atomic.Bool
}

// noWorker saves a tab the work of keeping the site.
const noWorker = "delete Navigator.prototype.serviceWorker"

// newTab opens a tab with storage of its own, a clock that only the test moves, and no service worker.
func newTab(t *testing.T, site func(testing.TB) string) *tab {
	t.Helper()
	return newTabWithWorker(t, site).inject(noWorker)
}

func newTabWithWorker(t *testing.T, site func(testing.TB) string) *tab {
	t.Helper()
	needChromium(t)
	t.Parallel()
	chromium.start.Do(func() {
		chromium.ctx, chromium.stop, chromium.err = startChromium(t, chromedp.Flag("disable-3d-apis", true), chromedp.DisableGPU,
			// A page does not live long enough to gain from the optimising compiler.
			chromedp.Flag("js-flags", "--liftoff-only --wasm-lazy-validation"),
			// Each window would otherwise start processes for an address bar and a next page.
			chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"))
	})
	if chromium.err != nil {
		t.Fatal(chromium.err)
	}
	return openTab(chromium.ctx, t, newWebHost(t, site(t), noGamepads), chromedp.WithNewBrowserContext()).inject(stoppedClock)
}

// sibling opens another tab with the same storage.
func (b *tab) sibling() *tab {
	return openTab(b.ctx, b.t, b.host).inject(stoppedClock).inject(noWorker)
}

// stranger opens a tab on the same host, with storage of its own.
func (b *tab) stranger() *tab {
	return openTab(chromium.ctx, b.t, b.host, chromedp.WithNewBrowserContext()).inject(stoppedClock).inject(noWorker)
}

const refuseOtherSites = `new PerformanceObserver((requests) => requests.getEntries().forEach(({name}) =>
	name.startsWith(%q) || console.error("a request outside the site:", name))).observe({type: "resource"})`

func openTab(parent context.Context, t testing.TB, host *webHost, options ...chromedp.ContextOption) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true))...)
	b := &tab{t: t, ctx: ctx, host: host}
	console := chromedp.Console(ctx)
	var watchers sync.WaitGroup
	watchers.Go(func() {
		for message, err := range console {
			if err == nil && !b.errorsWanted.Load() && (message.IsException() || message.Type == "error") {
				t.Errorf("console: %v", message)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		watchers.Wait()
	})
	// These would copy every download and stylesheet for the debugger, which is a fifth of a test's time.
	call(b, network.Disable, struct{}{})
	call(b, css.Disable, struct{}{})
	call(b, dom.Disable, struct{}{})
	b.inject(fmt.Sprintf(refuseOtherSites, host.url))
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return b.resize(640, 480, 1, false)
}

// brief bounds one command, since a page that is being replaced may never answer.
func (b *tab) brief() context.Context {
	ctx, cancel := context.WithTimeout(b.ctx, 30*time.Second)
	b.t.Cleanup(cancel)
	return ctx
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.brief(), steps...); err != nil {
		b.t.Fatal(err)
	}
}

// call sends a command of the DevTools protocol.
func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.brief(), command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

// eval returns the value of JavaScript as text, or the error while a page is being replaced.
func (b *tab) eval(expression string) string {
	value, err := chromedp.Run(b.brief(), chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		return err.Error()
	}
	return value
}

// await waits until the value of JavaScript holds some text.
func (b *tab) await(expression, want string) {
	b.t.Helper()
	awaitText(b.t, func() string { return b.eval(expression) }, want)
}

func (b *tab) expect(expression, want string) {
	b.t.Helper()
	if got := b.eval(expression); got != want {
		b.t.Fatalf("%s is %q, not %q", expression, got, want)
	}
}

func (b *tab) inject(source string) *tab {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	return b
}

func (b *tab) resize(width, height int64, ratio float64, phone bool) *tab {
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(ratio)}
	b.touch = phone
	if phone {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.do(chromedp.EmulateViewport(width, height, options...))
	return b
}

// visit starts to load the page, and does not wait for it.
func (b *tab) visit(query string) {
	call(b, page.Navigate, page.NavigateParams{URL: b.host.url + query})
}

// open loads the page, and waits until its program has started and settled.
func (b *tab) open(query string) *tab {
	b.t.Helper()
	return b.replacePage(func() { b.visit(query) })
}

// run is open for a script that leaves the page, such as "history.back()".
func (b *tab) run(script string) *tab {
	b.t.Helper()
	return b.replacePage(func() { b.eval(script) })
}

func (b *tab) replacePage(leave func()) *tab {
	b.t.Helper()
	b.eval(`(window.left = true, addEventListener("pageshow", () => left = false))`)
	leave()
	b.await(`!window.left && `+hasStarted, "true")
	b.settle()
	return b
}

func (b *tab) settle() {
	b.t.Helper()
	b.expect("clock.settle()", "true")
}

// keys types text, in which "\n" is Enter.
func (b *tab) keys(text string) {
	for _, char := range text {
		key := kb.Encode(char)[0]
		key.Type = "keyDown"
		if char >= ' ' || char == '\n' {
			key.Text = strings.ReplaceAll(string(char), "\n", "\r")
		}
		call(b, input.DispatchKeyEvent, *key)
		key.Type, key.Text = "keyUp", ""
		call(b, input.DispatchKeyEvent, *key)
	}
}

func (b *tab) tap(x, y float64) {
	if b.touch {
		b.fingers("touchStart", finger(0, x, y))
		b.fingers("touchEnd")
	} else {
		b.do(chromedp.MouseClickXY(x, y))
	}
}

func finger(id, x, y float64) *input.TouchPoint { return &input.TouchPoint{ID: &id, X: x, Y: y} }

// fingers puts down, moves or lifts some fingers. A touchEnd with none lifts them all.
func (b *tab) fingers(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
}

func (b *tab) screenshot() *image.RGBA {
	return testrig.DecodePNG(b.t, call(b, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)}).Data)
}
