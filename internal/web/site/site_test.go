//go:build !js

package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

func release(wasm string) (site Site, wasmName string) {
	return page.Files(testrig.Toy(), []byte(wasm), []byte("runtime")), "zxnim-" + page.Digest([]byte(wasm)) + ".wasm"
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
	site, wasmName := release("code")
	handler := site.Handler()
	for path, want := range map[string]string{
		"/?game=stones":     "text/html; charset=utf-8|no-cache",
		"/" + wasmName:      "application/wasm|public, max-age=31536000, immutable",
		"/" + page.Worker:   "text/javascript; charset=utf-8|no-cache",
		"/" + page.Manifest: "application/manifest+json|no-cache",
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
	site, wasmName := release("code")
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
	site, _ := release("code")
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
	notes := testrig.Write(t, filepath.Join(dir, "zxnim-notes.js"), "mine")
	old, oldName := release("old")
	next, nextName := release("new")
	for _, err := range []error{old.Write(dir), next.Write(dir)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	entries, _ := os.ReadDir(dir)
	index := testrig.Read(t, filepath.Join(dir, page.Index))
	if len(entries) != len(next)+1 || testrig.Read(t, notes) != "mine" || !strings.Contains(index, nextName) || strings.Contains(index, oldName) {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAnotherPageIsLeftAlone(t *testing.T) {
	site, _ := release("code")
	for want, makeIndex := range map[string]func(path string) error{
		"not zxnim's page":    func(path string) error { return os.WriteFile(path, []byte("my home page"), 0o666) },
		"cannot be read":      func(path string) error { return os.Mkdir(path, 0o777) },
		"so it is left alone": func(path string) error { return os.Symlink("unmounted/index.html", path) },
	} {
		dir := t.TempDir()
		if err := makeIndex(filepath.Join(dir, page.Index)); err != nil {
			t.Skip(err) // Windows may not allow a link
		}
		err := site.Write(dir)
		if entries, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), want) || len(entries) != 1 {
			t.Errorf("want %q, got %v, leaving %v", want, err, entries)
		}
	}
}

func TestAddresses(t *testing.T) {
	for _, c := range []struct{ listening, own, want string }{
		{"[::]:8080", "127.0.0.1 ::1 fe80::1 169.254.1.1 192.0.2.7 2001:db8::7 198.51.100.7",
			"http://127.0.0.1:8080/ http://192.0.2.7:8080/ http://198.51.100.7:8080/"},
		{"0.0.0.0:80", "127.0.0.1 2001:db8::7", "http://127.0.0.1:80/ http://[2001:db8::7]:80/"},
		{"[::]:8080", "", "http://127.0.0.1:8080/"},
		{"[::ffff:127.0.0.1]:1", "192.0.2.7", "http://127.0.0.1:1/"},
		{"[::1]:1", "192.0.2.7", "http://[::1]:1/"},
	} {
		var own []netip.Addr
		for addr := range strings.FieldsSeq(c.own) {
			own = append(own, netip.MustParseAddr(addr))
		}
		here, others := addresses(netip.MustParseAddrPort(c.listening), own)
		if got := strings.Join(append([]string{here}, others...), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.listening, got, c.want)
		}
	}
}
