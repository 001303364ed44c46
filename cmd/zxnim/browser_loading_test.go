//go:build linux

package main

import (
	"net/http"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/zxnim/zxnim/internal/testrig"
)

// tells waits for a message, and checks that all of it is on the page.
func (b *tab) tells(message string) {
	b.t.Helper()
	b.await(statusText, message)
	b.await(`(box => box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)(tape.getBoundingClientRect())`, "true")
}

func TestBrowserTellsOfAStalledDownload(t *testing.T) {
	b := newTab(t, typistSite).resize(568, 232, 1, false)
	b.errorsWanted.Store(true)
	thousandths := make(chan int) // of the file, to have sent
	b.host.first(func(w http.ResponseWriter, r *http.Request) bool {
		if !isWasm(r) {
			return false
		}
		wasm, sent := testrig.Read(t, filepath.Join(typistSite(t), path.Base(r.URL.Path))), 0
		for {
			select {
			case n := <-thousandths:
				if n == 0 {
					return true
				}
				_, _ = w.Write([]byte(wasm[sent : len(wasm)*n/1000]))
				_ = http.NewResponseController(w).Flush()
				sent = len(wasm) * n / 1000
			case <-r.Context().Done():
				return true
			}
		}
	})
	b.visit("")
	b.tells("Loading 0%")
	b.eval("clock.pass(14_900)")
	b.tells("Loading 0%")
	b.eval("clock.pass(100)")
	b.tells("has stalled") // it was never answered

	thousandths <- 375
	b.tells("Loading 37%")
	b.expect(`/stalled.*Loading \d+%/.test(`+liveRegion+`)`, "true")
	b.await("(clock.pass(15_000), "+statusText+")", "has stalled")
	thousandths <- 0
	b.tells("could not be downloaded")

	b.host.intercept.Store(nil)
	b.replacePage(func() { b.tap(boxOf(t, b, "retry").middle()) })
}

func TestBrowserNamesWhatItLacks(t *testing.T) {
	b := newTab(t, typistSite).resize(568, 232, 1, false)
	b.errorsWanted.Store(true)
	call(b, page.Navigate, page.NavigateParams{URL: "file://" + filepath.Join(typistSite(t), "index.html")})
	b.tells("from a file:// address")
	b.inject("delete window.WebAssembly").visit("")
	b.tells("needs WebAssembly")
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit("?again")
	b.tells("needs JavaScript")
}

func TestBrowserWithAnEarlierPageInItsCache(t *testing.T) {
	b := newTab(t, typistSite)
	b.errorsWanted.Store(true)
	index := testrig.Read(t, filepath.Join(typistSite(t), "index.html"))
	var served atomic.Bool
	b.host.first(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/") || served.Load() {
			return false
		}
		served.Store(true)
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = w.Write([]byte(regexp.MustCompile(`zxnim-[0-9a-f]{16}`).ReplaceAllString(index, "zxnim-0000000000000000")))
		return true
	})
	b.open("").keys("x")
	b.await(transcript, "press x")
	testrig.Contains(t, index, "<body data-wasm=") // which is where the pages of earlier releases look
}

func TestBrowserUnderAContentSecurityPolicy(t *testing.T) {
	b := newTab(t, typistSite)
	b.errorsWanted.Store(true)
	enforce := func(policy string) {
		b.host.first(func(w http.ResponseWriter, _ *http.Request) bool {
			w.Header().Set("Content-Security-Policy", policy)
			return false
		})
	}
	enforce("default-src 'self' 'wasm-unsafe-eval'")
	b.resize(360, 640, 1, true).open("?pages").tap(boxOf(t, b, button("Next")).middle())
	b.saw("click Next")
	b.expect(`[getComputedStyle(machine).position, document.images[0].naturalWidth]`, "absolute,256")

	for policy, message := range map[string]string{
		"default-src 'self'":    "must allow 'wasm-unsafe-eval' in script-src",
		"connect-src 'none'":    "must allow 'self' in connect-src",
		"default-src 'none'":    "whether it allows scripts",
		"sandbox allow-scripts": "needs allow-same-origin",
	} {
		enforce(policy)
		b.visit("")
		b.await(statusText, message)
	}
}

func TestBrowserTellsOfAWiFiLoginPage(t *testing.T) {
	b := newTab(t, typistSite)
	b.errorsWanted.Store(true)
	script := regexp.MustCompile(`zxnim-[0-9a-f]{16}\.js`).FindString(testrig.Read(t, filepath.Join(typistSite(t), "index.html")))
	for _, file := range []string{script, ".wasm", "-host-clock.js"} {
		b.host.answer(file, loginPage)
		b.visit("?" + file)
		b.await(statusText, "Wi-Fi wants you to sign in")
	}
}

func TestBrowserNeedsNoSecondFileToShowProgressOrAnError(t *testing.T) {
	b := newTab(t, typistSite)
	b.host.answer("-host-clock.js", stall)
	b.visit("?script")
	b.tells("Loading 99%")
	b.await("(clock.pass(15_000), "+statusText+")", "has stalled")

	b.host.answer("zxnim", stall)
	b.visit("")
	b.tells("Loading 0%")
	b.expect("getComputedStyle(loading).position", "fixed")
	b.eval("clock.pass(15_000)")
	b.tells("has stalled")
}

func TestBrowserAddsTheSlashThatAHostLeavesOff(t *testing.T) {
	b := newTab(t, typistSite)
	b.errorsWanted.Store(true)
	b.host.first(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasPrefix(r.URL.Path, sitePath) {
			return false
		}
		if r.URL.Path+"/" == sitePath {
			http.ServeFile(w, r, filepath.Join(typistSite(t), "index.html"))
		} else {
			http.NotFound(w, r)
		}
		return true
	})
	b.run(`location = "`+strings.TrimSuffix(b.host.url, "/")+`?word=here"`).await(transcript, "--word=here")
}
