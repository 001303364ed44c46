//go:build !js

// Package site builds a program's static site, and serves it or writes it to a folder.
package site

import (
	"io/fs"
	"regexp"
)

// Site is the content of each file, by name.
type Site map[string][]byte

// hashedNames are those of the files that are named for their content, and so never change.
var hashedNames = regexp.MustCompile(`^zxnim-[0-9a-f]{16}\.(wasm|js|png)$`)

// read returns the site in a folder.
func read(fsys fs.FS, dir string) (Site, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	site := Site{}
	for _, entry := range entries {
		if site[entry.Name()], err = fs.ReadFile(fsys, dir+"/"+entry.Name()); err != nil {
			return nil, err
		}
	}
	return site, nil
}
