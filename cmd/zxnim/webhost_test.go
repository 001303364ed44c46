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

// noGamepads is a Permissions-Policy that many hosts set.
const noGamepads = "gamepad=()"

type interceptor = func(w http.ResponseWriter, r *http.Request) (handled bool)

func newWebHost(t testing.TB, dir, policy string) *webHost {
	const path = "/class/nim/"
	h := &webHost{}
	h.publish(dir)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", policy)
		if f := h.intercept.Load(); f == nil || !(*f)(w, r) {
			http.StripPrefix(strings.TrimSuffix(path, "/"), *h.files.Load()).ServeHTTP(w, r)
		}
	}))
	t.Cleanup(h.stop)
	h.url = h.URL + path
	return h
}

func (h *webHost) publish(dir string) { h.files.Store(new(http.FileServer(http.Dir(dir)))) }

func (h *webHost) first(f interceptor) { h.intercept.Store(&f) }

func (h *webHost) stop() {
	h.CloseClientConnections()
	h.Close()
}

func isWasm(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, ".wasm") }
