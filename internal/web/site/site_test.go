//go:build !js

package site

import (
	"compress/gzip"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/screen/host"
)

func siteOf(name, source, wasm string) Site {
	return newSite(name, source, page.Files(host.App{Name: name}, page.Code{Wasm: []byte(wasm), Runtime: []byte("runtime"), Sources: assets.Web()}))
}

func release(wasm string) (site Site, wasmName string) {
	return siteOf("Tom & Jerry", "cartoon", wasm), "zxnim-" + page.Digest([]byte(wasm)) + ".wasm"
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
		"/" + page.Loader:   "text/javascript; charset=utf-8|no-cache",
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
			body, err = gzip.NewReader(body)
			if err != nil {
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
	for _, path := range []string{"/server.go", "/../go.mod", "/web/page.js", "//", "/" + page.Worker} {
		if w := request(site.Handler(), http.MethodGet, path); w.Code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, w.Code)
		}
	}
	if w := request(site.Handler(), http.MethodPost, "/"); w.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", w.Code)
	}
}

func TestAForeignHostIsRefused(t *testing.T) {
	site, _ := release("code")
	for _, c := range []struct{ addr, listening, served, refused string }{
		{"127.0.0.1:80", "127.0.0.1", "127.0.0.1 localhost:80 LOCALHOST. [::1]:80", "example.com localhost.example.com:80 192.0.2.7 :80"},
		{":80", "::", "192.0.2.7:80 [2001:db8::7]:80 localhost", "example.com:80 192.0.2.7.example.com :80"},
		{"Desk.example:80", "192.0.2.7", "desk.example:80 192.0.2.7", "other.example"},
	} {
		handler := refuseOtherHosts(c.addr, net.ParseIP(c.listening), site.Handler())
		for hosts, want := range map[string]int{c.served: http.StatusOK, c.refused: http.StatusForbidden} {
			for name := range strings.FieldsSeq(hosts) {
				if w := request(handler, http.MethodGet, "http://"+name+"/"); w.Code != want {
					t.Errorf("%s, served at %s: status %d", name, c.addr, w.Code)
				}
			}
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
