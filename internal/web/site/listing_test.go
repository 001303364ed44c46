//go:build !js

package site

import (
	"bytes"
	"encoding/json"
	"image/color"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

var someCode = page.Code{Wasm: []byte("wasm"), Runtime: []byte("runtime"), Sources: assets.Web()}

func carriedBy(t *testing.T, index string) (l page.Listing) {
	t.Helper()
	_, rest, _ := strings.Cut(index, `<script id="listing" type="application/json">`)
	carried, _, _ := strings.Cut(rest, "</script>")
	must(t, json.Unmarshal([]byte(carried), &l))
	return l
}

func TestAListingIsKnownByTheWayFromItsSite(t *testing.T) {
	home := t.TempDir()
	export := func(file, text, output string) error {
		output = filepath.Join(home, output)
		built, err := Listing{Path: testrig.Write(t, filepath.Join(home, file), text)}.Site(someCode, output)
		must(t, err)
		if bytes.Contains(bytes.Join([][]byte{built.Files[page.Index], built.Files[ledgerFile]}, nil), []byte(filepath.Base(filepath.Dir(home)))) {
			t.Error("the site gives its file's path away")
		}
		return built.Write(output)
	}
	must(t, export("old/game.bas", "10 PRINT 1", "old/site"))
	must(t, os.Rename(filepath.Join(home, "old"), filepath.Join(home, "new")))
	must(t, export("new/game.bas", "# The password is swordfish.\n10 PRINT 2", "new/site"))
	if err := export("other/game.bas", "10 PRINT 3", "new/site"); err == nil || !strings.Contains(err.Error(), "another program") {
		t.Errorf("another file of the same name: %v", err)
	}
	got := carriedBy(t, testrig.Read(t, filepath.Join(home, "new/site", page.Index)))
	program, err := listing.Open("game.bas", []byte("10 PRINT 2"))
	must(t, err)
	if !bytes.Equal(got.Data, tape.TAP(program.Tape)) || got.Version != "" {
		t.Errorf("the site carries %q, of version %q", got.Data, got.Version)
	}
}

func TestATapesLoadingScreenIsItsCover(t *testing.T) {
	source, err := listing.Open("game.bas", []byte(`10 LOAD "" SCREEN$`))
	must(t, err)
	const redPaper = 2 << 3
	picture := append(make([]byte, 6144), bytes.Repeat([]byte{redPaper}, 768)...)
	header := tape.Header{Kind: tape.Code, Length: 6912, Param1: 16384}
	data := tape.TAP(append(source.Tape, header.Block(), tape.NewBlock(tape.DataFlag, picture)))
	built, err := Listing{Path: testrig.Write(t, filepath.Join(t.TempDir(), "game.tap"), string(data))}.Site(someCode, "site")
	must(t, err)
	cover := regexp.MustCompile(`<img src="(.*?)"`).FindSubmatch(built.Files[page.Index])[1]
	if got := testrig.DecodePNG(t, built.Files[string(cover)]).RGBAAt(100, 100); got != (color.RGBA{R: 192, A: 255}) {
		t.Errorf("the cover is %v", got)
	}
}

func TestAServedListingFollowsItsFile(t *testing.T) {
	var told []error
	serve := func(path string) func(text string) page.Listing {
		handler := Listing{Path: testrig.Write(t, path, "10 STOP")}.Handler(someCode, func(err error) { told = append(told, err) })
		return func(text string) page.Listing {
			testrig.Write(t, path, text)
			carried := carriedBy(t, request(handler, http.MethodGet, "/").Body.String())
			if version := request(handler, http.MethodGet, versionPath).Body.String(); version != carried.Version {
				t.Errorf("the page is of version %q, and the file of %q", carried.Version, version)
			}
			return carried
		}
	}
	save, saveOther := serve(filepath.Join(t.TempDir(), "game.bas")), serve(filepath.Join(t.TempDir(), "game.bas"))
	first, wrong, mended := save("10 PRINT 1"), save("10 PRINT </script>"), save("10 PRINT 2")
	if first.Version == wrong.Version || first.Version == mended.Version || mended.Mistake != "" || string(mended.Data) != "10 PRINT 2" {
		t.Errorf("got %+v, %+v and %+v", first, wrong, mended)
	}
	testrig.Contains(t, wrong.Mistake, "game.bas:1:", "10 PRINT </script>")
	if len(told) != 1 {
		t.Errorf("told %v", told)
	}
	if save("10 CLS\n10 RUN"); len(told) != 2 || !strings.Contains(told[1].Error(), "game.bas:2:1: warning: ") {
		t.Errorf("told %v", told)
	}
	if other := saveOther("10 PRINT 1"); first.SavePrefix != mended.SavePrefix || other.SavePrefix == first.SavePrefix {
		t.Errorf("the saves are under %q, %q and %q", first.SavePrefix, mended.SavePrefix, other.SavePrefix)
	}
}

func TestSavingAListingUnchangedRunsItAgain(t *testing.T) {
	path := testrig.Write(t, filepath.Join(t.TempDir(), "game.bas"), "10 STOP")
	handler := Listing{Path: path}.Handler(someCode, func(err error) { t.Error(err) })
	version := func() string { return request(handler, http.MethodGet, versionPath).Body.String() }
	first, again := version(), version()
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Minute)))
	if saved := version(); again != first || saved == first {
		t.Errorf("the versions are %s, %s and %s", first, again, saved)
	}
}
