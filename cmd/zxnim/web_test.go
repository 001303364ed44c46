//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

// The most that the whole site and its loading screen may be when gzipped, in bytes.
const mostForTheSite, mostForTheLoadingScreen = 2_000_000, 15_000

func TestWebServesASmallSiteAndStopsCleanly(t *testing.T) {
	t.Parallel()
	written := nimSite(t) // so that the wait below does not include compiling
	server := program(t, "zxnim", "web", "--addr", "127.0.0.1:0")
	stdout, stderr := logTo(t, &server.Stdout), logTo(t, &server.Stderr)
	testrig.Start(t, server)
	awaitText(t, stdout, "Ctrl+C")
	testrig.Contains(t, stderr(), "Preparing")

	address, total := regexp.MustCompile(`http://\S+`).FindString(stdout()), 0
	files, _ := os.ReadDir(written)
	for _, file := range files {
		if file.Name() == page.Worker { // which only a site that is written has
			total += len(testrig.Read(t, filepath.Join(written, page.Worker)))
			continue
		}
		packed, data := downloadGzipped(t, address+file.Name())
		if file.Name() != "index.html" && string(data) != testrig.Read(t, filepath.Join(written, file.Name())) {
			t.Errorf("%s is not served as it was written", file.Name())
		}
		t.Logf("%8d bytes, %7d gzipped: %s", len(data), packed, file.Name())
		total += packed
		if file.Name() == "index.html" && packed > mostForTheLoadingScreen {
			t.Error("the loading screen is too big")
		}
	}
	t.Logf("the site is %d bytes gzipped", total)
	if total > mostForTheSite {
		t.Error("the site is too big")
	}

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after Ctrl+C: %v", err)
	}
}

func downloadGzipped(t *testing.T, url string) (packedSize int, data []byte) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	packed, _ := io.ReadAll(response.Body)
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(url, err)
	}
	data, _ = io.ReadAll(unpacked)
	return len(packed), data
}

func TestWebRefusesWhatItCannotShow(t *testing.T) {
	t.Parallel()
	testrig.Need(t, "go")
	for pkg, want := range map[string]string{
		"../../engine":        "is not a program",
		"../zxshot":           "must call Main or Run",
		"../...":              "is not one package",
		"../../docs/pictures": "no Go files",
		"nosuchpackage":       "nosuchpackage",
	} {
		site := filepath.Join(t.TempDir(), "site")
		web := program(t, "zxnim", "web", pkg, "-o", site)
		web.Dir = ""
		code, _, stderr := run(t, web, "")
		if _, err := os.Stat(site); code != 1 || err == nil {
			t.Errorf("%s: exit %d, and the site is %v", pkg, code, err)
		}
		testrig.Contains(t, stderr, want)
	}
}

func TestWebWritesAListingToAZipUnlessItHasAMistake(t *testing.T) {
	t.Parallel()
	nimSite(t) // so that the same code is not compiled twice at once
	dir := t.TempDir()
	rom := testrig.Write(t, filepath.Join(t.TempDir(), "private.rom"), "ROM"+strings.Repeat("\x00", 16381))
	export := func(text string) (code int, stderr string) {
		listing := testrig.Write(t, filepath.Join(dir, "My Game.BAS"), text)
		code, _, stderr = run(t, program(t, "zxnim", "web", listing, "--rom", rom, "--speed", "2", "--keys", "xz", "--title", "Tom & Jerry", "--description", "A chase.", "-o", filepath.Join(dir, "game.zip")), "")
		return code, stderr
	}
	code, stderr := export("10 PRINT MID$(a$,1)")
	if entries, _ := os.ReadDir(dir); code != 1 || len(entries) != 1 {
		t.Errorf("exit %d, leaving %v", code, entries)
	}
	testrig.Contains(t, stderr, "My Game.BAS:1:10:", "MID$")

	code, stderr = export("10 CLS\n10 PRINT 1")
	testrig.Contains(t, stderr, "My Game.BAS:2:1: warning: ")
	archive, err := zip.OpenReader(filepath.Join(dir, "game.zip"))
	if code != 0 || err != nil {
		t.Fatal(stderr, err)
	}
	defer archive.Close()
	index, _ := fs.ReadFile(archive, "index.html")
	testrig.Contains(t, string(index), "<title>Tom &amp; Jerry</title>", `content="A chase."`, `"args":["--speed=2"],"keys":"xz"`, `"rom":"Uk9NAAAA`)
	if bytes.Contains(index, []byte("private")) {
		t.Error("the page gives the ROM's path away")
	}
	testrig.Contains(t, stderr, "your keys: z for left, x for right.")
}
