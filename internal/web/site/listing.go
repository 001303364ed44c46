//go:build !js

package site

import (
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"sync"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// versionPath is where a page that is being served asks whether its file has been saved.
const versionPath = "/zxnim-version"

// Listing is a BASIC file, and how its page runs it.
type Listing struct {
	Path string
	Args []string
	Keys string // for basic.ParseKeys, or "" for those that the program tests for
}

func (l Listing) read() (data []byte, err error) {
	err = files.Read(l.Path, func(r io.Reader) error {
		data, err = io.ReadAll(io.LimitReader(r, listing.MaxSize+1))
		return err
	})
	return data, err
}

// CheckOptions says what is wrong with the arguments or the keys, whatever the file holds.
func (l Listing) CheckOptions() error {
	if _, err := basic.ParseKeys(l.Keys); err != nil {
		return fmt.Errorf("keys cannot be %.40q: %w", l.Keys, err)
	}
	prompt, err := basic.Load("", nil)
	if err != nil {
		return err
	}
	runner, err := host.Start(prompt, host.Env{Args: l.Args})
	if err != nil {
		return err
	}
	return runner.Close()
}

// Check says why the file cannot be run as it is now.
func (l Listing) Check() error {
	_, _, err := l.open(l.read())
	return err
}

// open takes what read returned.
func (l Listing) open(data []byte, readErr error) (host.App, page.Listing, error) {
	if readErr != nil {
		return host.App{}, page.Listing{}, readErr
	}
	app, err := basic.Load(l.Path, data)
	if err == nil && (tape.IsTAP(data) || tape.IsTZX(data)) {
		err = checkForMachineCode(app)
	}
	return app, page.Listing{Name: filepath.Base(l.Path), Data: data, Args: l.Args, Keys: l.Keys}, err
}

// checkForMachineCode refuses a tape whose BASIC only loads a game that cannot be run here. Such a
// loader calls it within seconds, before it waits for any key.
func checkForMachineCode(app host.App) error {
	runner, err := host.Start(app, host.Env{})
	if err != nil {
		return err
	}
	defer runner.Close()
	for ticks := 0; ticks < 10*screen.TicksPerSecond && !runner.Settled(); ticks++ {
		runner.Tick(host.Event{})
	}
	report := runner.Program().(*basic.Program).Err()
	if report != nil && strings.Contains(report.Error(), "needs machine code") {
		return fmt.Errorf("%w: only BASIC runs here, so this tape needs an emulator", report)
	}
	return nil
}

// Site returns the site to write to a path. The program is known there by the way to its
// file, so that it is not taken for another of the same name, and the two can move together.
func (l Listing) Site(code page.Code, output string) (Site, error) {
	app, carried, err := l.open(l.read())
	if err != nil {
		return Site{}, err
	}
	source := absolute(l.Path)
	if way, err := filepath.Rel(absolute(output), source); err == nil {
		source = way
	}
	return newSite(carried.Name, filepath.ToSlash(source), carried.Files(app, code)), nil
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
// for each version that has a mistake.
func (l Listing) Handler(code page.Code, tell func(mistake error)) http.Handler {
	live := &liveListing{Listing: l, code: code, tell: tell, codeDigest: page.Digest(code.Wasm) + page.Digest(code.Script)}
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
	data, readErr := l.read()
	place := page.Digest([]byte(absolute(l.Path))) + "/"
	version = page.Digest(fmt.Appendln(data, readErr, place, l.Args, l.Keys, l.codeDigest))
	if version == l.version {
		return version, l.served
	}
	app, carried, err := l.open(data, readErr)
	if err != nil {
		l.tell(err)
		app, carried = host.App{Name: filepath.Base(l.Path)}, page.Listing{Mistake: err.Error()}
	}
	carried.Place, carried.Version = place, version
	l.version, l.served = version, prepare(carried.Files(app, l.code), l.served)
	return version, l.served
}
