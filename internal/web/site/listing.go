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

// Listing is a file that zxnim run takes, and how its page runs it.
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

// Site returns the site to write to a path. It has the program, and none of the file's comments.
// Its ledger knows the file by its path from the site, so that two files of one name are told
// apart, and a folder that holds both the file and the site can be moved.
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
	var (
		started = time.Now() // an open page reloads when the server is started again, perhaps with other options
		mutex   sync.Mutex
		version string
		served  servedFiles
	)
	current := func() (string, servedFiles) {
		mutex.Lock()
		defer mutex.Unlock()
		data, err := listing.ReadFile(l.Path)
		if latest := page.Digest(fmt.Appendln(data, err, savedAt(l.Path), started)); latest != version {
			app, carried := l.loadOrExplain(data, err, tell)
			carried.SavePrefix, carried.Version = page.Digest([]byte(absolute(l.Path)))+"/", latest
			version, served = latest, prepare(carried.Files(l.titled(app), code), served)
		}
		return version, served
	}
	current()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if version, served := current(); r.URL.Path == versionPath {
			_, _ = io.WriteString(w, version)
		} else {
			served.ServeHTTP(w, r)
		}
	})
}

// loadOrExplain takes the outcome of reading the file, and returns what its page is to show.
func (l Listing) loadOrExplain(data []byte, err error, tell func(error)) (app host.App, carried page.Listing) {
	if err == nil {
		app, err = basic.Load(l.Path, data)
	}
	if err != nil {
		tell(err)
		return host.App{Name: filepath.Base(l.Path)}, page.Listing{Mistake: err.Error()}
	}
	for _, warning := range app.Warnings {
		tell(warning)
	}
	return app, l.carrying(data)
}

// savedAt makes a new version of a file that is saved unchanged, which then runs again.
func savedAt(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
