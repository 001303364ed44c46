package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func release(t *testing.T, wasm string) (site Site, wasmName string) {
	t.Helper()
	site, err := newSite(host.App{Cover: (*screen.Screen).Cls, Icon: (*screen.Screen).Cls}, []byte(wasm), []byte("runtime"))
	if err != nil {
		t.Fatal(err)
	}
	return site, hashedName([]byte(wasm), ".wasm")
}

func request(h http.Handler, method, path string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func TestHeaders(t *testing.T) {
	site, wasmName := release(t, "code")
	handler := site.Handler()
	for path, want := range map[string]string{
		"/?game=stones": "text/html; charset=utf-8|no-cache",
		"/" + wasmName:  "application/wasm|public, max-age=31536000, immutable",
		"/" + hashedName([]byte("runtime"), ".js"): "text/javascript; charset=utf-8|public, max-age=31536000, immutable",
	} {
		header := request(handler, http.MethodGet, path).Header()
		if got := header.Get("Content-Type") + "|" + header.Get("Cache-Control"); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
		if w := request(handler, http.MethodGet, path, "If-None-Match", header.Get("ETag")); w.Code != http.StatusNotModified {
			t.Errorf("%s: status %d for a fresh copy", path, w.Code)
		}
	}
}

func TestCompression(t *testing.T) {
	site, wasmName := release(t, "code")
	for accept, want := range map[string]string{"br, GZIP": "gzip", "gzip; q=0.5": "gzip", "gzip;q=0": "", "": ""} {
		w := request(site.Handler(), http.MethodGet, "/"+wasmName, "Accept-Encoding", accept)
		var body io.Reader = w.Body
		if want != "" {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if data, _ := io.ReadAll(body); w.Header().Get("Content-Encoding") != want || string(data) != "code" {
			t.Errorf("%q: got %q, with %v", accept, data, w.Header())
		}
	}
}

func TestOnlyTheSiteIsServed(t *testing.T) {
	site, _ := release(t, "code")
	for _, path := range []string{"/server.go", "/../go.mod", "/web/page.js", "//"} {
		if w := request(site.Handler(), http.MethodGet, path); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, w.Code)
		}
	}
	if w := request(site.Handler(), http.MethodPost, "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", w.Code)
	}
}

func TestANewReleaseReplacesOnlyTheOldOne(t *testing.T) {
	dir := t.TempDir()
	notes := rig.Write(t, filepath.Join(dir, "zxnim-notes.js"), "mine")
	old, oldName := release(t, "old")
	next, nextName := release(t, "new")
	for _, err := range []error{old.Write(dir), CheckFolder(dir), next.Write(dir)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	entries, _ := os.ReadDir(dir)
	page := rig.Read(t, filepath.Join(dir, indexName))
	if len(entries) != 4 || rig.Read(t, notes) != "mine" || !strings.Contains(page, nextName) || strings.Contains(page, oldName) {
		t.Errorf("the folder holds %v", entries)
	}
	if rig.Write(t, filepath.Join(dir, indexName), "my home page"); CheckFolder(dir) == nil {
		t.Error("somebody else's page would be replaced")
	}
}
