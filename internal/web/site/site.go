//go:build !js

// Package site builds a program's static site, and serves it or writes it to a folder or a zip.
package site

import (
	"encoding/json"
	"io/fs"
	"regexp"

	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/screen/host"
)

// Site is the files of one program's page.
type Site struct {
	// Files is the content of each file, by name.
	Files  map[string][]byte
	ledger ledger
}

// hashedNames are those of the files that are named for their content, and so never change.
var hashedNames = regexp.MustCompile(`^zxnim-[0-9a-f]{16}[\w-]*\.(wasm|js|css|png)$`)

// Own returns the site of the app that [OwnCode] runs, under a title and with the workbench. The app's
// name, which its saved state is kept under, stays as it is.
func Own(app host.App, title string, code page.Code) Site {
	titled := app
	titled.Name, code.Workbench = title, true
	return newSite(app.Name, "", page.Files(titled, code))
}

// newSite adds a ledger to the files of a page. The source tells the program from others
// of the same name.
func newSite(name, source string, files map[string][]byte) Site {
	l := ledger{Name: name, Source: page.Digest([]byte(source)), Files: map[string]string{}}
	for name, data := range files {
		l.Files[name] = page.Digest(data)
	}
	files[ledgerFile], _ = json.MarshalIndent(l, "", "\t") // strings cannot fail
	return Site{files, l}
}

// read returns the content of the files in a folder, by name.
func read(fsys fs.FS, dir string) (map[string][]byte, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		data, err := fs.ReadFile(fsys, dir+"/"+entry.Name())
		if err != nil {
			return nil, err
		}
		files[entry.Name()] = data
	}
	return files, nil
}
