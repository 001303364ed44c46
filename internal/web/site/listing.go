//go:build !js

package site

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// versionPath is where a page that is being served asks whether its file has been saved.
const versionPath = "/zxnim-version"

// Listing is a BASIC file, and how its page runs it.
type Listing struct {
	Path string
	Args []string // for the program, without --rom
	ROM  []byte   // the image that it runs on, if any
	Keys string   // for basic.ParseKeys, or "" for those that the program tests for
	// Title and Description are for the page, in place of the file's name and a stock sentence.
	Title, Description string
}

// titled gives an app the name and description that its page shows. What it saves is still known by its file.
func (l Listing) titled(app host.App) host.App {
	app.Name, app.Description = cmp.Or(l.Title, app.Name), cmp.Or(l.Description, app.Description)
	return app
}

func (l Listing) carrying(data []byte) page.Listing {
	return page.Listing{Name: filepath.Base(l.Path), Data: data, ROM: l.ROM, Args: l.Args, Keys: l.Keys}
}

// Site returns the site to write to a path, which has the program without the rest of its file.
// It is known there by the way to that file, so that it is not taken for another of the same
// name, and the two can move together.
func (l Listing) Site(code page.Code, output string) (Site, error) {
	data, err := listing.ReadFile(l.Path)
	if err != nil {
		return Site{}, err
	}
	app, err := basic.Load(l.Path, data)
	if err != nil {
		return Site{}, err
	}
	opened, err := listing.Open(l.Path, data)
	if err != nil {
		return Site{}, err
	}
	source := absolute(l.Path)
	if way, err := filepath.Rel(absolute(output), source); err == nil {
		source = way
	}
	return newSite(filepath.Base(l.Path), filepath.ToSlash(source), l.carrying(opened.Published()).Files(l.titled(app), code)), nil
}

// absolute returns a path from the root, or as it is if the current folder has gone.
func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return whole
}

// Handler serves the file as it is at each request, or else a page that shows what is
// wrong with it. Either page reloads itself when the file is saved. Tell is called once
// for each version that has mistakes, and for each of its warnings.
func (l Listing) Handler(code page.Code, tell func(mistake error)) http.Handler {
	live := &liveListing{Listing: l, code: code, tell: tell, codeDigest: page.Digest(code.Wasm) + page.Digest(code.Runtime)}
	live.current()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		version, served := live.current()
		if r.URL.Path == versionPath {
			_, _ = io.WriteString(w, version)
			return
		}
		served.ServeHTTP(w, r)
	})
}

// liveListing is the site of the latest version of a file.
type liveListing struct {
	Listing
	code       page.Code
	codeDigest string
	tell       func(error)

	mutex   sync.Mutex
	version string
	served  servedFiles
}

func (l *liveListing) current() (version string, served servedFiles) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	data, err := listing.ReadFile(l.Path)
	place := page.Digest([]byte(absolute(l.Path))) + "/"
	version = page.Digest(fmt.Appendln(data, err, savedAt(l.Path), place, l.ROM, l.Args, l.Keys, l.Title, l.Description, l.codeDigest))
	if version == l.version {
		return version, l.served
	}
	app, carried := host.App{}, l.carrying(data)
	if err == nil {
		app, err = basic.Load(l.Path, data)
	}
	for _, warning := range app.Warnings {
		l.tell(warning)
	}
	if err != nil {
		l.tell(err)
		app, carried = host.App{Name: filepath.Base(l.Path)}, page.Listing{Mistake: err.Error()}
	}
	carried.Place, carried.Version = place, version
	l.version, l.served = version, prepare(carried.Files(l.titled(app), l.code), l.served)
	return version, l.served
}

// savedAt makes a new version of a file that is saved unchanged, which then runs again.
func savedAt(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
