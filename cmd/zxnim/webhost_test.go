//go:build linux

package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

// Each returns a folder that the real "zxnim web -o" has written.
var nimSite, typistSite = builtSite("nim-site"), builtSite("typist-site", "testdata/typist")

func builtSite(name string, packages ...string) func(testing.TB) string {
	var built sync.Once
	return func(t testing.TB) string {
		t.Helper()
		testrig.Need(t, "go")
		dir := filepath.Join(shared, name)
		built.Do(func() {
			web := program(t, "zxnim", append([]string{"web", "-o", dir}, packages...)...)
			if len(packages) > 0 {
				web.Dir = ""
			}
			if out, err := web.CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
		testrig.Read(t, filepath.Join(dir, "index.html"))
		return dir
	}
}

// webHost is a plain static host that has a site under a sub-path.
type webHost struct {
	*httptest.Server
	url       string
	files     atomic.Pointer[http.Handler]
	intercept atomic.Pointer[interceptor]
}

const sitePath = "/class/nim/"

// noGamepads is a Permissions-Policy that many hosts set.
const noGamepads = "gamepad=()"

type interceptor = func(w http.ResponseWriter, r *http.Request) (handled bool)

func newWebHost(t testing.TB, dir, policy string) *webHost {
	h := &webHost{}
	h.publish(dir)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", policy)
		if f := h.intercept.Load(); f == nil || !(*f)(w, r) {
			http.StripPrefix(strings.TrimSuffix(sitePath, "/"), *h.files.Load()).ServeHTTP(w, r)
		}
	}))
	t.Cleanup(h.stop)
	h.url = h.URL + sitePath
	return h
}

// publish serves a folder. It lets nothing be cached, so that every visit meets the host as it is.
func (h *webHost) publish(dir string) {
	files := http.FileServer(http.Dir(dir))
	h.files.Store(new(http.Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		files.ServeHTTP(w, r)
	}))))
}

// answer has the host answer the requests whose path holds some text, and serve all others.
func (h *webHost) answer(part string, handler http.HandlerFunc) {
	h.first(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, part) {
			return false
		}
		handler(w, r)
		return true
	})
}

func withStatus(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, http.StatusText(code), code) }
}

func withPage(html string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(html)) }
}

func stall(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

var loginPage = withPage("<!doctype html><title>Wi-Fi</title><p>Please sign in.")

func (h *webHost) first(f interceptor) { h.intercept.Store(&f) }

func (h *webHost) stop() {
	h.CloseClientConnections()
	h.Close()
}

func isWasm(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, ".wasm") }
