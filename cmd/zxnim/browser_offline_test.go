//go:build linux

package main

import (
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/screen/host"
)

const typistTitle, nextTitle = "Typist & Co", "The next release"

// nextRelease returns a folder with a site of the typist whose title is new, and whose
// wasm and script are told apart by a letter.
func nextRelease(t *testing.T, letter string) string {
	t.Helper()
	wasms, _ := filepath.Glob(filepath.Join(typistSite(t), "*.wasm"))
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	const customSection = "\x00\x02\x01"
	wasm := testrig.Read(t, wasms[0]) + customSection + letter
	runtime := testrig.Read(t, filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js")) + "//" + letter
	dir := t.TempDir()
	for name, data := range page.Files(host.App{Name: nextTitle}, page.Code{Wasm: []byte(wasm), Runtime: []byte(runtime), Sources: assets.Web()}) {
		testrig.Write(t, filepath.Join(dir, name), string(data))
	}
	return dir
}

// returningTab opens a tab that has kept the typist, on a host that may first be changed.
func returningTab(t *testing.T, prepare func(*webHost)) *tab {
	t.Helper()
	b := newTabWithWorker(t, typistSite)
	b.errorsWanted.Store(true)
	prepare(b.host)
	b.open("").await("navigator.serviceWorker.controller?.state", "activated")
	return b
}

// opens checks which release a visit brings.
func (b *tab) opens(title string) {
	b.t.Helper()
	b.open("?word=again").await(transcript, "--word=again")
	b.expect("document.title", title)
}

// comesTo visits until a release opens, since a busy machine may take several visits to keep one.
func (b *tab) comesTo(title string) {
	b.t.Helper()
	awaitText(b.t, func() string { return b.open("?word=next").eval("document.title") }, title)
}

func TestBrowserOpensTheKeptGameWhateverGoesWrong(t *testing.T) {
	b := returningTab(t, func(*webHost) {})
	b.host.publish(nextRelease(t, "a"))
	b.host.answer(".js", loginPage)
	b.opens(typistTitle)

	b.host.publish(nextRelease(t, "b"))
	for _, trouble := range []struct {
		name, files string
		handler     http.HandlerFunc
	}{
		{"refused", "/", withStatus(http.StatusForbidden)},
		{"missing", "/", withStatus(http.StatusNotFound)},
		{"a login page", "/", loginPage},
		{"cut", ".wasm", withPage("\x00asm\x01\x00\x00\x00")},
		{"stalled", ".wasm", stall},
	} {
		t.Log(trouble.name)
		b.host.answer(trouble.files, trouble.handler)
		b.opens(typistTitle)
	}

	b.host.intercept.Store(nil)
	b.comesTo(nextTitle)
	b.host.stop()
	b.opens(nextTitle)
}

func TestBrowserPlaysOfflineFromAFussyHost(t *testing.T) {
	b := returningTab(t, func(h *webHost) {
		h.first(func(w http.ResponseWriter, r *http.Request) bool {
			switch {
			case r.URL.Path+"/" == sitePath:
				http.Redirect(w, r, sitePath, http.StatusMovedPermanently)
			case strings.HasSuffix(r.URL.Path, ".webmanifest"):
				http.NotFound(w, r)
			default:
				return false
			}
			return true
		})
	})
	b.host.stop()
	b.open("index.html?word=installed").await(transcript, "--word=installed")
	b.run(`location = "`+strings.TrimSuffix(b.host.url, "/")+`"`).await(transcript, "args []")
}

func TestBrowserGivesWayToAPageThatReplacesTheGame(t *testing.T) {
	b := returningTab(t, func(*webHost) {})
	b.host.publish(filepath.Dir(testrig.Write(t, filepath.Join(t.TempDir(), "index.html"), "<title>My holiday</title>")))
	b.visit("?again")
	b.await("document.title", "My holiday")
	b.await("caches.keys().then(names => names.length)", "0")
}

func TestBrowserKeepsNothingOnceASiteIsOnlyServed(t *testing.T) {
	b := returningTab(t, func(*webHost) {}).inject(`navigator.serviceWorker.register = () => window.registered = true`)
	b.host.files.Store(new(site.Own(scenes.App(), "Nim", ownCode(t)).Handler()))
	b.comesTo("Nim")
	b.expect("window.registered", "undefined")
	b.await("caches.keys().then(names => names.length)", "0")
}
