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
	"github.com/zxnim/zxnim/screen/host"
)

// tells waits for a message, and checks that all of it is on the page.
func (b *tab) tells(message string) {
	b.t.Helper()
	b.await(statusText, message)
	b.expect(`(box => box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)(tape.getBoundingClientRect())`, "true")
}

func TestBrowserTellsOfAStalledDownload(t *testing.T) {
	b := newTab(t, typistSite).resize(568, 232, 1, false)
	b.errorsWanted = true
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
	b.errorsWanted = true
	call(b, page.Navigate, page.NavigateParams{URL: "file://" + filepath.Join(typistSite(t), "index.html")})
	b.tells("from a file:// address")
	b.inject("delete window.WebAssembly").visit("")
	b.tells("needs WebAssembly")
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit("?again")
	b.tells("needs JavaScript")
}

func TestBrowserWithAnEarlierPageInItsCacheAndNoWorkers(t *testing.T) {
	b := newTab(t, typistSite).inject("delete Navigator.prototype.serviceWorker")
	b.errorsWanted = true
	index := testrig.Read(t, filepath.Join(typistSite(t), "index.html"))
	var served atomic.Bool
	b.host.first(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "/") || served.Swap(true) {
			return false
		}
		w.Header().Set("Cache-Control", "max-age=600")
		_, _ = w.Write([]byte(regexp.MustCompile(`zxnim-\w+\.wasm`).ReplaceAllString(index, "zxnim-0000000000000000.wasm")))
		return true
	})
	b.open("").keys("x")
	b.await(transcript, "press x")
	testrig.Contains(t, index, "<body data-wasm=") // which is where a page from the first release looks
}

// awaitWorker waits until a worker has the page, and the one release that is kept is the page's own.
func (b *tab) awaitWorker() {
	b.t.Helper()
	b.await(`Promise.all([caches.keys(), caches.match(document.body.dataset.wasm), navigator.serviceWorker.ready])
		.then(([all, wasm, {active}]) => [all.length, wasm?.ok, active.state, active === navigator.serviceWorker.controller])`, "1,true,activated,true")
}

func TestBrowserPlaysOfflineAndUpdatesBetweenVisits(t *testing.T) {
	b := newTab(t, typistSite).open("")
	b.errorsWanted = true
	b.awaitWorker()
	for _, problem := range call(b, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		if problem.ErrorID != "in-incognito" {
			t.Errorf("it cannot be installed: %v", problem)
		}
	}

	// Nim is the new release. While half of it is missing, the old one stays whole.
	var missing, down atomic.Bool
	missing.Store(true)
	b.host.publish(nimSite(t))
	b.host.first(func(w http.ResponseWriter, r *http.Request) bool {
		if down.Load() || missing.Load() && isWasm(r) {
			http.Error(w, "", http.StatusBadGateway)
			return true
		}
		w.Header().Set("Cache-Control", "max-age=600")
		r.Header.Del("If-Modified-Since") // both were built in the same second, or in either order
		return false
	})
	const update = `navigator.serviceWorker.ready.then(r => r.update()).then(({installing: w}) =>
		w && new Promise(done => w.onstatechange = () => /activated|redundant/.test(w.state) && done(w.state)))`
	b.await(update, "redundant")
	down.Store(true)
	b.open("?word=old").await(transcript, "--word=old")

	// It takes over under a game, which goes on as it was.
	missing.Store(false)
	down.Store(false)
	b.await(update+`.then(() => caches.match(document.body.dataset.wasm))`, "undefined")
	b.keys("x")
	b.await(transcript, "--word=old] saved|press x")

	b.open("").expect("document.title", "zxnim")
	b.awaitWorker()
	b.host.stop()
	p := play(t, b.open("index.html?id="+shortGame), host.Env{}, "--id="+shortGame)
	p.win(func(count string) { p.presses(count) })
}
