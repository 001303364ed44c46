//go:build !js

package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"net"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/zxnim/zxnim/internal/web/site/page"
)

var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".json":        "application/json",
	".wasm":        "application/wasm",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

// Serve serves the site until ctx is done. The listener is what [Listen] returned for addr.
func Serve(ctx context.Context, addr string, listener net.Listener, site http.Handler) error {
	server := &http.Server{Handler: refuseOtherHosts(addr, listener.Addr().(*net.TCPAddr).IP, site), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	return server.Serve(listener)
}

// Handler serves the site's files and nothing else, compressed where that is accepted.
func (s Site) Handler() http.Handler { return prepare(s.Files, nil) }

// servedFiles are a site's files, by name.
type servedFiles map[string]servedFile

type servedFile struct {
	plain, gzipped []byte
	tag            string
}

// keptFiles is where a page lists the files that its service worker keeps.
var keptFiles = regexp.MustCompile(` data-files="[^"]*"`)

// prepare compresses the files that were not among those served before. The page is served with
// no files to keep, since a service worker would go on answering for whatever next has the port.
// The worker's own file is left out, which retires any that an earlier server installed.
func prepare(files map[string][]byte, before servedFiles) servedFiles {
	served := servedFiles{}
	for name, data := range files {
		if name == page.Index {
			data = keptFiles.ReplaceAll(data, nil)
		}
		f, known := before[name]
		if !known || !bytes.Equal(f.plain, data) {
			f = servedFile{data, compress(data), page.Digest(data)}
		}
		served[name] = f
	}
	delete(served, page.Worker)
	return served
}

func (files servedFiles) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), page.Index)
	f, found := files[name]
	header := w.Header()
	if !found {
		http.NotFound(w, r)
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD are allowed", http.StatusMethodNotAllowed)
		return
	}
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if hashedNames.MatchString(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	body, tag := f.plain, f.tag
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		body, tag = f.gzipped, tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, 7) // the levels above save a hundredth, and take seconds
	_, _ = w.Write(data)                 // a buffer cannot fail
	_ = w.Close()
	return out.Bytes()
}

func acceptsGzip(header string) bool {
	for coding := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(header, " ", "")), ",") {
		if name, quality, _ := strings.Cut(coding, ";q="); name == "gzip" {
			q, err := strconv.ParseFloat(quality, 64)
			return err != nil || q > 0
		}
	}
	return false
}
