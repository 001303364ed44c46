//go:build linux

package main

import (
	"context"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen/host"
)

var siteBuilt sync.Once

// siteFolder returns a folder that the real "zxnim web -o" has written.
func siteFolder(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(shared, "site")
	siteBuilt.Do(func() {
		if code, _, stderr := run(t, program(t, "zxnim", "web", "-o", dir), ""); code != 0 {
			t.Error(stderr)
		}
	})
	rig.Read(t, filepath.Join(dir, "index.html"))
	return dir
}

// tab is headless Chromium with a fresh profile, and a plain static host that has
// the site under a sub-path. It fails the test on a console error or a request elsewhere.
type tab struct {
	t     *testing.T
	ctx   context.Context
	url   string
	ratio float64
	touch bool

	intercept    func(w http.ResponseWriter, r *http.Request) (handled bool) // set before open
	errorsWanted bool
}

func newTab(t *testing.T, flags ...string) *tab {
	t.Helper()
	t.Parallel()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(rig.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"))
	for _, flag := range flags {
		options = append(options, chromedp.Flag(flag, true))
	}
	b := &tab{t: t}
	files := http.StripPrefix("/class/nim", http.FileServer(http.Dir(siteFolder(t))))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if b.intercept == nil || !b.intercept(w, r) {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(host.Close)
	b.url = host.URL + "/class/nim/"

	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	b.ctx, _ = chromedp.NewContext(allocator)
	console, requests := chromedp.Console(b.ctx), chromedp.Events(b.ctx, network.RequestWillBeSent)
	var watchers sync.WaitGroup
	watchers.Go(func() {
		for message, err := range console {
			if err == nil && !b.errorsWanted && (message.IsException() || message.Type == "error") {
				t.Errorf("console: %v", message)
			}
		}
	})
	watchers.Go(func() {
		for sent, err := range requests {
			if err == nil && strings.HasPrefix(sent.Request.URL, "http") && !strings.HasPrefix(sent.Request.URL, b.url) {
				t.Errorf("a request outside the site: %s", sent.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		stopBrowser()
		watchers.Wait()
	})
	b.resize(640, 480, 1, false)
	return b
}

// brief bounds one command, since a page that is being replaced may never answer.
func (b *tab) brief() context.Context {
	ctx, cancel := context.WithTimeout(b.ctx, 20*time.Second)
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
func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	if _, err := chromedp.Call(b.brief(), command, params); err != nil {
		b.t.Fatal(err)
	}
}

// eval returns the value of JavaScript as text, or the error while a page is being replaced.
func (b *tab) eval(expression string) string {
	value, err := chromedp.Run(b.brief(), chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		return err.Error()
	}
	return value
}

func (b *tab) await(expression, want string) {
	b.t.Helper()
	awaitText(b.t, func() string { return b.eval(expression) }, want)
}

func (b *tab) inject(source string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

func (b *tab) resize(width, height int64, ratio float64, phone bool) {
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(ratio)}
	if phone {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.ratio, b.touch = ratio, phone
	b.do(chromedp.EmulateViewport(width, height, options...))
}

// visit starts to load the page, and does not wait for it.
func (b *tab) visit(query string) { call(b, page.Navigate, page.NavigateParams{URL: b.url + query}) }

// open loads the game, and waits until it shows the options' first scene at that scale.
func (b *tab) open(query string, scale int) *seat {
	b.t.Helper()
	b.visit("?" + query)
	b.await(`document.querySelector("canvas[role]") !== null`, "true")
	return sit(b.t, b, scale, query, host.Env{Browser: true})
}

func (b *tab) key(char rune) {
	b.do(chromedp.KeyEvent(strings.ReplaceAll(string(char), "\n", "\r")))
}

func (b *tab) tap(at image.Point) {
	x, y := float64(at.X)/b.ratio, float64(at.Y)/b.ratio
	if b.touch {
		b.do(chromedp.TapXY(x, y))
	} else {
		b.do(chromedp.MouseClickXY(x, y))
	}
}

func (b *tab) screenshot() *image.RGBA {
	shot, err := chromedp.Call(b.brief(), page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	if err != nil { // the page is being replaced
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return rig.DecodePNG(b.t, shot.Data)
}
